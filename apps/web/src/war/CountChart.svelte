<script lang="ts">
  import type { Chart } from '@campus/reports';
  import ChartView from '../ui/ChartView.svelte';
  import type { Replay } from './replay.svelte';

  const { replay }: { replay: Replay } = $props();
  const MOST_STRETCHES = 300;

  /** Keeps the ends, and the lowest and highest point of each stretch, so that no peak is lost. */
  function thin(counts: readonly number[], lastRound: number): { x: number; y: number }[] {
    const stretch = Math.ceil((lastRound + 1) / MOST_STRETCHES);
    const kept = [0, lastRound];
    for (let start = 0; start <= lastRound; start += stretch) {
      const part = counts.slice(start, Math.min(start + stretch, lastRound + 1));
      kept.push(start + part.indexOf(Math.min(...part)), start + part.indexOf(Math.max(...part)));
    }
    return [...new Set(kept)].sort((a, b) => a - b).map((x) => ({ x, y: counts[x]! }));
  }

  /** A line ends where its player goes out, so that none hides another along the axis. */
  const chart: Chart = $derived({
    title: 'Cards held',
    xLabel: 'Round',
    yLabel: 'Cards',
    mark: 'line',
    series: replay.recording.counts.map((held, seat) => ({
      name: `Player ${seat + 1}`,
      points: thin(held, Math.min(replay.last.rounds, held.length - 1)),
    })),
  });
</script>

<section class="panel">
  <h2>Cards held</h2>
  <ChartView chart={{ ...chart, cursor: replay.position }} height={244} />
</section>

<style>
  section {
    padding: 12px 14px;
  }
  h2 {
    margin-bottom: 6px;
  }
</style>
