<script lang="ts">
  import { grouped } from '@campus/input';
  import { formatEvent } from '@campus/war-engine';
  import CopyButton from '../ui/CopyButton.svelte';
  import { download, fileNameOf } from '../ui/files';
  import Icon from '../ui/Icon.svelte';
  import type { Replay } from './replay.svelte';

  const { replay }: { replay: Replay } = $props();
  const [BEFORE, AFTER] = [5, 2];

  const first = $derived(Math.max(1, replay.position - BEFORE));
  const last = $derived(Math.min(replay.last.rounds, replay.position + AFTER));
  const numbers = $derived(Array.from({ length: last - first + 1 }, (_, i) => first + i));
  const textOf = (round: number): string => replay.recording.round(round).events.flatMap(formatEvent).join('\n');

  function save(): void {
    const { seed, gameIndex } = replay.setup.options;
    const extent = replay.last.result ? '' : `first ${replay.last.rounds} rounds`;
    const name = fileNameOf('war transcript seed', String(seed), gameIndex ? `game ${gameIndex}` : '', extent);
    download(`${name}.txt`, replay.recording.transcript, 'text/plain');
  }

  /** Scrolls the list alone, where scrollIntoView would move the page too. */
  function reveal(row: HTMLElement): void {
    row.parentElement!.scrollTop = row.offsetTop - 44;
  }
</script>

<section class="panel">
  <header>
    <h2>Transcript</h2>
    {#if replay.isComplete}
      <CopyButton label="Copy all" text={() => replay.recording.transcript} />
      <button onclick={save}>
        <Icon name="download" />Save
      </button>
    {:else}
      <span>Still playing ahead…</span>
    {/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="rounds" role="region" aria-label="Transcript around this round" tabindex="0">
    {#each numbers as round (round)}
      <div aria-current={round === replay.position} {@attach round === replay.position && reveal}>
        <b>{grouped(round)}</b>
        <pre>{textOf(round)}</pre>
      </div>
    {/each}
  </div>
  <a href="#/check">Check your own program’s transcript</a>
</section>

<style>
  section {
    padding: 12px 14px;
  }
  header {
    --control: 34px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    min-height: 34px;
    margin-bottom: 8px;
    font-size: 0.85rem;
  }
  h2 {
    flex: 1;
    font-size: 1rem;
  }
  .rounds {
    position: relative;
    height: 202px;
    overflow: hidden auto;
    overflow-anchor: none;
    color: var(--muted);
    font-size: 0.8rem;
  }
  .rounds > div {
    display: flex;
    gap: 10px;
    padding: 5px 8px;
    border-radius: 8px;
  }
  [aria-current='true'] {
    background: var(--raised);
    color: var(--text);
  }
  a {
    display: block;
    width: fit-content;
    margin-top: 4px;
    padding-block: 3px;
    font-size: 0.85rem;
  }
  b {
    min-width: 2em;
    color: var(--gold);
  }
  pre {
    font: inherit;
    white-space: pre-wrap;
  }
</style>
