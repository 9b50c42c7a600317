<script lang="ts">
  import { FACTORIES } from '@campus/battle';
  import { ELEMENTS } from '@campus/unit-factory';
  import Icon from '../../ui/Icon.svelte';

  // Each element beats the next.
  const colors = [...ELEMENTS, ELEMENTS[0]].map((element) => FACTORIES[0]!.createCharacter(element).color);
</script>

<div role="img" aria-label={colors.join(' beats ')} title={colors.join(' beats ')}>
  {#each colors as color, i (i)}
    {#if i > 0}<Icon name="beats" />{/if}
    <span class={color}></span>
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    color: var(--muted);
    font-size: calc(var(--gem-size, 30px) * 0.45);
  }
  span {
    flex: none;
    width: var(--gem-size, 30px);
    aspect-ratio: 1;
    background: var(--gem);
  }
</style>
