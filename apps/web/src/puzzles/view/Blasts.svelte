<!-- The flash of special tiles going off: a beam along a line, or a ring from the centre. -->
<script lang="ts">
  import type { Blast } from '@campus/match3-engine';

  const { blasts }: { blasts: readonly Blast[] } = $props();
</script>

<div class="blasts" aria-hidden="true">
  {#each blasts as blast (blast)}
    <span class={['wave', blast.effect]} style:--row={blast.origin.row} style:--col={blast.origin.col}></span>
  {/each}
</div>

<style>
  .blasts {
    position: absolute;
    inset: 0;
    z-index: 4;
    overflow: hidden;
    pointer-events: none;
  }
  .wave {
    --reach: 7;
    position: absolute;
    top: calc(var(--row) * var(--cell));
    left: calc(var(--col) * var(--cell));
    width: var(--cell);
    height: var(--cell);
    background: radial-gradient(closest-side, transparent 45%, #ffd66699 75%, #fff 90%, transparent);
    animation: spread calc(480 * var(--ms)) ease-out both;
  }
  .square {
    --reach: 3.6;
  }
  .row,
  .column {
    background: radial-gradient(closest-side, #fff 45%, #ffd666aa 70%, transparent);
  }
  .row {
    --reach: 24 0.8;
  }
  .column {
    --reach: 0.8 18;
  }

  @media (prefers-reduced-motion: reduce) {
    .blasts {
      display: none;
    }
  }
  @keyframes spread {
    45% {
      opacity: 1;
    }
    to {
      opacity: 0;
      scale: var(--reach);
    }
  }
</style>
