<script lang="ts">
  import BackupBar from '../../../backup/BackupBar.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { router } from '../../../ui/router.svelte';
  import GameFrame from '../../view/GameFrame.svelte';
  import { LOBBY } from '../addresses';
  // Opening the save records an end that the chronicle has missed.
  import '../save';
  import Sheet from '../Sheet.svelte';
  import { chronicle, keyOf } from './chronicle';
  import Collection from './Collection.svelte';
  import PastRun from './PastRun.svelte';

  const RUNS_AT_ONCE = 100;

  let shown = $state(RUNS_AT_ONCE);
  const { runs, charms, bestRank } = $derived(chronicle.current);
  const wins = $derived(runs.filter(({ ending }) => ending === 'won').length);
</script>

<GameFrame title="Chronicle" onexit={() => router.go(LOBBY)}>
  <Sheet title="Chronicle">
    {#snippet links()}<a class="button" href={LOBBY}><Icon name="left" />Lobby</a>{/snippet}
    <Collection found={charms} />
    <section class="panel" aria-label="Past runs">
      <h3>Past runs</h3>
      {#if runs.length > 0}
        <p>{wins} of {runs.length} won{bestRank > 0 ? `, and the highest rank won is ${bestRank}` : ''}.</p>
        <ol>
          {#each runs.slice(0, shown) as entry (keyOf(entry))}<PastRun {entry} />{/each}
        </ol>
        {#if runs.length > shown}<button onclick={() => (shown += RUNS_AT_ONCE)}>Show earlier runs</button>{/if}
      {:else}
        <p>No run has ended yet.</p>
      {/if}
    </section>
    <BackupBar hasWork={runs.length > 0} />
  </Sheet>
</GameFrame>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    padding: 0.9em;
  }
  h3 {
    font-size: 1.35em;
  }
  p {
    color: var(--muted);
  }
  ol {
    padding: 0;
    list-style: none;
  }
</style>
