<!-- The flash of what goes off: a beam, a ring, or else the cells that it reaches. Also seekers, and what is gained. -->
<script lang="ts">
  import { STANDARD_SPECIALS, type SpecialTile } from '@campus/match3-engine';
  import { ownSpecialsOf } from './look';
  import type { BoardScene } from './scene.svelte';
  import { translationOf } from './way';

  const { scene }: { scene: BoardScene } = $props();
  const { blasts, flights, gains, board, level } = $derived(scene);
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
  {#each flights as flight (flight)}
    {const { from, to } = flight}
    <i class="target" style:translate={translationOf(to)}></i>
    <i
      class="dart"
      style:--from={translationOf(from)}
      style:translate={translationOf(to)}
      style:rotate="{Math.atan2(to.row - from.row, to.col - from.col)}rad"
    ></i>
  {/each}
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
  i {
    position: absolute;
    inset: 0 auto auto 0;
    width: var(--cell);
    height: var(--cell);
  }
  .target {
    border: calc(var(--cell) * 0.07) dashed #fff;
    border-radius: 50%;
  }
  .dart {
    background: linear-gradient(#fff 50%, #ffd257 0);
    clip-path: polygon(100% 50%, 5% 10%, 30% 50%, 5% 90%);
    animation: seek calc(520 * var(--ms)) ease-in-out;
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
  @keyframes seek {
    from {
      translate: var(--from);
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
