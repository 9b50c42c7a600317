<script lang="ts">
  import { unitOf, type Edition, type Member } from '@campus/battle';
  import Dialog from '../../../ui/Dialog.svelte';
  import { portraitOf } from '../../art/pictures';
  import Profile from '../../team/Profile.svelte';
  import SwapButton from '../../team/SwapButton.svelte';
  import HealthBar from '../../view/unit/HealthBar.svelte';
  import TrainingLevel from '../TrainingLevel.svelte';

  interface Props {
    edition: Edition;
    party: readonly Member[];
    /** Without it, the lanes are fixed. */
    onswap: ((a: number, b: number) => void) | undefined;
  }

  const { edition, party, onswap }: Props = $props();
  let isExplained = $state(false);
</script>

<ol class="by-threes" aria-label="Your party">
  {#each party as member, lane (lane)}
    {const unit = $derived(unitOf(edition, member))}
    <li>
      {#if onswap && lane > 0}<SwapButton {lane} {onswap} />{/if}
      <div class={['member', unit.color]}>
        <button aria-label="Lane {lane + 1}: {unit.name}" title={unit.name} onclick={() => (isExplained = true)}>
        </button>
        <img src={portraitOf(unit)} alt="" />
        <p>
          <span class="name" aria-hidden="true">{unit.name}</span><TrainingLevel count={member.training} />
        </p>
        {#key member.name}<HealthBar health={member.health} full={unit.health} />{/key}
      </div>
    </li>
  {/each}
</ol>

{#if isExplained}
  <Dialog title="Your party" onclose={() => (isExplained = false)}>
    <div class="profiles">
      {#each party as member, lane (lane)}<Profile unit={unitOf(edition, member)} tag="Lane {lane + 1}" />{/each}
    </div>
    {#snippet actions()}<button class="primary" onclick={() => (isExplained = false)}>Close</button>{/snippet}
  </Dialog>
{/if}

<style>
  ol {
    --gap: 0.7em;
    --ms: 1ms;
    --swap: 26px;
    --swap-bottom: -4px;
  }
  li {
    position: relative;
    container-type: inline-size;
  }
  .member {
    position: relative;
    display: grid;
    grid-template: 'portrait who' var(--portrait) 'health health' 1.35em / var(--portrait) minmax(0, 1fr);
    overflow: clip;
    border: 2px solid var(--color);
    border-radius: 10px;
    background: color-mix(in srgb, var(--color) 20%, var(--night));
    font-size: max(11px, 0.9em);

    button {
      position: absolute;
      inset: 0;
      z-index: 1;
      min-height: 0;
      border: 0;
      background: none;
      box-shadow: none;
      outline-offset: -3px;
    }
  }
  img {
    width: 100%;
  }
  p {
    display: grid;
    align-content: center;
    justify-items: start;
    gap: 0.15em;
    padding-left: 0.5em;
  }
  .name {
    font-weight: 800;
    line-height: 1.05;

    @container (width < 140px) {
      display: none;
    }
    @media (height < 440px) {
      display: none;
    }
  }
  .profiles {
    display: grid;
    gap: 8px;
  }
</style>
