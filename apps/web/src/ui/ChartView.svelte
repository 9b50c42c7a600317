<script lang="ts">
  import { renderChart, scalesOf, type Chart, type Scales } from '@campus/reports';
  import type { Snippet } from 'svelte';

  /** `children` lie over the chart, and are told where its values are. */
  const { chart, height, children }: { chart: Chart; height: number; children?: Snippet<[Scales]> } = $props();
  let width = $state(0);
</script>

<!-- Drawn at its real width, so that its text is as large on a phone as anywhere. Its room is kept, for Back to scroll to. -->
<div bind:clientWidth={width} style:min-height="{height}px">
  {#if width > 0}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- renderChart escapes all text -->
    {@html renderChart(chart, width, height)}
    {@render children?.(scalesOf(chart, width, height))}
  {/if}
</div>

<style>
  div {
    position: relative;
  }
  div :global(svg) {
    display: block;
  }
</style>
