<!-- The ways into a run: the one under way, today's, or a new one. -->
<script lang="ts">
  import { NEWEST_EDITION } from '@campus/battle';
  import { plural } from '@campus/input';
  import BackupBar from '../../../backup/BackupBar.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { charmsOf, chronicle, endingText, entryOf } from '../chronicle/chronicle';
  import { locationText } from '../run';
  import { CHRONICLE, RUN, runOptionsText } from '../run-options';
  import { save } from '../save';
  import ScrollPage from '../ScrollPage.svelte';
  import TeamPortraits from '../TeamPortraits.svelte';
  import AllBosses from './AllBosses.svelte';
  import DailyRun from './DailyRun.svelte';
  import NewRun from './NewRun.svelte';

  /** Why the address does not lead to its run. */
  const { problem }: { problem: string | undefined } = $props();
  const run = $derived(save.current);
  const { runs, charms } = $derived(chronicle.current);
  const found = $derived(charmsOf({ edition: NEWEST_EDITION.number, charms }));
</script>

<ScrollPage title="Expedition">
  {#snippet links()}
    <a class="button" href={CHRONICLE}>
      <Icon name="history" />Chronicle
      <small>{plural(runs.length, 'run')}, {found.length} of {NEWEST_EDITION.charms.length} charms</small>
    </a>
  {/snippet}
  {#if problem}<p class="problem panel" role="alert">{problem}</p>{/if}
  {#if run}
    {const ended = $derived(entryOf(run))}
    <section class={['resume panel', { ended }]} aria-label={ended ? 'The last run' : 'Under way'}>
      <TeamPortraits team={run.expedition.party.map(({ name }) => name)} />
      <p><b>{ended ? endingText(ended) : locationText(run.expedition)}</b> {runOptionsText(run.expedition)}</p>
      {#if ended}
        <a class="button" href={RUN}>Result</a>
      {:else}
        <a class="button primary" href={RUN}><Icon name="play" />Continue</a>
      {/if}
    </section>
  {:else}
    <p class="idea">
      Cross three realms on a branching map, and gather charms that change how you play. Wounds carry over, and one
      defeat ends the run.
    </p>
  {/if}
  <div class="choices">
    <DailyRun />
    <NewRun />
  </div>
  <AllBosses />
  <BackupBar hasWork={runs.length > 0} />
</ScrollPage>

<style>
  small {
    color: var(--muted);
    font-size: max(11px, 0.86em);
    font-weight: 600;

    @media (width < 600px) {
      display: none;
    }
  }
  .problem {
    padding: 0.6em 0.9em;
    border-color: var(--danger);
    overflow-wrap: anywhere;
  }
  .idea {
    font-size: 1.1em;
    text-shadow: 0 1px 5px #000;
  }
  .resume {
    --face: 3em;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.9em;
    padding: 0.6em 0.9em;

    &:not(.ended) {
      border-color: var(--gold);
    }
    p {
      flex: 100 8em;
    }
    a {
      flex: 1 auto;
    }
    b {
      display: block;
    }
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
    gap: 0.9em;

    > :global(section) {
      display: flex;
      flex-direction: column;
      gap: 0.7em;
      padding: 0.9em;
    }
    :global(h3) {
      font-size: 1.35em;
    }
  }
</style>
