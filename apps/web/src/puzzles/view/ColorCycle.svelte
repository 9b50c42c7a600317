<!-- Which colour beats which. -->
<script lang="ts">
  import { CLASSIC } from '@campus/battle';
  import Icon from '../../ui/Icon.svelte';
  import { chainsOf, type Elements } from '../help/color-chart';

  const { elements = CLASSIC.elements }: { elements?: Elements } = $props();
</script>

{#each chainsOf(elements) as colors, chain (chain)}
  <div role="img" aria-label={colors.join(' beats ')} title={colors.join(' beats ')}>
    {#each colors as color, i (i)}
      {#if i > 0}<Icon name="beats" />{/if}
      <span class={color}></span>
    {/each}
  </div>
{/each}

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
