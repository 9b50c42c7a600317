<!-- Fits a board of any size into its room. One whose cells come out too small to press can be enlarged, and scrolled. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';

  const { rows, cols, children }: { rows: number; cols: number; children: Snippet } = $props();
  const [SMALLEST, ENLARGED, LARGEST] = [24, 34, 96];
  /** In cells: the rim, and the signs on it. */
  const MARGIN = 0.4;

  let width = $state(0);
  let height = $state(0);
  let wantsZoom = $state(false);
  const fitted = $derived(Math.floor(Math.min(width / (cols + MARGIN), height / (rows + MARGIN), LARGEST)));
  const isZoomed = $derived(wantsZoom && fitted < SMALLEST);
</script>

<div class="room" bind:offsetWidth={width} bind:offsetHeight={height}>
  <div class={['scroller', { isZoomed }]} style:--cell="{isZoomed ? ENLARGED : fitted}px">
    <div class="middle">{@render children()}</div>
  </div>
  {#if width > 0 && fitted < SMALLEST}
    <button aria-label="Enlarge the board" aria-pressed={isZoomed} onclick={() => (wantsZoom = !wantsZoom)}>
      <Icon name="zoom" />
    </button>
  {/if}
</div>

<style>
  .room {
    position: relative;
    isolation: isolate;
    width: 100%;
    height: 100%;
  }
  .scroller {
    position: absolute;
    inset: 0;
    display: flex;
  }
  .middle {
    margin: auto;
  }
  .isZoomed {
    --touch: pan-x pan-y;
    overflow: auto;

    .middle {
      padding: 8px 40px 40px 8px;
    }
  }
  button {
    --control: 32px;
    position: absolute;
    inset: auto 0 0 auto;
    z-index: 6;
    padding: 0 6px;
  }
</style>
