<!-- The flash of special tiles going off: a beam along a line, or a ring from the centre. -->
<script lang="ts">
  import type { BoardScene } from './scene.svelte';

  const { blasts, board }: Pick<BoardScene, 'blasts' | 'board'> = $props();
</script>

<div class="blasts" aria-hidden="true" style:--rows={board.rows} style:--cols={board.cols}>
  {#each blasts as blast (blast)}
    <span data-effect={blast.effect} style:--row={blast.origin.row} style:--col={blast.origin.col}></span>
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
  span {
    --reach: 7;
    position: absolute;
    top: calc(var(--row) * var(--cell));
    left: calc(var(--col) * var(--cell));
    width: var(--cell);
    height: var(--cell);
    background: radial-gradient(closest-side, transparent 45%, #ffd66699 75%, #fff 90%, transparent);
    animation: spread calc(480 * var(--ms)) ease-out both;
  }
  [data-effect='square'] {
    --reach: 3.6;
  }
  [data-effect='row'],
  [data-effect='column'] {
    background: radial-gradient(closest-side, #fff 45%, #ffd666aa 70%, transparent);
  }
  [data-effect='row'] {
    --reach: calc(2.7 * var(--cols)) 0.8;
  }
  [data-effect='column'] {
    --reach: 0.8 calc(3 * var(--rows));
  }
  [data-effect='a hammer'] {
    background: url('./art/hammer.svg') center / contain;
    transform-origin: 90% 90%;
    animation: swing calc(440 * var(--ms)) cubic-bezier(0.7, -0.6, 1, 0.6) both;
  }

  @media (prefers-reduced-motion: reduce) {
    .blasts {
      display: none;
    }
  }
  @keyframes swing {
    from {
      transform: translate(35%, -35%) rotate(50deg) scale(1.5);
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
