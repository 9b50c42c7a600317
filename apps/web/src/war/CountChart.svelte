<script lang="ts">
  import ChartView from '../ui/ChartView.svelte';
  import { countChart } from './count-chart';
  import type { Replay } from './replay.svelte';

  const { replay }: { replay: Replay } = $props();
  const REDRAW_EVERY = 1000;

  // While a long game is worked out, the lines grow in steps and not with every slice.
  const rounds = $derived(replay.last.rounds);
  const drawn = $derived(Math.max(replay.position, replay.isComplete ? rounds : rounds - (rounds % REDRAW_EVERY)));
  const chart = $derived(countChart(replay.recording.counts, drawn));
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
