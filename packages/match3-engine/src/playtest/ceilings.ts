// The most that a swap could be worth, found without making it. Most swaps cannot reach the best so far, and a bot need not
// weigh those. A ceiling may be too high, but never too low, so no choice depends on one.
import { colOf, colorOf, firstPlaceIn, isSpecial, isUnusual, ROW, rowOf } from '../field/codes';
import type { Field } from '../field/field';
import { makesSquare } from '../field/squares';
import type { LevelPlay } from '../level/level-play';

/** Above any worth. It is finite, so that it can be multiplied by 0. */
export const UNKNOWN = 1e30;
/** The stakes have so many blank places before and after them, so that neighbours need no test. */
const PAD = 2 * ROW;

/** The most that each part of a first step can be worth. */
export interface Stakes {
  /** By colour. */
  readonly tiles: readonly number[];
  readonly layer: number;
  readonly newSpecial: number;
  blowTo(code: number): number;
}

export class Ceilings {
  readonly #stakes: Stakes;
  /** By code, for the pieces that have been met. */
  readonly #blows = new Map<number, number>();
  /** By place: the most that a matched tile there can do, to itself and to its neighbours. */
  readonly #cells: Float64Array;

  constructor(rows: number, stakes: Stakes) {
    this.#stakes = stakes;
    this.#cells = new Float64Array(rows * ROW + 2 * PAD);
  }

  /** Takes a board that has no match. */
  prepare({ field: { rows, codes, unusual }, ground: { under } }: LevelPlay): void {
    const cells = this.#cells.fill(0);
    const { layer } = this.#stakes;
    for (let row = 0; row < rows; row++) {
      let layered = 0;
      for (let i = 0; i < under.length; i++) layered |= under[i]!.masks[row]!;
      for (; layered !== 0; layered &= layered - 1) cells[PAD + firstPlaceIn(row, layered)]! += layer;
      for (let rest = unusual[row]!; rest !== 0; rest &= rest - 1) {
        const place = firstPlaceIn(row, rest);
        const code = codes[place]!;
        const i = PAD + place;
        if (isSpecial(code)) {
          cells[i] = UNKNOWN;
          continue;
        }
        const blow = this.#blows.get(code) ?? this.#learn(code);
        cells[i - ROW]! += blow;
        cells[i - 1]! += blow;
        cells[i]! += blow;
        cells[i + 1]! += blow;
        cells[i + ROW]! += blow;
      }
    }
  }

  #learn(code: number): number {
    const blow = this.#stakes.blowTo(code);
    this.#blows.set(code, blow);
    return blow;
  }

  /** After `prepare`: there is no telling what a blow to this place does. */
  readonly unbound = (place: number): void => {
    for (const offset of [-ROW, -1, 0, 1, ROW]) this.#cells[PAD + place + offset] = UNKNOWN;
  };

  of(field: Field, from: number, to: number): number {
    const picked = field.codes[from]!;
    const other = field.codes[to]!;
    if (isUnusual(picked | other)) return UNKNOWN;
    return this.#ofArrival(field, colorOf(picked), from, to) + this.#ofArrival(field, colorOf(other), to, from);
  }

  #ofArrival(field: Field, color: number, from: number, to: number): number {
    const { masks } = field;
    const firstRow = field.firstRow[color]!;
    const firstBit = field.firstBit[color]!;
    const i = firstRow + rowOf(to);
    const shift = 31 - Math.clz32(firstBit << colOf(to));
    const origin = firstRow + rowOf(from);
    masks[origin]! ^= firstBit << colOf(from);
    // Each is 1 if the tile has a neighbour of its colour there, or two in a row.
    const here = masks[i]!;
    const left = ((here << 1) >>> shift) & 1;
    const right = ((here >>> 1) >>> shift) & 1;
    const up = (masks[i - 1]! >>> shift) & 1;
    const down = (masks[i + 1]! >>> shift) & 1;
    const twoLeft = ((here << 2) >>> shift) & left;
    const twoRight = ((here >>> 2) >>> shift) & right;
    const twoUp = (masks[i - 2]! >>> shift) & up;
    const twoDown = (masks[i + 2]! >>> shift) & down;
    const isSquare = field.pieces.hasSquares && makesSquare(field, to, color);
    masks[origin]! ^= firstBit << colOf(from);
    if (isSquare) return UNKNOWN;
    const inRow = twoLeft | twoRight | (left & right);
    const inColumn = twoUp | twoDown | (up & down);
    if ((inRow | inColumn) === 0) return 0;

    const cells = this.#cells;
    const at = PAD + to;
    const across =
      left * cells[at - 1]! + twoLeft * cells[at - 2]! + right * cells[at + 1]! + twoRight * cells[at + 2]!;
    const upright =
      up * cells[at - ROW]! + twoUp * cells[at - 2 * ROW]! + down * cells[at + ROW]! + twoDown * cells[at + 2 * ROW]!;
    const tiles = 1 + inRow * (left + twoLeft + right + twoRight) + inColumn * (up + twoUp + down + twoDown);
    const { tiles: byColor, newSpecial } = this.#stakes;
    return (
      cells[at]! + inRow * across + inColumn * upright + tiles * byColor[color]! + Math.min(1, tiles - 3) * newSpecial
    );
  }
}
