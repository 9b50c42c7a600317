<!-- The cells of the board: all of its input, and all that assistive technology sees. The gems are drawn over it. -->
<script lang="ts">
  import { laneWidthOf, tileName } from '@campus/battle';
  import type { Cell } from '@campus/match3-engine';
  import { isSameCell, type Scene } from '../game/scene.svelte';
  import type { Session } from '../game/session.svelte';
  import type { Swapper } from '../game/swapper.svelte';
  import { help } from '../help/help.svelte';
  import { lineOf, topicOf, topicOfTiles } from '../help/topics';

  interface Props {
    scene: Scene;
    /** Undefined while the battle is only watched. */
    session: Session | undefined;
    swapper: Swapper;
    canPlay: boolean;
    matched: readonly Cell[];
  }

  const { scene, session, swapper, canPlay, matched }: Props = $props();
  const ARROWS: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };
  /** The share of a cell that a press must travel to be a drag. */
  const DRAG = 0.35;

  const rows = $derived(scene.battle.puzzle.board.rows);
  const cols = $derived(scene.battle.puzzle.board.cols);
  const cells = $derived(
    Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => ({ row, col }))),
  );
  const laneWidth = $derived(laneWidthOf(scene.battle.encounter));
  const tiles = $derived(Object.fromEntries(scene.sprites.map(({ row, col, tile }) => [row * cols + col, tile])));

  function contentOf({ row, col }: Cell) {
    const tile = tiles[row * cols + col];
    const name = scene.battle.puzzle.board.grid[row]![col] === 'hole' ? 'hole' : tile ? tileName(tile) : 'empty';
    return { name, topic: tile ? topicOfTiles(tile) : topicOf(name) };
  }

  let grid: HTMLElement;
  let focused = $state.raw<Cell>({ row: 0, col: 0 });
  let press: { cell: Cell; pointerId: number; x: number; y: number; isDrag: boolean } | null = null;
  let lastDragEnd = -Infinity;

  function beside(cell: Cell, down: number, across: number): Cell | null {
    const [row, col] = [cell.row + down, cell.col + across];
    return row >= 0 && row < rows && col >= 0 && col < cols ? { row, col } : null;
  }

  function startPress({ pointerId, clientX, clientY, button, isPrimary }: PointerEvent, cell: Cell) {
    if (!isPrimary) return;
    lastDragEnd = -Infinity;
    press = canPlay && button === 0 ? { cell, pointerId, x: clientX, y: clientY, isDrag: false } : null;
  }

  function drag({ pointerId, clientX, clientY }: PointerEvent) {
    if (press?.pointerId !== pointerId || !canPlay) return;
    const [dx, dy] = [clientX - press.x, clientY - press.y];
    const isFar = Math.hypot(dx, dy) > (DRAG * grid.clientWidth) / cols;
    if (isFar && !press.isDrag) swapper.pick(press.cell);
    press.isDrag ||= isFar;
    if (!press.isDrag) return;
    const isAcross = Math.abs(dx) > Math.abs(dy);
    swapper.point(isFar ? beside(press.cell, isAcross ? 0 : Math.sign(dy), isAcross ? Math.sign(dx) : 0) : null);
  }

  function endPress({ pointerId, type, timeStamp }: PointerEvent) {
    if (press?.pointerId !== pointerId) return;
    if (press.isDrag) {
      lastDragEnd = timeStamp;
      if (swapper.aimed && type === 'pointerup') swapper.choose(swapper.aimed.to);
      else swapper.pick(null);
    }
    press = null;
  }

  function choose(cell: Cell) {
    if (!session) help.at = contentOf(cell).topic?.id ?? null;
    else if (canPlay) swapper.choose(cell);
  }

  // A click, and not the release of a press, since that is what screen readers send. A drag may end in one too.
  function click({ timeStamp }: MouseEvent, cell: Cell) {
    if (timeStamp - lastDragEnd > 100) choose(cell);
  }

  function pressKey(event: KeyboardEvent, cell: Cell) {
    const { key } = event;
    const step = ARROWS[key] ?? { Home: [0, -cell.col], End: [0, cols - 1 - cell.col] }[key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const next = beside(cell, step[0]!, step[1]!) ?? cell;
      grid.querySelectorAll<HTMLElement>('[role=gridcell]')[next.row * cols + next.col]!.focus();
      swapper.point(next);
    } else if (key === 'Enter' || key === ' ') {
      if (!event.repeat) choose(cell);
    } else if (key === 'Escape') swapper.pick(null);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onpointermove={drag} onpointerup={endPress} onpointercancel={endPress} />

<div bind:this={grid} role="grid" aria-label="Board" aria-busy={session?.isBusy ?? false} class={{ canPlay }}>
  {#each cells as line, row (row)}
    <div role="row">
      {#each line as cell, col (col)}
        {const { name, topic } = $derived(contentOf(cell))}
        <div
          role="gridcell"
          title={topic && lineOf(topic)}
          data-focus={session && isSameCell(focused, cell) ? '' : undefined}
          aria-label="{name}, row {row + 1}, column {col + 1}"
          aria-selected={isSameCell(swapper.picked, cell)}
          tabindex={isSameCell(focused, cell) ? 0 : -1}
          class={{
            hole: name === 'hole',
            flooded: Math.floor(col / laneWidth) === scene.tide,
            odd: (row + col) % 2 === 1,
            laneStart: col > 0 && col % laneWidth === 0,
            matched: matched.some((each) => isSameCell(each, cell)),
            marked: scene.marks.some((each) => isSameCell(each, cell)),
            hinted: isSameCell(session?.hint?.from, cell) || isSameCell(session?.hint?.to, cell),
          }}
          onfocus={() => (focused = cell)}
          onpointerdown={(event) => startPress(event, cell)}
          onpointerenter={() => press?.isDrag || swapper.point(cell)}
          onpointerleave={() => press?.isDrag || swapper.point(null)}
          onclick={(event) => click(event, cell)}
          onkeydown={(event) => pressKey(event, cell)}
        ></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    overflow: hidden;
    border-radius: inherit;
    touch-action: none;
  }
  [role='row'] {
    display: flex;
  }
  [role='gridcell'] {
    position: relative;
    width: var(--cell);
    height: var(--cell);
    background: #161a3c;
    outline-offset: -3px;

    &::after {
      position: absolute;
      inset: 1px;
      border-radius: 18%;
    }
  }
  .canPlay [role='gridcell'] {
    cursor: pointer;
  }
  [role='gridcell'].odd {
    background: #1c2149;
  }
  [role='gridcell'].flooded {
    background-image: linear-gradient(#1aa7d84d, #1aa7d84d);
  }
  [role='gridcell'].hole {
    background: radial-gradient(closest-side, #000 55%, #05061a 85%, #3a4180 92%, transparent), #11142f;
  }
  .laneStart {
    box-shadow: inset 2px 0 color-mix(in srgb, var(--rim) 55%, transparent);
  }
  .matched::after {
    background: #ffffff38;
    content: '';
  }
  .hinted::after {
    border: 3px dashed #fff;
    content: '';
    animation: pulse 700ms infinite alternate;
  }
  [aria-selected='true']::after,
  .marked::after {
    border: 3px solid color-mix(in srgb, var(--rim) 60%, #fff);
    background: color-mix(in srgb, var(--rim) 60%, transparent);
    content: '';
    animation: none;
  }

  @media (prefers-reduced-motion: reduce) {
    .hinted::after {
      animation: none;
    }
  }
  @keyframes pulse {
    to {
      opacity: 0.35;
    }
  }
</style>
