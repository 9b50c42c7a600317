<script lang="ts">
  import type { Unit } from '@campus/battle';
  import Profile from './Profile.svelte';
  import SwapButton from './SwapButton.svelte';
  import type { TeamPicker } from './team-picker.svelte';

  const { picker, units }: { picker: TeamPicker; units: readonly Unit[] } = $props();

  const heroes = $derived(picker.team.map((name) => units.find((unit) => unit.name === name)!));
</script>

<section>
  <h3>Your team</h3>
  <ol class="by-threes">
    {#each heroes as unit, lane (lane)}
      <li>
        {#if lane > 0}<SwapButton {lane} onswap={(a, b) => picker.swap(a, b)} />{/if}
        <button
          class="slot"
          aria-label="Lane {lane + 1}: {unit.name}"
          aria-pressed={picker.lane === lane}
          onclick={() => (picker.lane = lane)}
        >
          <Profile {unit} isBrief />
          <span class="lane">Lane {lane + 1}</span>
        </button>
      </li>
    {/each}
  </ol>
  <p class="unseen" role="status">Your team by lane: {heroes.map(({ name }) => name).join(', ')}.</p>
</section>

<style>
  li {
    position: relative;
  }
  .slot {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 2px;
    border-radius: 14px;
    container-type: inline-size;

    &[aria-pressed='true'] {
      box-shadow: 0 0 18px 2px #ffc94f88;
    }
  }
  .lane {
    line-height: 26px;
  }

  /* On a phone the roster is a long list, so the lanes stay in sight above it. */
  @media (width < 600px) and (height >= 600px) {
    section {
      position: sticky;
      top: -12px;
      z-index: 2;
      margin: 0 -12px;
      padding: 4px 12px 8px;
      background: var(--night);
      box-shadow: 0 4px 10px #000a;
    }
    section :global(.ability) {
      display: none;
    }
  }
</style>
