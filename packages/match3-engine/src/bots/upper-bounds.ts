// The most that a swap could be worth, found without making it. Most swaps cannot reach the best so far, and a bot need not
// weigh those. A bound may be too high, but never too low, so no choice depends on one.
import { colOf, colorOf, countBits, firstPlaceIn, isSpecial, isUnusual, lowestBit, ROW, rowOf } from '../field/codes';
import type { Field } from '../field/field';
import { makesSquare } from '../field/runs';
import type { LevelPlay } from '../level/rules/level-play';

export const UNKNOWN = Infinity;
/** The cells have so many blank places before and after them, so that neighbours need no test. */
const PAD = ROW;

/** The four neighbours of a place, and then the cells beyond them. A set of them has a bit for each. */
const AROUND = [-ROW, -1, ROW, 1, -2 * ROW, -2, 2 * ROW, 2];
const UP = 1;
const LEFT = 2;
const DOWN = 4;
const RIGHT = 8;
/** For each set of them that has a tile's colour, those that are in a run with it. */
const RUNS = /* @__PURE__ */ Uint8Array.from({ length: 256 }, (_, like) => {
  const joined = like & (0b1111 | (like << 4));
  const runOf = (line: number): number => (countBits(joined & line) >= 2 ? joined & line : 0);
  return runOf(0b01010101) | runOf(0b10101010);
});

/** The most that each part of a first step can be worth. */
interface MaxWorths {
  /** By colour. */
  readonly tiles: readonly number[];
  readonly layer: number;
  readonly newSpecial: number;
  hitTo(code: number): number;
}

export class UpperBounds {
  readonly #maxWorths: MaxWorths;
  /** By code, for the pieces that have been met. */
  readonly #hitWorths = new Map<number, number>();
  /** By place: the most that a matched tile there can do, to itself and to its neighbours. */
  readonly #cells: Float64Array;

  constructor(rows: number, maxWorths: MaxWorths) {
    this.#maxWorths = maxWorths;
    this.#cells = new Float64Array(rows * ROW + 2 * PAD);
  }

  /** Takes a board that has no match. */
  prepare({ field: { rows, codes, unusual }, layerGrid: { under } }: LevelPlay): void {
    const cells = this.#cells.fill(0);
    const { layer } = this.#maxWorths;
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
        const hit = this.#hitWorths.get(code) ?? this.#learn(code);
        cells[i - ROW]! += hit;
        cells[i - 1]! += hit;
        cells[i]! += hit;
        cells[i + 1]! += hit;
        cells[i + ROW]! += hit;
      }
    }
  }

  #learn(code: number): number {
    const hit = this.#maxWorths.hitTo(code);
    this.#hitWorths.set(code, hit);
    return hit;
  }

  /** After `prepare`: there is no telling what a hit on this place does. */
  readonly unbound = (place: number): void => {
    for (const offset of [-ROW, -1, 0, 1, ROW]) this.#cells[PAD + place + offset] = UNKNOWN;
  };

  /** Takes a move as it is listed, so that a swap of plain tiles goes rightwards or downwards. */
  of(field: Field, from: number, to: number): number {
    const picked = field.codes[from]!;
    const other = field.codes[to]!;
    if (isUnusual(picked | other)) return UNKNOWN;
    // The cell that a tile has left is not of its colour.
    const sideways = (to - from) & 1;
    const first = likeAround(field, colorOf(picked), to) & ~(UP << sideways);
    const second = likeAround(field, colorOf(other), from) & ~(DOWN << sideways);
    if (field.pieces.hasSquares && (maySquare(field, picked, to, first) || maySquare(field, other, from, second))) {
      return UNKNOWN;
    }
    const firstRuns = RUNS[first]!;
    const secondRuns = RUNS[second]!;
    if (secondRuns === 0) return this.#ofMatch(to, colorOf(picked), firstRuns);
    const ofSecond = this.#ofMatch(from, colorOf(other), secondRuns);
    return firstRuns === 0 ? ofSecond : ofSecond + this.#ofMatch(to, colorOf(picked), firstRuns);
  }

  #ofMatch(place: number, color: number, others: number): number {
    const cells = this.#cells;
    let most = cells[PAD + place]!;
    let tiles = 1;
    for (let rest = others; rest !== 0; rest &= rest - 1, tiles++) {
      most += cells[PAD + place + AROUND[lowestBit(rest)]!]!;
    }
    return most + tiles * this.#maxWorths.tiles[color]! + Math.min(1, tiles - 3) * this.#maxWorths.newSpecial;
  }
}

/** The cells around a place that have a colour, as bits in the order of `AROUND`. */
function likeAround({ masks, firstRow, firstBit }: Field, color: number, place: number): number {
  const i = firstRow[color]! + rowOf(place);
  const shift = 31 - Math.clz32(firstBit[color]! << colOf(place));
  const here = masks[i]!;
  const near =
    ((masks[i - 1]! >>> shift) & 1) |
    ((((here << 1) >>> shift) & 1) * LEFT) |
    (((masks[i + 1]! >>> shift) & 1) * DOWN) |
    ((((here >>> 1) >>> shift) & 1) * RIGHT);
  const far =
    ((masks[i - 2]! >>> shift) & 1) |
    ((((here << 2) >>> shift) & 1) * LEFT) |
    (((masks[i + 2]! >>> shift) & 1) * DOWN) |
    ((((here >>> 2) >>> shift) & 1) * RIGHT);
  return near | (far << 4);
}

function maySquare(field: Field, code: number, place: number, like: number): boolean {
  return (like & (UP | DOWN)) !== 0 && (like & (LEFT | RIGHT)) !== 0 && makesSquare(field, place, colorOf(code));
}
