<script lang="ts">
  import { dateText } from '../../../ui/calendar';
  import CharmRow from '../CharmRow.svelte';
  import { runHash, runOptionsText } from '../run-options';
  import TeamPortraits from '../TeamPortraits.svelte';
  import { charmsOf, endingText, type ChronicleEntry } from './chronicle';
  import CopyResult from './CopyResult.svelte';

  const { entry }: { entry: ChronicleEntry } = $props();
</script>

<li class={entry.ending}>
  <TeamPortraits team={entry.team} />
  <div class="story">
    <p><b>{endingText(entry)}</b></p>
    <span class="progress"><span style:width="{Math.min(100, (100 * entry.stop) / entry.stops)}%"></span></span>
    <p class="when">{dateText(entry.startedAt)} · {runOptionsText(entry)}</p>
  </div>
  <div class="charms"><CharmRow charms={charmsOf(entry)} /></div>
  <p class="actions">
    <a class="button" href={runHash(entry)}>Play it again</a>
    <CopyResult {entry} />
  </p>
</li>

<style>
  li {
    --charm: max(26px, 1.9em);
    --tone: var(--muted);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.9em;
    padding: 0.6em 0;
    border-top: 1px solid var(--line);
  }
  .won {
    --tone: var(--gold);

    b {
      color: var(--gold);
    }
  }
  .lost {
    --tone: var(--danger);
  }
  .story {
    display: grid;
    flex: 4 11em;
    gap: 2px;
  }
  .progress {
    display: flex;
    height: 4px;
    border-radius: 2px;
    background: var(--raised);

    span {
      border-radius: inherit;
      background: var(--tone);
    }
  }
  .when {
    color: var(--muted);
    font-size: max(11px, 0.9em);
  }
  .charms {
    flex: 2 13em;
  }
  .actions {
    --control: 32px;
    display: grid;
    grid-template-columns: auto 10.5em;
    gap: 6px;
    font-size: 0.9em;
  }
</style>
