<!-- A level on the map, shown by its outline. -->
<script lang="ts">
  import { grouped } from '@campus/input';
  import { startLevel } from '@campus/match3-engine';
  import { cellsIn } from '@campus/match3-view/board';
  import Icon from '../../ui/Icon.svelte';
  import Stars from '../../ui/Stars.svelte';
  import type { Entry } from '../catalog';
  import { hashOfLevel, progress } from './saves';

  const { entry, isCurrent, isBegun }: { entry: Entry; isCurrent: boolean; isBegun: boolean } = $props();
  const { board } = $derived(startLevel(entry.level, { seed: 0 }));
  const cells = $derived(cellsIn(board.grid).filter(({ value }) => value !== 'hole'));
  const outline = $derived(cells.map(({ row, col }) => `M${col} ${row}h1v1h-1z`).join(''));
  const best = $derived(progress.bestOf(entry));
  const isOpen = $derived(progress.isOpen(entry));
</script>

<a
  href={isOpen ? hashOfLevel(entry) : undefined}
  class={{ isOpen, isCurrent }}
  aria-current={isCurrent && 'step'}
  title={best && `Best score: ${grouped(best.score)}`}
>
  <span class="badge">
    <span class="outline">
      <svg viewBox="0 0 {board.cols} {board.rows}" aria-hidden="true"><path d={outline} /></svg>
    </span>
    <b>{entry.number}</b>
  </span>
  <span class="label">
    {entry.name}
    {#if isBegun}
      <small>Under way</small>
    {:else if isOpen}
      <Stars count={best?.stars ?? 0} />
    {:else}
      <small><Icon name="lock" />Locked</small>
    {/if}
  </span>
</a>

<style>
  a {
    --rim: #8f97d6;
    display: grid;
    justify-items: center;
    border-radius: 12px;
    color: var(--muted);
    font-size: clamp(12px, 1.5vw, 15px);
    text-decoration: none;
  }
  .isOpen {
    --rim: var(--gold);
    color: var(--text);
  }
  .badge {
    position: relative;
    width: 5.8em;
    height: 5.8em;
    border: 3px solid #4a5190;
    border-radius: 50%;
    background: radial-gradient(#343b78, #12152f);
    box-shadow: 0 4px 10px #000a;

    .isOpen & {
      border-color: #e0b055;
      background: radial-gradient(#5546b8, #241c60);
    }
    .isCurrent & {
      border-color: #fff3c9;
      box-shadow: 0 0 22px 6px #ffcf5a99;
    }
    .isOpen:hover & {
      filter: brightness(1.25);
    }
  }
  .outline {
    position: absolute;
    inset: 21%;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--rim);
    paint-order: stroke;
    stroke: var(--rim);
    stroke-width: 0.09;
  }
  b {
    position: absolute;
    inset: -0.3em auto auto -0.4em;
    width: 1.8em;
    border-radius: 50%;
    background: var(--rim);
    color: #14102a;
    line-height: 1.8;
    text-align: center;
  }
  .label {
    position: relative;
    display: grid;
    justify-items: center;
    margin-top: -0.4em;
    padding: 0.15em 0.5em 0.25em;
    border-radius: 8px;
    background: #0d1024;
    line-height: 1.25;
    text-align: center;
  }
  small {
    display: flex;
    align-items: center;
    gap: 0.2em;
    font-size: 11px;

    .isOpen & {
      color: var(--gold);
    }
  }
</style>
