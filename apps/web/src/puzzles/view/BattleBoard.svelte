<!-- The board of a battle, with its lanes, its tide, its belts, a boss's marks and the preview of a swap. -->
<script lang="ts">
  import { hasCell, laneWidthOf, piecesIn, type Attack } from '@campus/battle';
  import { isTile, type Cell, type Move } from '@campus/match3-engine';
  import { isSameCell, type Aim, type BoardEvents, type Match3Board } from '@campus/match3-view/board';
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { skinWith } from '../art/pictures';
  import { beltEndsOf, swapRefusalOf } from '../game/obstacles';
  import type { Scene } from '../game/scene.svelte';
  import type { Session } from '../game/session.svelte';
  import { help } from '../help/help.svelte';
  import { lineOf } from '../help/rule-topics';
  import type * as Topics from '../help/topics';
  import { beltMarkersOf, cellName, previewRemark } from './cell-notes';

  interface Props {
    scene: Scene;
    /** Undefined while the battle is only watched. */
    session: Session | undefined;
    board: Match3Board | undefined;
    aim: Aim;
    onswap: (move: Move) => void;
    canPlay: boolean;
    overlay: Snippet | undefined;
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
    overlay,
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
    if (preview) return previewRemark(preview);
    if (preview === undefined) return scene.extraMove && !session?.isBusy ? `${scene.extraMove}: move again` : '';
    return (aimed && swapRefusalOf(scene.battle.puzzle, aimed.from, aimed.to)?.remark) ?? 'No match';
  });

  const { coins, board: rules } = $derived(scene.battle.encounter);
  const skin = $derived(skinWith(coins));
  // A curtain's sign names what opens it.
  const words = $derived({
    colored: (color: string, name: string) => (color === coins ? 'coins' : `${color} ${name}`),
  });
  const belts = $derived(beltMarkersOf(rules.belts));

  const hasEffects = $derived(
    Boolean(rules.belts ?? scene.bossWarning ?? coins) ||
      scene.boardEffects.length + scene.lit.length + scene.cascade > 0,
  );

  /** A game has them at once, for its coach. A replay fetches them when its board is first pointed at. */
  let topics = $state.raw<typeof Topics>();
  async function loadTopics() {
    topics ??= await import('../help/topics').catch(() => undefined);
    return topics;
  }
  $effect(() => {
    if (session) void loadTopics();
  });

  const helpOnPress = {
    choose: async (cell: Cell) => (help.at = (await loadTopics())?.topicAt(scene.battle, cell)?.id ?? null),
  };

  // The board draws again when it is given another function.
  const describeCell = $derived.by(() => {
    const { battle, board, bossWarning, lit, tide } = scene;
    const hasMarks = bossWarning !== undefined || piecesIn(battle.encounter).length > 0;
    const topicAt = topics?.topicAt;
    const ends = beltEndsOf(battle);
    const matched = preview?.flatMap(({ cells }) => cells).filter((cell) => !isSameCell(aim.picked, cell));
    return (cell: Cell) => {
      const topic = topicAt?.(battle, cell);
      const content = board.contentAt(cell);
      const kind = isTile(content) && content.kind;
      const parts = [
        Math.floor(cell.col / laneWidth) === tide && kind !== 'curtain' && 'flooded',
        (kind === 'time-bomb' || kind === 'barrel') && 'ticking',
        cell.col > 0 && cell.col % laneWidth === 0 && 'lane-start',
        matched && hasCell(matched, cell) && 'matched',
        hasMarks && 'markable',
        bossWarning && hasCell(bossWarning.cells, cell) && 'warned',
        hasCell(lit, cell) && 'lit',
        hasCell(ends, cell) && 'belt-end',
      ];
      return { name: cellName({ battle, board, bossWarning, lit }, belts, cell), title: topic && lineOf(topic), parts };
    };
  });

  function hear({ detail: { action } }: BoardEvents['match3-action']) {
    if (action.type === 'swap') onswap({ from: action.from, to: action.to });
  }
</script>

<div
  class={['table', { theirs: scene.battle.turn === 'computer', isCascading: scene.cascade > 0 }]}
  bind:contentRect={room}
>
  <match3-board
    bind:this={board}
    class={{ isCramped }}
    data-focus={session && ''}
    scene={scene.board}
    markers={belts}
    {skin}
    {words}
    inputHandler={session ? null : helpOnPress}
    disabled={Boolean(session) && !canPlay}
    busy={session?.isBusy}
    hint={session?.hint ? [session.hint.from, session.hint.to] : []}
    {remark}
    {describeCell}
    {@attach (element: HTMLElement) => on(element, 'pointerenter', loadTopics)}
    onmatch3-action={hear}
    onmatch3-aim={({ detail }: BoardEvents['match3-aim']) => (aim = detail)}
  >
    <!-- Many battles never have any. All can be played without them, so a failure to load them is passed over. -->
    {#if hasEffects}{#await import('./BoardEffects.svelte') then { default: BoardEffects }}<BoardEffects
          {scene}
        />{:catch}{/await}{/if}
  </match3-board>
  {@render children()}
  {#if overlay}<div class="overlay">{@render overlay()}</div>{/if}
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
  .isCascading {
    --match3-rim: #fff1b8;
    box-shadow:
      0 0 18px 6px #ffb224,
      0 0 60px 18px #ff3d6e99;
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
    .table:has(.overlay) &::part(remark) {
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
    &::part(lit) {
      background: #4df5d833;
    }
    &::part(ticking) {
      background: radial-gradient(#ff3d4a, #c4160a 60%, #c4160a40);
    }
    &::part(belt-end) {
      background: repeating-linear-gradient(135deg, #c4160a 0 12.5%, #2a0710 0 25%);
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
    &::part(warned) {
      background: #ff3d6e59;
    }
    &::part(warned)::before {
      opacity: 1;
      scale: 1;
    }
  }
  .overlay {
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
