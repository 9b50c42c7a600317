<script lang="ts">
  import type { Unit } from '@campus/battle';
  import Profile from './Profile.svelte';
  import type { TeamPicker } from './team-picker.svelte';

  interface Props {
    picker: TeamPicker;
    units: readonly Unit[];
    /** What unlocks a character, while it is locked. */
    lockOf?: ((name: string) => string | undefined) | undefined;
  }

  const { picker, units, lockOf }: Props = $props();

  const entries = $derived(
    units.map((unit) => ({ unit, lane: picker.team.indexOf(unit.name), lock: lockOf?.(unit.name) })),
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
  /* A short roster's cards are not stretched to the height of a full one's. */
  ul:not(:has(li:nth-child(7))) {
    align-self: start;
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
