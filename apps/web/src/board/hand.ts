import type { Cell, Move } from '@campus/match3-engine';

export interface Drag {
  readonly from: Cell;
  /** The neighbour in the drag's direction; null at the edge, or if it has come back. */
  readonly towards: Cell | null;
  /** The cell under the pointer, which may be off the board. */
  readonly over: Cell;
}

/** What a board's clicks, drags and keys are for: swapping in a game, or painting in the editor. */
export interface Hand {
  readonly picked: Cell | null;
  readonly aimed: Move | null;
  /** A click, Enter or Space. */
  choose(cell: Cell): void;
  /** The pointer or the focus has come to a cell, or left. An arrow key with Shift also tells where it came `from`. */
  point(cell: Cell | null, from?: Cell): void;
  drag(drag: Drag): void;
  /** The end of a drag. */
  drop(): void;
  /** Escape, or a drag that the browser has taken over. */
  cancel(): void;
}
