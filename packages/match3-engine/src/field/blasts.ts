import type { Blast, Effect } from '../events';
import type { Area } from './area';
import {
  bitOf,
  canBeStruck,
  cellOf,
  colOf,
  colorOf,
  countBits,
  firstPlaceIn,
  isColored,
  isLocked,
  isSpecial,
  NOWHERE,
  rowOf,
} from './codes';
import { letterOf } from './convert';
import type { Field } from './field';
import { isCombo } from './moves';
import type { Pair, Special } from './pieces';

export const NO_BLASTS: readonly Blast[] = Object.freeze([]);

const ALL_COLUMNS = -1;

/**
 * Sets off the swapped tiles if they are a pair, then each doomed special tile, then those that they hit, and dooms all
 * that they take. The blasts are listed only if `isTold`.
 */
export function setOffSpecials(field: Field, from: number, to: number, isTold: boolean): readonly Blast[] {
  const { codes, doomed, specials } = field;
  let fuses: number[] | undefined;
  for (let row = 0; row < field.rows; row++) {
    for (let rest = doomed[row]! & specials[row]!; rest !== 0; rest &= rest - 1) {
      (fuses ??= []).push(firstPlaceIn(row, rest));
    }
  }
  if (from !== NOWHERE && isCombo(codes[from]!, codes[to]!)) {
    return new Chain(field, fuses ?? [], isTold).burn(from, to);
  }
  return fuses ? new Chain(field, fuses, isTold).burn(NOWHERE, NOWHERE) : NO_BLASTS;
}

const pairOf = (a: Special, b: Special): Pair | undefined =>
  a.pairs.find((pair) => pair.with.includes(b.name)) ?? b.pairs.find((pair) => pair.with.includes(a.name));

/** The blasts of one step. */
class Chain {
  readonly #field: Field;
  /** The special tiles that are doomed. Each is so only once, which bounds the list. */
  readonly #fuses: number[];
  readonly #blasts: Blast[] | null;
  /** Those of the latest blast. */
  #cells: Blast['cells'][number][] | null = null;

  constructor(field: Field, fuses: number[], isTold: boolean) {
    this.#field = field;
    this.#fuses = fuses;
    this.#blasts = isTold ? [] : null;
  }

  /** Takes the places of a swapped pair, or `NOWHERE`. */
  burn(from: number, to: number): readonly Blast[] {
    const { codes, pieces } = this.#field;
    if (from !== NOWHERE) this.#setOffPair(from, to);
    for (const place of this.#fuses) {
      if (place !== from && place !== to) this.#setOff(pieces.specialOf(codes[place]!), place);
    }
    return this.#blasts ?? NO_BLASTS;
  }

  #setOff({ effect, area }: Special, place: number): void {
    this.#begin(effect, place);
    if (area) this.#takeArea(area, place);
    else this.#takeColor(this.#commonestColor());
  }

  #setOffPair(from: number, to: number): void {
    const field = this.#field;
    const { codes, pieces } = field;
    // If only one has a colour, it is the second. It alone may be a plain tile.
    const [first, second] = isColored(codes[to]!) ? [codes[from]!, codes[to]!] : [codes[to]!, codes[from]!];
    const lead = pieces.specialOf(first);
    const partner = isSpecial(second) ? pieces.specialOf(second) : null;
    const pair = partner && pairOf(lead, partner);

    this.#begin(pair?.effect ?? (lead.area ? 'pair' : isColored(second) ? lead.effect : 'board'), to);
    this.#take(rowOf(from), bitOf(from));
    this.#take(rowOf(to), bitOf(to));
    if (pair?.area) this.#takeArea(pair.area, to);
    else if (lead.area) for (const area of [lead.area, partner!.area!]) this.#takeArea(area, to);
    else if (!isColored(second)) for (let row = 0; row < field.rows; row++) this.#take(row, ALL_COLUMNS);
    else {
      this.#takeColor(colorOf(second));
      if (partner) this.#spread(colorOf(second), pair?.spreads ?? [], partner);
    }
  }

  /** Each unlocked tile of a colour goes off as the named tiles do, or else as the partner does. */
  #spread(color: number, names: readonly string[], partner: Special): void {
    const field = this.#field;
    const kinds = names.flatMap((name) => field.pieces.specials.filter((special) => special.name === name));
    for (const place of field.placesWhere((code) => colorOf(code) === color && !isLocked(code))) {
      this.#setOff(kinds[(rowOf(place) + colOf(place)) % kinds.length] ?? partner, place);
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

  #begin(effect: string, origin: number): void {
    // Only a level has effects of its own, and its events say so.
    this.#blasts?.push({ effect: effect as Effect, origin: cellOf(origin), cells: (this.#cells = []) });
  }

  #takeArea(area: Area, centre: number): void {
    for (let row = 0; row < this.#field.rows; row++) this.#take(row, area.columnsIn(row, centre));
  }

  #takeColor(color: number): void {
    for (let row = 0; row < this.#field.rows; row++) this.#take(row, this.#field.columnsOf(color, row));
  }

  #take(row: number, columns: number): void {
    const field = this.#field;
    for (let rest = columns & field.allColumns & ~field.doomed[row]!; rest !== 0; rest &= rest - 1) {
      const place = firstPlaceIn(row, rest);
      const code = field.codes[place]!;
      if (!canBeStruck(code)) continue;
      field.doomed[row]! |= bitOf(place);
      this.#cells?.push({ row, col: colOf(place), color: letterOf(field, code) });
      if (isSpecial(code)) this.#fuses.push(place);
    }
  }
}
