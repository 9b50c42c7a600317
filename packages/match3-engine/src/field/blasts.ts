import type { Blast, Effect } from '../events';
import type { Area } from './area';
import {
  bitOf,
  canMatch,
  cellOf,
  colOf,
  colorOf,
  countBits,
  firstPlaceIn,
  isCovered,
  isSpecial,
  isUnusual,
  NOWHERE,
  rowOf,
} from './codes';
import { letterOf } from './convert';
import { zeros, type Field } from './field';
import { isCombo } from './moves';
import { BY_BLAST, type Pair, type Special } from './pieces';
import type { Play, Reach, WaitingBlast } from './play';

export const NO_BLASTS: readonly Blast[] = Object.freeze([]);

const ALL_COLUMNS = -1;

/**
 * Sets off the swapped tiles if they are a pair, the blasts that wait, each doomed special tile, and then those that they
 * hit, and dooms all that they can harm. The blasts are listed only if `isTold`.
 */
export function setOffBlasts(play: Play, from: number, to: number, isTold: boolean): readonly Blast[] {
  const { field, waiting } = play;
  const { codes, doomed, specials } = field;
  let fuses: number[] | undefined;
  for (let row = 0; row < field.rows; row++) {
    for (let rest = doomed[row]! & specials[row]!; rest !== 0; rest &= rest - 1) {
      (fuses ??= []).push(firstPlaceIn(row, rest));
    }
  }
  const isPair = from !== NOWHERE && isCombo(codes[from]!, codes[to]!);
  if (!isPair && !fuses && !waiting) return NO_BLASTS;
  play.waiting = null;
  return new Chain(play, fuses ?? [], isTold).burn(isPair ? from : NOWHERE, isPair ? to : NOWHERE, waiting);
}

const pairOf = (a: Special, b: Special): Pair | undefined =>
  a.pairs.find((pair) => pair.with.includes(b.name)) ?? b.pairs.find((pair) => pair.with.includes(a.name));

/** The blasts of one step. */
class Chain {
  readonly #field: Field;
  /** The special tiles that are doomed. Each is so only once, which bounds the list. */
  readonly #fuses: number[];
  readonly #blasts: Blast[] | null;
  readonly #reaches: Reach[] | null;
  // Of the latest blast.
  #cells: Blast['cells'][number][] | null = null;
  #reach: number[] | null = null;

  constructor({ field, reaches }: Play, fuses: number[], isTold: boolean) {
    this.#field = field;
    this.#fuses = fuses;
    this.#blasts = isTold ? [] : null;
    this.#reaches = reaches;
  }

  /** Takes the places of a swapped pair, or `NOWHERE`. */
  burn(from: number, to: number, waiting: readonly WaitingBlast[] | null): readonly Blast[] {
    const { codes, pieces } = this.#field;
    if (from !== NOWHERE) this.#setOffPair(from, to);
    if (waiting) for (const blast of waiting) this.#setOff(blast, blast.centre);
    for (const place of this.#fuses) {
      if (place !== from && place !== to) this.#setOff(pieces.specialOf(codes[place]!), place);
    }
    return this.#blasts ?? NO_BLASTS;
  }

  #setOff({ effect, area }: Special | WaitingBlast, place: number): void {
    this.#begin(effect, place);
    if (area) this.#takeArea(area, place);
    else this.#takeColor(this.#commonestColor());
  }

  #setOffPair(from: number, to: number): void {
    const field = this.#field;
    const { codes, pieces } = field;
    // If only one has a colour, it is the second. It alone may be a plain tile.
    const [first, second] = canMatch(codes[to]!) ? [codes[from]!, codes[to]!] : [codes[to]!, codes[from]!];
    const lead = pieces.specialOf(first);
    const partner = isSpecial(second) ? pieces.specialOf(second) : null;
    const pair = partner && pairOf(lead, partner);

    this.#begin(pair?.effect ?? (lead.area ? 'pair' : canMatch(second) ? lead.effect : 'board'), to);
    this.#take(rowOf(from), bitOf(from));
    this.#take(rowOf(to), bitOf(to));
    if (pair?.area) this.#takeArea(pair.area, to);
    else if (lead.area) for (const area of [lead.area, partner!.area!]) this.#takeArea(area, to);
    else if (!canMatch(second)) for (let row = 0; row < field.rows; row++) this.#take(row, ALL_COLUMNS);
    else {
      this.#takeColor(colorOf(second));
      if (partner) this.#spread(colorOf(second), pair?.spreads ?? [], partner);
    }
  }

  /** Each uncovered tile of a colour goes off as the named tiles do, or else as the partner does. */
  #spread(color: number, names: readonly string[], partner: Special): void {
    const field = this.#field;
    const kinds = names.flatMap((name) => field.pieces.specials.filter((special) => special.name === name));
    for (const place of field.placesWhere((code) => colorOf(code) === color && !isCovered(code))) {
      this.#setOff(kinds[(rowOf(place) + colOf(place)) % kinds.length] ?? partner, place);
    }
  }

  /** Among the tiles still standing; of equals, the first in the alphabet. */
  #commonestColor(): number {
    const field = this.#field;
    let commonest = 0;
    for (let color = 0, most = -1; color < field.palette.length; color++) {
      let count = 0;
      for (let row = 0; row < field.rows; row++) {
        count += countBits(this.#columnsWith(color, row) & ~field.doomed[row]!);
      }
      if (count < most || (count === most && field.palette[color]! > field.palette[commonest]!)) continue;
      commonest = color;
      most = count;
    }
    return commonest;
  }

  /** With the tiles that a cover keeps from matching. */
  #columnsWith(color: number, row: number): number {
    const field = this.#field;
    const hidden = field.stuck[row] === 0 ? 0 : field.unusualIn(row, (code) => colorOf(code) === color);
    return field.columnsOf(color, row) | hidden;
  }

  #begin(effect: string, centre: number): void {
    // Only a level has effects of its own, and its events say so.
    this.#blasts?.push({ effect: effect as Effect, origin: cellOf(centre), cells: (this.#cells = []) });
    this.#reaches?.push({ centre, columns: (this.#reach = zeros(this.#field.rows)) });
  }

  #takeArea(area: Area, centre: number): void {
    const field = this.#field;
    const stopped = field.pieces.hasStoppers ? area.stoppedOn(field, centre) : null;
    for (let row = 0; row < field.rows; row++) {
      const columns = stopped ? stopped[row]! : area.columnsIn(row, centre);
      if (columns !== 0) this.#take(row, columns);
    }
  }

  #takeColor(color: number): void {
    for (let row = 0; row < this.#field.rows; row++) this.#take(row, this.#columnsWith(color, row));
  }

  #take(row: number, columns: number): void {
    const field = this.#field;
    if (this.#reach) this.#reach[row]! |= columns & field.allColumns;
    // Plain tiles that nobody is told of are taken all at once.
    if (!this.#cells) field.doomed[row]! |= columns & field.coloredIn(row) & ~field.unusual[row]!;
    for (let rest = columns & field.allColumns & ~field.doomed[row]!; rest !== 0; rest &= rest - 1) {
      const place = firstPlaceIn(row, rest);
      const code = field.codes[place]!;
      if (isUnusual(code) ? (field.pieces.hitByOf(code) & BY_BLAST) === 0 : !canMatch(code)) continue;
      field.doomed[row]! |= bitOf(place);
      this.#cells?.push({ row, col: colOf(place), color: letterOf(field, code) });
      if (isSpecial(code)) this.#fuses.push(place);
    }
  }
}
