<!-- Fits a board of any size into its room. One whose cells come out too small to press can be enlarged, and scrolled. -->
<script lang="ts">
  import type { Cell } from '@campus/match3-engine';
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    rows: number;
    cols: number;
    /** A cell to scroll to. */
    centre?: Cell | undefined;
    children: Snippet;
  }

  const { rows, cols, centre, children }: Props = $props();
  const [SMALLEST, ENLARGED, LARGEST] = [24, 34, 96];
  /** In cells: the rim, and the signs on it. */
  const MARGIN = 0.4;

  let width = $state(0);
  let height = $state(0);
  let wantsZoom = $state(false);
  const fitted = $derived(Math.floor(Math.min(width / (cols + MARGIN), height / (rows + MARGIN), LARGEST)));
  const isZoomed = $derived(wantsZoom && fitted < SMALLEST);

  function showCentre(scroller: HTMLElement) {
    if (isZoomed && centre) {
      scroller.scrollTo(ENLARGED * (centre.col + 1) - width / 2, ENLARGED * (centre.row + 1) - height / 2);
    }
  }
</script>

<div class="room" bind:offsetWidth={width} bind:offsetHeight={height}>
  <div class={['scroller', { isZoomed }]} style:--cell="{isZoomed ? ENLARGED : fitted}px" {@attach showCentre}>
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
