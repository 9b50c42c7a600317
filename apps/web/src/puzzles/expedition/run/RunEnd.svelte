<script lang="ts">
  import { NEWEST_EDITION, type Figures } from '@campus/battle';
  import FigureList from '../../view/FigureList.svelte';
  import CharmRow from '../CharmRow.svelte';
  import { charmsOf, endingText, sharedText, type ChronicleEntry } from '../chronicle/chronicle';
  import CopyResult from '../chronicle/CopyResult.svelte';
  import { sceneOf } from '../pictures';
  import { CHRONICLE, LOBBY, runHash, runOptionsText } from '../run-options';
  import ScrollPage from '../ScrollPage.svelte';
  import TeamPortraits from '../TeamPortraits.svelte';

  const { entry, figures }: { entry: ChronicleEntry; figures: Figures } = $props();
  const TITLES = { won: 'The realms are crossed', lost: 'The party has fallen', 'given-up': 'The party turns back' };
  const isWon = $derived(entry.ending === 'won');
  const nextRank = $derived(NEWEST_EDITION.ranks[entry.rank]);
</script>

<ScrollPage title={TITLES[entry.ending]}>
  <div class="halves">
    <section class="panel story">
      <img src={sceneOf(isWon ? 'victory' : 'defeat')} alt="" />
      <div class="text">
        <div class="verdict">
          <TeamPortraits team={entry.team} />
          <p><b>{endingText(entry)}.</b> {runOptionsText(entry)}.</p>
        </div>
        <CharmRow charms={charmsOf(entry)} />
        {#if isWon}
          <p class="opened">
            {nextRank ? `Rank ${entry.rank + 1} is open. ${nextRank.text}` : 'There is no harder rank.'}
          </p>
        {/if}
      </div>
    </section>
    <section class="panel text">
      <h3>For a friend</h3>
      <p class="shared">{sharedText(entry)}</p>
      <CopyResult {entry} />
      <FigureList {figures} />
    </section>
  </div>
  <p class="actions">
    <a class="button" href={CHRONICLE}>Chronicle</a>
    <a class="button" href={runHash(entry)}>Play it again</a>
    <a class="button primary" href={LOBBY}>Another expedition</a>
  </p>
</ScrollPage>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
    gap: 0.9em;
  }
  .story {
    overflow: hidden;
  }
  img {
    display: block;
    width: 100%;
    aspect-ratio: 12 / 5;
  }
  .text {
    display: grid;
    align-content: space-between;
    gap: 0.7em;
    padding: 0.9em;
  }
  .verdict {
    --face: 3.2em;
    display: flex;
    align-items: center;
    gap: 0.8em;

    b {
      display: block;
    }
  }
  .opened {
    padding: 0.5em 0.8em;
    border: 1px solid var(--gold);
    border-radius: 10px;
    background: #f7cf731f;
    color: var(--gold);
  }
  h3 {
    font-size: 1.15em;
  }
  .shared {
    padding: 0.6em 0.8em;
    border-radius: 10px;
    background: #05060f;
    white-space: pre-line;
    overflow-wrap: anywhere;
    user-select: all;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
</style>
