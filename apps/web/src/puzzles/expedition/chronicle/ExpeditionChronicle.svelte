<script lang="ts">
  import { NEWEST_EDITION } from '@campus/battle';
  import BackupBar from '../../../backup/BackupBar.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { router } from '../../../ui/router.svelte';
  import { charmPictureOf } from '../../art/pictures';
  import GameFrame from '../../view/GameFrame.svelte';
  import CharmRow from '../CharmRow.svelte';
  import { LOBBY } from '../run-options';
  // Opening the save records an end that the chronicle has missed.
  import '../save';
  import ScrollPage from '../ScrollPage.svelte';
  import { chronicle, keyOf } from './chronicle';
  import PastRun from './PastRun.svelte';

  const RUNS_AT_ONCE = 100;

  let shown = $state(RUNS_AT_ONCE);
  const { runs, charms: found, bestRank } = $derived(chronicle.current);
  const wins = $derived(runs.filter(({ ending }) => ending === 'won').length);
  const { charms } = NEWEST_EDITION;
  const known = $derived(charms.filter(({ id }) => found.includes(id)));
  const unknown = $derived(charms.filter(({ id }) => !found.includes(id)));
</script>

<GameFrame title="Chronicle" onexit={() => router.go(LOBBY)}>
  <ScrollPage title="Chronicle">
    {#snippet links()}<a class="button" href={LOBBY}><Icon name="left" />Lobby</a>{/snippet}
    <section class="panel charms" aria-label="Charms found">
      <h3>Charms found: {known.length} of {charms.length}</h3>
      {#if known.length > 0}<CharmRow charms={known} />{/if}
      {#if unknown.length > 0}
        <p class="unknown" role="img" aria-label="{unknown.length} still to be found">
          {#each unknown as { id, name } (id)}<span><img src={charmPictureOf(name)} alt="" /></span>{/each}
        </p>
      {/if}
    </section>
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
  </ScrollPage>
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
  .charms {
    --charm: clamp(34px, 4.4vw, 3.8em);
    gap: 0.5em;
  }
  /* Only the shapes of those still to be found. */
  .unknown {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  span {
    width: var(--charm);
    height: var(--charm);
    padding: 4px;
    border-radius: 22%;
    background: var(--raised);
  }
  img {
    width: 100%;
    filter: brightness(0);
    opacity: 0.7;
  }
</style>
