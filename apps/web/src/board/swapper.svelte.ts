import type { Cell, Move } from '@campus/match3-engine';
import type { Drag, Hand } from './hand';
import { areNeighbours, isSameCell } from './scene.svelte';
import { sound } from './sound';

/** The choosing of a swap. Clicks, drags and keys all come down to picking a tile and aiming at a neighbour. */
export class Swapper implements Hand {
  picked = $state.raw<Cell | null>(null);
  #pointedAt = $state.raw<Cell | null>(null);
  readonly #onSwap: (move: Move) => void;

  /** The swap to preview. */
  readonly aimed: Move | null = $derived(
    this.picked && this.#pointedAt && areNeighbours(this.picked, this.#pointedAt)
      ? { from: this.picked, to: this.#pointedAt }
      : null,
  );

  constructor(onSwap: (move: Move) => void) {
    this.#onSwap = onSwap;
  }

  point(cell: Cell | null): void {
    if (!cell || !isSameCell(this.#pointedAt, cell)) this.#pointedAt = cell;
  }

  drag({ from, towards }: Drag): void {
    this.picked = from;
    this.point(towards);
  }

  drop(): void {
    const { aimed } = this;
    this.cancel();
    if (aimed) this.#onSwap(aimed);
  }

  cancel(): void {
    this.picked = this.#pointedAt = null;
  }

  /** Swaps with the picked tile if this is its neighbour; otherwise picks this one, or lets it go. */
  choose(cell: Cell): void {
    const from = this.picked;
    const isSwap = from && areNeighbours(from, cell);
    this.cancel();
    if (!isSwap && !isSameCell(from, cell)) this.picked = cell;
    if (isSwap) this.#onSwap({ from, to: cell });
    else sound.pick();
  }
}
