<script lang="ts">
  import ChartView from '../ui/ChartView.svelte';
  import { countChart } from './count-chart';
  import type { Replay } from './replay.svelte';

  const { replay }: { replay: Replay } = $props();
  const chart = $derived(countChart(replay.recording.counts, replay.last.rounds));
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
