<!-- The flash of what goes off: a beam, a ring, or else the cells that it reaches. And the names of what is gained. -->
<script lang="ts">
  import { STANDARD_SPECIALS, type SpecialTile } from '@campus/match3-engine';
  import { ownSpecialsOf } from './look';
  import type { BoardScene } from './scene.svelte';

  const { scene }: { scene: BoardScene } = $props();
  const { blasts, gains, board, level } = $derived(scene);
  const effectsOf = ({ name, effect = name, pairs = [] }: SpecialTile) => [effect, ...pairs.map((pair) => pair.effect)];

  // A level's own blast may have the name of one of ours, and a beam would pass through a piece that stops it.
  const pictured = $derived.by(() => {
    const { pieces = [] } = level;
    const own = [...ownSpecialsOf(level).flatMap(effectsOf), ...pieces.map(({ name }) => name)];
    const ours = pieces.some(({ stopsBlasts }) => stopsBlasts)
      ? []
      : ['board', ...STANDARD_SPECIALS.flatMap(effectsOf)];
    return ['a hammer', ...ours.filter((effect) => !own.includes(effect))];
  });
  const reached = $derived.by(() => {
    const reaches = new Set(blasts.filter(({ effect }) => !pictured.includes(effect)).map(({ reach }) => reach));
    return [...new Set([...reaches].flat())].map(({ row, col }) => `M${col} ${row}h1v1h-1z`).join('');
  });
</script>

<div class="blasts" aria-hidden="true" style:--rows={board.rows} style:--cols={board.cols}>
  {#each blasts.filter(({ effect }) => pictured.includes(effect)) as blast (blast)}
    <span data-effect={blast.effect} style:--row={blast.origin.row} style:--col={blast.origin.col}></span>
  {/each}
  {#key blasts[0]}
    {#if reached}<svg viewBox="0 0 {board.cols} {board.rows}"><path d={reached} /></svg>{/if}
  {/key}
  {#each gains as gain (gain)}
    <b style:--row={gain.cell.row} style:--col={gain.cell.col}>{gain.text}</b>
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
  span,
  b {
    position: absolute;
    top: calc(var(--row) * var(--cell));
    left: calc(var(--col) * var(--cell));
  }
  svg {
    fill: #ffe9a8b3;
    animation: fade calc(480 * var(--ms)) ease-in both;
  }
  /* It leans away from the nearer side, so that the board's edge does not cut it. */
  b {
    --side: calc(var(--col) / max(1, var(--cols) - 1));
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--night);
    color: var(--gold);
    font-size: max(12px, var(--cell) * 0.3);
    white-space: nowrap;
    translate: calc(var(--side) * (var(--cell) - 100%)) 50%;
    animation: fade calc(900 * var(--ms)) cubic-bezier(1, 0, 1, 1) both;
  }
  span {
    --reach: 7;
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
  @keyframes fade {
    to {
      opacity: 0;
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
