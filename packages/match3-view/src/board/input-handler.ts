import type { Action, Cell, Move } from '@campus/match3-engine';
import { areNeighbours, isSameCell } from '../cells';

/** A press that has moved. */
export interface Drag {
  /** Where it began. */
  readonly from: Cell;
  /** The neighbour in the drag's direction; null at the edge, or if it has come back. */
  readonly towards: Cell | null;
  /** The cell under the pointer, which may be off the board. */
  readonly over: Cell;
}

/** What a board's clicks, drags and keys are for, if not for swapping: an editor's brush, for one. */
export interface InputHandler {
  /** The cell that is shown as chosen. */
  readonly picked?: Cell | null;
  /** A click, Enter or Space. */
  choose(cell: Cell): void;
  /** The pointer or the focus has come to a cell, or left. An arrow key with Shift also tells where it came `from`. */
  point?(cell: Cell | null, from?: Cell): void;
  /** Each move of a drag. */
  drag?(drag: Drag): void;
  /** The end of a drag. */
  drop?(): void;
  /** Escape, or a drag that the browser has taken over. */
  cancel?(): void;
}

interface SwapOptions {
  readonly booster: () => 'hammer' | 'swap' | null;
  readonly mayTap: (cell: Cell) => boolean;
  readonly onPick: () => void;
  readonly onAction: (action: Action) => void;
}

/** The choosing of an action. Clicks, drags and keys all come down to picking a tile and aiming at a neighbour. */
export class SwapHandler implements InputHandler {
  picked: Cell | null = null;
  #pointedAt: Cell | null = null;
  readonly #options: SwapOptions;

  constructor(options: SwapOptions) {
    this.#options = options;
  }

  /** The swap that the next press would make. */
  get aimed(): Move | null {
    const [from, to] = [this.picked, this.#pointedAt];
    return from && to && areNeighbours(from, to) ? { from, to } : null;
  }

  point(cell: Cell | null): void {
    this.#pointedAt = cell;
  }

  drag({ from, towards }: Drag): void {
    if (this.#options.booster() === 'hammer') return;
    this.picked = from;
    this.point(towards);
  }

  drop(): void {
    const { aimed } = this;
    this.cancel();
    if (aimed) this.#swap(aimed);
  }

  cancel(): void {
    this.picked = this.#pointedAt = null;
  }

  choose(cell: Cell): void {
    const { booster, mayTap, onPick, onAction } = this.#options;
    const from = this.picked;
    const isAgain = isSameCell(from, cell);
    this.cancel();
    if (booster() === 'hammer') return onAction({ type: 'hammer', cell });
    if (from && areNeighbours(from, cell)) return this.#swap({ from, to: cell });
    if (isAgain && !booster() && mayTap(cell)) return onAction({ type: 'tap', cell });
    if (!isAgain) this.picked = cell;
    onPick();
  }

  #swap(move: Move): void {
    this.#options.onAction({ type: this.#options.booster() === 'swap' ? 'free-swap' : 'swap', ...move });
  }
}
