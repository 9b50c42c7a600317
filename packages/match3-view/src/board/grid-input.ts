import type { Board, Cell, Piece } from '@campus/match3-engine';
import { cellsIn } from '../cells';
import type { InputHandler } from './input-handler';

interface Grid {
  /** Null while the board takes no input. */
  readonly handler: () => InputHandler | null;
  readonly board: () => Board<Piece>;
  /** Called after anything that may have changed what is drawn. */
  readonly changed: () => void;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Press {
  readonly cell: Cell;
  readonly start: PointerEvent;
  readonly listening: AbortController;
  isDrag: boolean;
}

const ARROWS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
/** The share of a cell that a press must travel to be a drag. */
const DRAG = 0.35;

function cellOf(target: EventTarget | null): Cell | null {
  const { row, col } = (target as Partial<HTMLElement> | null)?.dataset ?? {};
  return (target as Element | null)?.matches('[role=gridcell][part~=cell]')
    ? { row: Number(row), col: Number(col) }
    : null;
}

/** Turns the pointers and keys on a board's cells into calls of an input handler, and keeps the cell that Tab stops at. */
export class GridInput {
  readonly #root: ShadowRoot;
  readonly #grid: Grid;
  #lastFocused: Cell | undefined;
  #press: Press | null = null;
  #lastDragEnd = -Infinity;

  constructor(root: ShadowRoot, grid: Grid) {
    this.#root = root;
    this.#grid = grid;
  }

  /** An editor's board may shrink. */
  get focused(): Cell {
    const first = (): Cell | undefined => cellsIn(this.#grid.board().grid).find(({ value }) => value !== 'hole');
    return this.#nearest(this.#lastFocused ?? first() ?? { row: 0, col: 0 });
  }

  elementOf({ row, col }: Cell): HTMLElement | null {
    return this.#root.querySelector(`[data-row="${row}"][data-col="${col}"]`);
  }

  listen(signal: AbortSignal): void {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      hear: (event: HTMLElementEventMap[Type], cell: Cell) => unknown,
    ): void => {
      const listener = (event: Event): void => {
        const cell = cellOf(event.target);
        if (cell) hear(event as HTMLElementEventMap[Type], cell);
      };
      this.#root.addEventListener(type, listener, { signal, passive: false });
    };
    on('focusin', (_, cell) => {
      this.#lastFocused = cell;
      this.#grid.changed();
    });
    on('pointerdown', (event, cell) => this.#startPress(event, cell));
    on('pointerover', (_, cell) => this.#hover(cell));
    on('pointerout', () => this.#hover(null));
    // A click, and not the release of a press, since that is what screen readers send. A drag may end in one too.
    on(
      'click',
      ({ timeStamp }, cell) => timeStamp - this.#lastDragEnd > 100 && this.#use((handler) => handler.choose(cell)),
    );
    on('keydown', (event, cell) => this.#pressKey(event, cell));
    // Chromium would take a quick swipe for a fling, and spend the next tap on stopping it.
    on('touchmove', (event) => this.#press?.isDrag && event.cancelable && event.preventDefault());
    signal.addEventListener('abort', () => this.dropPress());
  }

  /** Forgets a press, so that one that began before a move does nothing after it. */
  dropPress(): void {
    this.#press?.listening.abort();
    this.#press = null;
  }

  #use(use: (handler: InputHandler) => void): void {
    const handler = this.#grid.handler();
    if (!handler) return;
    use(handler);
    this.#grid.changed();
  }

  #nearest({ row, col }: Cell): Cell {
    const { rows, cols } = this.#grid.board();
    return { row: Math.max(0, Math.min(row, rows - 1)), col: Math.max(0, Math.min(col, cols - 1)) };
  }

  /** With nothing picked, hovering changes nothing that is drawn. */
  #hover(cell: Cell | null): void {
    const handler = this.#grid.handler();
    if (!handler || this.#press?.isDrag) return;
    handler.point?.(cell);
    if (handler.picked) this.#grid.changed();
  }

  #startPress(start: PointerEvent, cell: Cell): void {
    if (!start.isPrimary) return;
    this.dropPress();
    this.#lastDragEnd = -Infinity;
    // Where the board scrolls, that is what a moving finger is for.
    const isPan = start.pointerType === 'touch' && this.#root.querySelector('.isZoomed') !== null;
    if (start.button !== 0 || isPan || !this.#grid.handler()?.drag) return;
    const press = (this.#press = { cell, start, listening: new AbortController(), isDrag: false });
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      const hear = (event: PointerEvent): void => {
        if (event.pointerId !== start.pointerId) return;
        if (type === 'pointermove') this.#drag(event, press);
        else this.#endPress(event, press);
      };
      // The page may stop these on their way up.
      this.#root.ownerDocument.defaultView!.addEventListener(type, hear, {
        signal: press.listening.signal,
        capture: true,
      });
    }
  }

  /** How many cells down and right a point lies from another. The page may have scaled or turned the board. */
  #cellsBetween(from: Point, to: Point): Cell {
    const [first, right, below] = [
      { row: 0, col: 0 },
      { row: 0, col: 1 },
      { row: 1, col: 0 },
    ].map((cell) => this.#centreOf(cell));
    const [x, y] = right
      ? [right.x - first!.x, right.y - first!.y]
      : below
        ? [below.y - first!.y, first!.x - below.x]
        : [Infinity, 0];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return { row: (dy * x - dx * y) / (x * x + y * y) || 0, col: (dx * x + dy * y) / (x * x + y * y) || 0 };
  }

  #centreOf(cell: Cell): Point | undefined {
    const box = this.elementOf(cell)?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  #drag(pointer: PointerEvent, press: Press): void {
    const { cell: from, start } = press;
    const { row: down, col: right } = this.#cellsBetween(start, pointer);
    const isFar = Math.hypot(down, right) > DRAG;
    press.isDrag ||= isFar;
    if (!press.isDrag) return;
    const isAcross = Math.abs(right) > Math.abs(down);
    const next = {
      row: from.row + (isAcross ? 0 : Math.sign(down)),
      col: from.col + (isAcross ? Math.sign(right) : 0),
    };
    const { row, col } = this.#cellsBetween(this.#centreOf({ row: 0, col: 0 }) ?? start, pointer);
    const over = { row: Math.floor(row + 0.5), col: Math.floor(col + 0.5) };
    this.#use((handler) => handler.drag?.({ from, towards: isFar && this.elementOf(next) ? next : null, over }));
  }

  #endPress({ type, timeStamp }: PointerEvent, { isDrag }: Press): void {
    this.dropPress();
    if (!isDrag) return;
    this.#lastDragEnd = timeStamp;
    this.#use((handler) => (type === 'pointerup' ? handler.drop?.() : handler.cancel?.()));
  }

  #pressKey(event: KeyboardEvent, cell: Cell): void {
    const { key } = event;
    const step = ARROWS[key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const next = this.#nearest({ row: cell.row + step[0], col: cell.col + step[1] });
      this.elementOf(next)!.focus();
      this.#use((handler) => handler.point?.(next, event.shiftKey ? cell : undefined));
    } else if (key === 'Enter' || key === ' ') {
      if (!event.repeat) this.#use((handler) => handler.choose(cell));
    } else if (key === 'Escape' && this.#grid.handler()?.picked) this.#use((handler) => handler.cancel?.());
    else return;
    event.preventDefault();
  }
}
