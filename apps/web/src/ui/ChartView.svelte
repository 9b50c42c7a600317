<script lang="ts">
  import { renderChart, type Chart } from '@campus/reports';

  const { chart, height }: { chart: Chart; height: number } = $props();
  let width = $state(0);
</script>

<!-- Drawn at its real width, so that its text is as large on a phone as anywhere. Its room is kept, for Back to scroll to. -->
<div bind:clientWidth={width} style:min-height="{height}px">
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- renderChart escapes all text -->
  {#if width > 0}{@html renderChart(chart, width, height)}{/if}
</div>

<style>
  div :global(svg) {
    display: block;
  }
</style>
