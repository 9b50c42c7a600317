<!-- The cells of the board: all of its input, and all that assistive technology sees. The gems are drawn over it. -->
<script lang="ts">
  import type { Cell } from '@campus/match3-engine';
  import type { ClassValue } from 'svelte/elements';
  import { on } from 'svelte/events';
  import type { Hand } from './hand';
  import { isSameCell, type BoardScene } from './scene.svelte';

  interface Props {
    scene: BoardScene;
    hand: Hand;
    /** What a cell is called, its tooltip, and classes for the page's own styles. */
    describe: (cell: Cell) => { name: string; title?: string | undefined; classes?: ClassValue };
    canPlay: boolean;
    isBusy?: boolean | undefined;
    hinted?: readonly Cell[] | undefined;
    /** On a board that is only watched, takes the place of the hand's `choose`. */
    onlook?: ((cell: Cell) => void) | undefined;
  }

  const { scene, hand, describe, canPlay, isBusy = false, hinted = [], onlook }: Props = $props();
  const ARROWS: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };
  /** The share of a cell that a press must travel to be a drag. */
  const DRAG = 0.35;

  const { rows, cols } = $derived(scene.board);
  const cells = $derived(
    Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => ({ row, col }))),
  );

  let grid: HTMLElement;
  let lastFocused = $state.raw<Cell>({ row: 0, col: 0 });
  // The editor's board may shrink.
  const focused = $derived({ row: Math.min(lastFocused.row, rows - 1), col: Math.min(lastFocused.col, cols - 1) });
  let press: { cell: Cell; pointerId: number; x: number; y: number; isDrag: boolean } | null = null;
  let lastDragEnd = -Infinity;

  function beside(cell: Cell, down: number, across: number): Cell | null {
    const [row, col] = [cell.row + down, cell.col + across];
    return row >= 0 && row < rows && col >= 0 && col < cols ? { row, col } : null;
  }

  function startPress({ pointerId, clientX, clientY, button, isPrimary, pointerType }: PointerEvent, cell: Cell) {
    if (!isPrimary) return;
    lastDragEnd = -Infinity;
    // Where the board scrolls, that is what a moving finger is for.
    const isPan = pointerType === 'touch' && getComputedStyle(grid).touchAction !== 'none';
    press = canPlay && button === 0 && !isPan ? { cell, pointerId, x: clientX, y: clientY, isDrag: false } : null;
  }

  function drag({ pointerId, clientX, clientY }: PointerEvent) {
    if (press?.pointerId !== pointerId || !canPlay) return;
    const [dx, dy] = [clientX - press.x, clientY - press.y];
    const { left, top, width } = grid.getBoundingClientRect();
    const size = width / cols;
    const isFar = Math.hypot(dx, dy) > DRAG * size;
    press.isDrag ||= isFar;
    if (!press.isDrag) return;
    const isAcross = Math.abs(dx) > Math.abs(dy);
    hand.drag({
      from: press.cell,
      towards: isFar ? beside(press.cell, isAcross ? 0 : Math.sign(dy), isAcross ? Math.sign(dx) : 0) : null,
      over: { row: Math.floor((clientY - top) / size), col: Math.floor((clientX - left) / size) },
    });
  }

  function endPress({ pointerId, type, timeStamp }: PointerEvent) {
    if (press?.pointerId !== pointerId) return;
    if (press.isDrag) {
      lastDragEnd = timeStamp;
      if (type === 'pointerup') hand.drop();
      else hand.cancel();
    }
    press = null;
  }

  /** Chromium would take a quick swipe for a fling, and spend the next tap on stopping it. */
  const preventFlings = (element: HTMLElement) =>
    on(element, 'touchmove', (event) => press?.isDrag && event.cancelable && event.preventDefault(), {
      passive: false,
    });

  function choose(cell: Cell) {
    if (onlook) onlook(cell);
    else if (canPlay) hand.choose(cell);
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
      hand.point(next, event.shiftKey ? cell : undefined);
    } else if (key === 'Enter' || key === ' ') {
      if (!event.repeat) choose(cell);
    } else if (key === 'Escape') hand.cancel();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onpointermove={drag} onpointerup={endPress} onpointercancel={endPress} />

<div bind:this={grid} role="grid" aria-label="Board" aria-busy={isBusy} class={{ canPlay }} {@attach preventFlings}>
  {#each cells as line, row (row)}
    <div role="row">
      {#each line as cell, col (col)}
        {const { name, title, classes } = $derived(describe(cell))}
        <div
          role="gridcell"
          {title}
          data-focus={!onlook && isSameCell(focused, cell) ? '' : undefined}
          aria-label="{name}, row {row + 1}, column {col + 1}"
          aria-selected={isSameCell(hand.picked, cell)}
          tabindex={isSameCell(focused, cell) ? 0 : -1}
          class={[
            classes,
            {
              marked: scene.marks.some((each) => isSameCell(each, cell)),
              isInBlock: scene.spriteAt(cell)?.tile.size ?? scene.isHidden(cell),
              hinted: hinted.some((each) => isSameCell(each, cell)),
            },
          ]}
          onfocus={() => (lastFocused = cell)}
          onpointerdown={(event) => startPress(event, cell)}
          onpointerenter={() => press?.isDrag || hand.point(cell)}
          onpointerleave={() => press?.isDrag || hand.point(null)}
          onclick={(event) => click(event, cell)}
          onkeydown={(event) => pressKey(event, cell)}
        ></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    touch-action: var(--touch, none);
  }
  [role='row'] {
    display: flex;
  }
  [role='gridcell'] {
    position: relative;
    width: var(--cell);
    height: var(--cell);
    outline-offset: -3px;

    &::after {
      position: absolute;
      inset: 1px;
      border-radius: 18%;
    }
  }
  /* A larger piece or a curtain would hide its cells' marks. */
  .isInBlock {
    z-index: 5;
  }
  .canPlay [role='gridcell'] {
    cursor: pointer;
  }
  .hinted::after {
    border: 3px dashed #fff;
    background: #ffffff4d;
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
      opacity: 0.5;
    }
  }
</style>
