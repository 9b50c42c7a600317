import type { Blast, Effect } from '../events';
import {
  BOMB,
  cellOf,
  COLOR,
  COLOR_BOMB,
  COLUMN_BLASTER,
  countBits,
  EMPTY,
  isSpecial,
  lowestBit,
  placeOf,
} from './codes';
import { letterOf } from './convert';
import type { Field } from './field';

/** Two swapped tiles that set each other off. */
export interface Combo {
  readonly from: number;
  readonly to: number;
}

export const NO_BLASTS: readonly Blast[] = Object.freeze([]);

const ALL = -1;
const widened = (columns: number): number => columns | (columns << 1) | (columns >>> 1);

/** The columns that an area takes of a row so many rows from its centre, whose own column is given as a mask. */
const AREAS = {
  row: (rows) => (rows === 0 ? ALL : 0),
  column: (_, column) => column,
  square: (rows, column) => (rows <= 1 ? widened(column) : 0),
  cross: (rows, column) => (rows === 0 ? ALL : column),
  'wide-cross': (rows, column) => (rows <= 1 ? ALL : widened(column)),
  'big-square': (rows, column) => (rows <= 2 ? widened(widened(column)) : 0),
  board: () => ALL,
} satisfies Partial<Record<Effect, (rows: number, column: number) => number>>;

type Area = keyof typeof AREAS;

/** Sets off the combo, then each matched special tile, then those that they hit, and dooms all that they take. */
export function setOffSpecials(field: Field, combo: Combo | null): readonly Blast[] {
  const { codes, doomed } = field;
  const fuses: number[] = [];
  for (let row = 0; row < field.rows; row++) {
    for (let rest = doomed[row]!; rest !== 0; rest &= rest - 1) {
      const place = placeOf(row, lowestBit(rest));
      if (isSpecial(codes[place]!)) fuses.push(place);
    }
  }
  return combo || fuses.length > 0 ? new Chain(field, fuses).burn(combo) : NO_BLASTS;
}

/** The blasts of one step. */
class Chain {
  readonly #field: Field;
  /** The special tiles that are doomed. Each is so only once, which bounds the list. */
  readonly #fuses: number[];
  readonly #blasts: Blast[] = [];
  /** Those of the latest blast. */
  #cells: Blast['cells'][number][] = [];

  constructor(field: Field, fuses: number[]) {
    this.#field = field;
    this.#fuses = fuses;
  }

  burn(combo: Combo | null): Blast[] {
    if (combo) this.#setOffCombo(combo);
    for (const place of this.#fuses) {
      if (place === combo?.from || place === combo?.to) continue;
      const code = this.#field.codes[place]!;
      if (code === COLOR_BOMB) {
        this.#begin('color', place);
        this.#takeColor(this.#commonestColor());
      } else this.#blast(code >= BOMB ? 'square' : code >= COLUMN_BLASTER ? 'column' : 'row', place);
    }
    return this.#blasts;
  }

  #setOffCombo({ from, to }: Combo): void {
    const { codes } = this.#field;
    const weaker = Math.min(codes[from]!, codes[to]!);
    const stronger = Math.max(codes[from]!, codes[to]!);
    const takeBoth = (effect: Effect): void => {
      this.#begin(effect, to);
      this.#take(from >> 5, 1 << from);
      this.#take(to >> 5, 1 << to);
    };
    if (stronger !== COLOR_BOMB || weaker === COLOR_BOMB) {
      const area =
        weaker === COLOR_BOMB ? 'board' : weaker >= BOMB ? 'big-square' : stronger >= BOMB ? 'wide-cross' : 'cross';
      takeBoth(area);
      return this.#takeArea(area, to);
    }
    takeBoth(!isSpecial(weaker) ? 'color' : weaker >= BOMB ? 'color-bombs' : 'color-blasters');
    this.#takeColor(weaker & COLOR);
    if (!isSpecial(weaker)) return;
    for (const place of this.#field.placesWhere((code) => (code & COLOR) === (weaker & COLOR))) {
      this.#blast(weaker >= BOMB ? 'square' : ((place >> 5) + place) % 2 === 0 ? 'row' : 'column', place);
    }
  }

  /** Among the tiles still standing; of equals, the first in the alphabet. */
  #commonestColor(): number {
    const field = this.#field;
    let commonest = 0;
    for (let color = 0, most = -1; color < field.palette.length; color++) {
      let count = 0;
      for (let row = 0; row < field.rows; row++) count += countBits(field.columnsOf(color, row) & ~field.doomed[row]!);
      if (count < most || (count === most && field.palette[color]! > field.palette[commonest]!)) continue;
      commonest = color;
      most = count;
    }
    return commonest;
  }

  #blast(area: Area, place: number): void {
    this.#begin(area, place);
    this.#takeArea(area, place);
  }

  #begin(effect: Effect, origin: number): void {
    this.#cells = [];
    this.#blasts.push({ effect, origin: cellOf(origin), cells: this.#cells });
  }

  #takeArea(area: Area, centre: number): void {
    const columnsAt = AREAS[area];
    for (let row = 0; row < this.#field.rows; row++) {
      this.#take(row, columnsAt(Math.abs(row - (centre >> 5)), 1 << centre));
    }
  }

  #takeColor(color: number): void {
    for (let row = 0; row < this.#field.rows; row++) this.#take(row, this.#field.columnsOf(color, row));
  }

  #take(row: number, columns: number): void {
    const field = this.#field;
    for (let rest = columns & field.allColumns & ~field.doomed[row]!; rest !== 0; rest &= rest - 1) {
      const col = lowestBit(rest);
      const code = field.codes[placeOf(row, col)]!;
      if (code >= EMPTY) continue;
      field.doomed[row]! |= 1 << col;
      this.#cells.push({ row, col, color: letterOf(field, code) });
      if (isSpecial(code)) this.#fuses.push(placeOf(row, col));
    }
  }
}
