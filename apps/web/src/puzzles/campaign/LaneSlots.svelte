<script lang="ts">
  import { teamOf, type Encounter } from '@campus/battle';
  import Icon from '../../ui/Icon.svelte';
  import Profile from './Profile.svelte';
  import type { TeamPicker } from './team-picker.svelte';

  const { picker, encounter }: { picker: TeamPicker; encounter: Encounter } = $props();

  const heroes = $derived(teamOf(encounter, picker.team));
</script>

<section>
  <h3>Your team</h3>
  <ol class="by-threes">
    {#each heroes as unit, lane (lane)}
      <li>
        {#if lane > 0}
          <button
            class="swap"
            aria-label="Swap lanes {lane} and {lane + 1}"
            title="Swap lanes"
            onclick={() => picker.swap(lane - 1, lane)}
          >
            <Icon name="swap" />
          </button>
        {/if}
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
  .swap {
    position: absolute;
    bottom: -2px;
    left: calc(var(--gap) / -2);
    z-index: 1;
    width: 34px;
    min-height: 34px;
    padding: 0;
    border-color: var(--gold);
    border-radius: 50%;
    color: var(--gold);
    font-size: 16px;
    translate: -50% 0;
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
