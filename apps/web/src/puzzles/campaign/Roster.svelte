<script lang="ts">
  import { isUnlocked, setupOf, unlockedBy, type Encounter } from '@campus/battle';
  import Profile from './Profile.svelte';
  import { progress } from './progress';
  import type { TeamPicker } from './team-picker.svelte';

  const { picker, encounter }: { picker: TeamPicker; encounter: Encounter } = $props();

  const entries = $derived(
    [...setupOf(encounter).units.character].map(([name, unit]) => ({
      unit,
      lane: picker.team.indexOf(name),
      lock: isUnlocked(progress.current, name) ? undefined : `Win ${unlockedBy(name)?.name} to unlock`,
    })),
  );
</script>

<section aria-label="Roster">
  <h3>Choose who takes lane {picker.lane + 1}</h3>
  <ul class="by-threes">
    {#each entries as { unit, lane, lock } (unit.name)}
      <li>
        <button class={{ chosen: lane >= 0 }} disabled={lock !== undefined} onclick={() => picker.pick(unit.name)}>
          <Profile {unit} tag={lane >= 0 ? `Lane ${lane + 1}` : undefined} {lock} />
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto 1fr;
  }
  button {
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: 12px;
    background: none;
    container-type: inline-size;
    outline-offset: 3px;

    &:disabled {
      opacity: 1;
    }
  }
  .chosen {
    box-shadow: 0 0 0 2px var(--gold);
  }
  @media (width < 600px) {
    button {
      /* Clear of the lanes, which stay at the top. */
      scroll-margin-top: 170px;
    }
  }
</style>
