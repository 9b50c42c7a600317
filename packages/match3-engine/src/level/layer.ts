import { bitOf, ROW, rowOf } from '../field/codes';
import { zeros } from '../field/field';

export const MAX_LAYERS = 3;

/** Jelly or locks: how many layers each cell has. They belong to the cell, and never move. */
export class Layer {
  /** By place. */
  readonly counts: number[];
  /** For each row, the columns that have any. */
  readonly masks: number[];

  /** With nothing in it, or a copy of `original`. */
  constructor(rows: number, original?: Layer) {
    this.counts = original?.counts.slice() ?? zeros(rows * ROW);
    this.masks = original?.masks.slice() ?? zeros(rows);
  }

  /** The layers of all cells together. */
  get total(): number {
    return this.counts.reduce((sum, count) => sum + count, 0);
  }

  copy(): Layer {
    return new Layer(this.masks.length, this);
  }

  set(place: number, count: number): void {
    this.counts[place] = count;
    if (count > 0) this.masks[rowOf(place)]! |= bitOf(place);
    else this.masks[rowOf(place)]! &= ~bitOf(place);
  }

  /** Takes a layer off, and returns how many are left. */
  peel(place: number): number {
    this.set(place, this.counts[place]! - 1);
    return this.counts[place]!;
  }
}
