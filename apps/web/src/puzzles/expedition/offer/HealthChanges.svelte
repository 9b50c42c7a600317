<!-- Each character's health now, and after an option. -->
<script lang="ts">
  import { editionOf, unitOf, withGain, type Expedition, type Option } from '@campus/battle';
  import Icon from '../../../ui/Icon.svelte';
  import { portraitOf } from '../../art/pictures';

  const { expedition, option }: { expedition: Expedition; option: Option } = $props();
  const after = $derived(option.gains.reduce(withGain, expedition).party);
</script>

<ul class="by-threes">
  {#each after as member, lane (lane)}
    {const unit = $derived(unitOf(editionOf(expedition), member))}
    {const { health } = $derived(expedition.party[lane]!)}
    <li class={unit.color}>
      <img src={portraitOf(unit)} alt={unit.name} />
      <p>
        {#if member.health === health}
          {health === unit.health ? 'Unhurt' : `Stays ${health}`}
        {:else}
          {health}<Icon name="beats" /><span class="unseen">to</span>
          <b class={{ isLess: member.health < health }}>{member.health}</b>
        {/if}
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 2px;
  }
  li {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.15em;
  }
  img {
    width: min(3.6em, 6dvh);
    border: 2px solid var(--color);
    border-radius: 20%;
  }
  p {
    display: flex;
    align-items: center;
    color: var(--muted);
    font-size: max(11px, 0.9em);

    :global(svg) {
      margin: 0 0.1em;
      font-size: 0.75em;
    }
  }
  b {
    color: #7fe6a2;
  }
  .isLess {
    color: var(--danger);
  }
</style>
