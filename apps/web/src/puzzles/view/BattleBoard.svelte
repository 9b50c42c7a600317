<!-- The board of a battle, with its lanes, its tide, a boss's marks and the preview of a swap. -->
<script lang="ts">
  import { laneWidthOf, piecesIn, tileName, type Attack } from '@campus/battle';
  import { plural } from '@campus/input';
  import { isTile, type Cell, type Move } from '@campus/match3-engine';
  import { isSameCell, type Aim, type BoardEvents, type Match3Board } from '@campus/match3-view/board';
  import type { Snippet } from 'svelte';
  import { hindranceOf } from '../game/obstacles';
  import type { Scene } from '../game/scene.svelte';
  import type { Session } from '../game/session.svelte';
  import { help } from '../help/help.svelte';
  import { lineOf, topicAt } from '../help/topics';

  interface Props {
    scene: Scene;
    /** Undefined while the battle is only watched. */
    session: Session | undefined;
    board: Match3Board | undefined;
    aim: Aim;
    onswap: (move: Move) => void;
    canPlay: boolean;
    veil: Snippet | undefined;
    /** The attacks of the swap that is aimed at: null if it makes no match, undefined if none is aimed at. */
    preview: readonly Attack[] | null | undefined;
    /** Drawn over the pieces. */
    children: Snippet;
  }

  let {
    scene,
    session,
    board = $bindable(),
    aim = $bindable(),
    onswap,
    canPlay,
    veil,
    preview,
    children,
  }: Props = $props();
  const laneWidth = $derived(laneWidthOf(scene.battle.encounter));
  /** In pixels. A board with smaller cells sizes itself, and so offers its button that enlarges them. */
  const SMALLEST_CELL = 23.9;
  let room = $state.raw<DOMRectReadOnly>();
  const { rows, cols } = $derived(scene.battle.puzzle.board);
  const isCramped = $derived(room && Math.min(room.width / cols, room.height / rows) < SMALLEST_CELL);
  const remark = $derived.by(() => {
    const { aimed } = aim;
    if (preview === null) return (aimed && hindranceOf(scene.battle.puzzle, aimed.from, aimed.to)) ?? 'No match';
    return preview?.every(({ hits }) => hits.length === 0) ? 'Nobody can attack' : '';
  });

  const looker = { choose: (cell: Cell) => (help.at = topicAt(scene.battle, cell)?.id ?? null) };

  // The board draws again when it is given another function.
  const describeCell = $derived.by(() => {
    const { battle, omen, tide } = scene;
    const hasMarks = omen !== undefined || piecesIn(battle.encounter).length > 0;
    const matched = preview?.flatMap(({ cells }) => cells).filter((cell) => !isSameCell(aim.picked, cell));
    return (cell: Cell) => {
      const content = scene.board.contentAt(cell);
      const locks = scene.board.countAt('locks', cell);
      const isOmened = omen?.cells.some((each) => isSameCell(each, cell));
      const words = [
        isTile(content) ? tileName(content) : (content ?? 'empty'),
        isTile(content) && content.hits && plural(content.hits, 'hit'),
        locks && plural(locks, 'lock'),
        isOmened && `marked for ${omen!.piece === 'moss' ? 'moss' : `a ${omen!.piece}`}`,
      ];
      const topic = topicAt(battle, cell);
      const parts = [
        Math.floor(cell.col / laneWidth) === tide && 'flooded',
        cell.col > 0 && cell.col % laneWidth === 0 && 'lane-start',
        matched?.some((each) => isSameCell(each, cell)) && 'matched',
        hasMarks && 'markable',
        isOmened && 'omened',
      ];
      return { name: words.filter(Boolean).join(', '), title: topic && lineOf(topic), parts };
    };
  });

  function hear({ detail: { action } }: BoardEvents['match3-action']) {
    if (action.type === 'swap') onswap({ from: action.from, to: action.to });
  }
</script>

<div class={['table', { theirs: scene.battle.turn === 'computer' }]} bind:contentRect={room}>
  <match3-board
    bind:this={board}
    class={{ isCramped }}
    data-focus={session && ''}
    scene={scene.board}
    markers={[]}
    hand={session ? null : looker}
    disabled={Boolean(session) && !canPlay}
    busy={session?.isBusy}
    hint={session?.hint ? [session.hint.from, session.hint.to] : []}
    {remark}
    {describeCell}
    onmatch3-action={hear}
    onmatch3-aim={({ detail }: BoardEvents['match3-aim']) => (aim = detail)}
  ></match3-board>
  {@render children()}
  {#if veil}<div class="veil">{@render veil()}</div>{/if}
</div>

<style>
  .table {
    --match3-rim: #c9a24f;
    position: relative;
    z-index: 4;
    height: var(--board-height);
    background: #0b0d22;
    box-shadow: 0 0 26px color-mix(in srgb, var(--match3-rim) 30%, transparent);
  }
  .theirs {
    --match3-rim: #a866f0;
  }
  match3-board {
    --match3-cell: var(--cell);
    height: 100%;

    /* A board looks at its cell's size only when its own changes, which the padding sees to. */
    &.isCramped {
      --match3-cell: initial;
      padding-inline: 1px;
    }
    /* Tiles fly out of the top, to the units. */
    &::part(pieces) {
      clip-path: inset(-100dvh -6px -2px);
    }
    .table:has(.veil) &::part(remark) {
      display: none;
    }
    /* It may hold a long name, over a board of any shape. */
    &::part(banner) {
      inset: 50% calc(50% - 1.5 * var(--card-width)) auto;
      padding: 0.75em 0.5em;
      font-size: max(18px, var(--scale) * 0.75);
      line-height: 1;
      overflow-wrap: anywhere;
      text-align: center;
      white-space: normal;
      translate: 0 -50%;
    }
    &::part(flooded) {
      background: #1aa7d84d;
    }
    &::part(hole) {
      background: radial-gradient(closest-side, #000 55%, #05061a 85%, #3a4180 92%, transparent);
    }
    &::part(lane-start) {
      box-shadow: inset 2px 0 color-mix(in srgb, var(--match3-rim) 55%, transparent);
    }
    &::part(matched)::after {
      background: #ffffff38;
      content: '';
    }
    /* Every cell has a mark out of sight, so that it can close in and be lifted. */
    &::part(markable)::before {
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
    }
    &::part(omened) {
      background: #ff3d6e59;
    }
    &::part(omened)::before {
      opacity: 1;
      scale: 1;
    }
  }
  .veil {
    position: absolute;
    inset: 0;
    z-index: 7;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.6em;
    background: #080a1cc4;
  }

  @media (prefers-reduced-motion: reduce) {
    match3-board::part(markable)::before {
      scale: 1;
    }
  }
</style>
