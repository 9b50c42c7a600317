<!-- The board of a battle, with its lanes, its tide, a boss's marks and the preview of a swap. -->
<script lang="ts">
  import { laneWidthOf, tileName, type Attack } from '@campus/battle';
  import { plural } from '@campus/input';
  import { isTile, type Cell } from '@campus/match3-engine';
  import type { Snippet } from 'svelte';
  import Board from '../../board/Board.svelte';
  import { isSameCell } from '../../board/scene.svelte';
  import type { Swapper } from '../../board/swapper.svelte';
  import { hindranceOf } from '../game/obstacles';
  import type { Scene } from '../game/scene.svelte';
  import type { Session } from '../game/session.svelte';
  import { help } from '../help/help.svelte';
  import { lineOf, topicAt } from '../help/topics';

  interface Props {
    scene: Scene;
    /** Undefined while the battle is only watched. */
    session: Session | undefined;
    swapper: Swapper;
    canPlay: boolean;
    veil: Snippet | undefined;
    /** The attacks of the swap that is aimed at: null if it makes no match, undefined if none is aimed at. */
    preview: readonly Attack[] | null | undefined;
    /** Drawn over the pieces. */
    children: Snippet;
  }

  const { scene, session, swapper, canPlay, veil, preview, children }: Props = $props();
  const laneWidth = $derived(laneWidthOf(scene.battle.encounter));
  const remark = $derived.by(() => {
    const { aimed } = swapper;
    if (preview === null) return (aimed && hindranceOf(scene.battle.puzzle, aimed.from, aimed.to)) ?? 'No match';
    return preview?.every(({ hits }) => hits.length === 0) ? 'Nobody can attack' : '';
  });

  function describe(cell: Cell) {
    const content = scene.contentAt(cell);
    const locks = scene.countAt('locks', cell);
    const isOmened = scene.omen?.cells.some((each) => isSameCell(each, cell));
    const parts = [
      isTile(content) ? tileName(content) : (content ?? 'empty'),
      isTile(content) && content.hits && plural(content.hits, 'hit'),
      locks && plural(locks, 'lock'),
      isOmened && `marked for ${scene.omen!.piece === 'moss' ? 'moss' : `a ${scene.omen!.piece}`}`,
    ];
    const topic = topicAt(scene.battle, cell);
    const classes = {
      hole: content === 'hole',
      flooded: Math.floor(cell.col / laneWidth) === scene.tide,
      laneStart: cell.col > 0 && cell.col % laneWidth === 0,
      matched: preview?.some(({ cells }) => cells.some((each) => isSameCell(each, cell))),
      isOmened,
    };
    return { name: parts.filter(Boolean).join(', '), title: topic && lineOf(topic), classes };
  }
</script>

<div class={{ theirs: scene.battle.turn === 'computer', hasOmens: scene.bout }}>
  <Board
    {scene}
    hand={swapper}
    {describe}
    {canPlay}
    isBusy={session?.isBusy}
    hinted={session?.hint ? [session.hint.from, session.hint.to] : []}
    onlook={session ? undefined : (cell) => (help.at = topicAt(scene.battle, cell)?.id ?? null)}
    {remark}
    {veil}
    {children}
  />
</div>

<style>
  div {
    --sky: 100dvh;
    --turn: #c9a24f;
    background: #0b0d22;
    box-shadow: 0 0 26px color-mix(in srgb, var(--turn) 30%, transparent);
  }
  .theirs {
    --turn: #a866f0;
  }
  div :global {
    .flooded {
      background: #1aa7d84d;
    }
    .hole {
      background: radial-gradient(closest-side, #000 55%, #05061a 85%, #3a4180 92%, transparent);
    }
    .laneStart {
      box-shadow: inset 2px 0 color-mix(in srgb, var(--rim) 55%, transparent);
    }
    .matched:not([aria-selected='true'])::after {
      background: #ffffff38;
      content: '';
    }
  }
  /* Every cell has a mark out of sight, so that it can close in and be lifted. */
  .hasOmens :global {
    [role='gridcell']::before {
      position: absolute;
      inset: 0;
      z-index: 5;
      background: url('../art/emblems/omen.svg');
      content: '';
      opacity: 0;
      pointer-events: none;
      scale: 1.7;
      transition: calc(400 * var(--ms));
      transition-property: opacity, scale;

      @media (prefers-reduced-motion: reduce) {
        scale: 1;
      }
    }
    [role='gridcell'].isOmened {
      background: #ff3d6e59;

      &::before {
        opacity: 1;
        scale: 1;
      }
    }
  }
</style>
