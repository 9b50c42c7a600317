import type { Random } from '@campus/random';
import type { Area } from '../field/area';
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
  lowestBit,
  NOWHERE,
  rowOf,
} from '../field/codes';
import { letterOf } from '../field/convert';
import { zeros, type Field } from '../field/field';
import { isPair } from '../field/moves';
import { BY_BLAST, type Pair, type Special } from '../field/pieces';
import type { Blast, Effect } from '../model/events';
import type { Play, WaitingBlast } from './play';
import type { Flight } from './recorder';

export const NO_BLASTS: readonly Blast[] = Object.freeze([]);

const ALL_COLUMNS = -1;

/**
 * Sets off the swapped tiles if they are a pair, the blasts that wait, each struck or swapped special tile that goes off
 * alone, and then those that they hit, and strikes all that they can harm. The blasts are listed only if `isListed`. `random`
 * chooses among the equal ends of a flight.
 */
export function setOffBlasts(
  play: Play,
  from: number,
  to: number,
  isListed: boolean,
  random: Random | null,
): readonly Blast[] {
  const { field, waiting } = play;
  const { codes, struck, specials, pieces } = field;
  const hasPair = from !== NOWHERE && isPair(pieces, codes[from]!, codes[to]!);
  if (pieces.hasRockets && from !== NOWHERE && !hasPair) {
    if (pieces.isRocket(codes[from]!)) field.strike(rowOf(from), bitOf(from));
    if (pieces.isRocket(codes[to]!)) field.strike(rowOf(to), bitOf(to));
  }
  let triggered: number[] | undefined;
  for (let rows = field.struckRows; rows !== 0; rows &= rows - 1) {
    const row = lowestBit(rows);
    for (let rest = struck[row]! & specials[row]!; rest !== 0; rest &= rest - 1) {
      (triggered ??= []).push(firstPlaceIn(row, rest));
    }
  }
  if (!hasPair && !triggered && !waiting) return NO_BLASTS;
  play.waiting = null;
  return new BlastChain(play, triggered ?? [], isListed, random).run(
    hasPair ? from : NOWHERE,
    hasPair ? to : NOWHERE,
    waiting,
  );
}

const pairOf = (a: Special, b: Special): Pair | undefined =>
  a.pairs.find((pair) => pair.with.includes(b.name)) ?? b.pairs.find((pair) => pair.with.includes(a.name));

/** The blasts of one step. */
class BlastChain {
  readonly #play: Play;
  readonly #field: Field;
  readonly #random: Random | null;
  /** The special tiles that are struck. Each is so only once, which bounds the list. */
  readonly #triggered: number[];
  #flights: Flight[] | null = null;
  readonly #blasts: Blast[] | null;
  // Of the latest blast.
  #cells: Blast['cells'][number][] | null = null;
  #reach: number[] | null = null;

  constructor(play: Play, triggered: number[], isListed: boolean, random: Random | null) {
    this.#play = play;
    this.#field = play.field;
    this.#random = random;
    this.#triggered = triggered;
    this.#blasts = isListed ? [] : null;
  }

  /** Takes the places of a swapped pair, or `NOWHERE`. A flight waits for all other blasts, so that it wastes none. */
  run(from: number, to: number, waiting: readonly WaitingBlast[] | null): readonly Blast[] {
    const { codes, pieces } = this.#field;
    const triggered = this.#triggered;
    if (from !== NOWHERE) this.#setOffPair(from, to);
    if (waiting) for (const { effect, area, centre } of waiting) this.#blast(effect, area, centre);
    let done = 0;
    let flown = 0;
    do {
      for (; done < triggered.length; done++) {
        const place = triggered[done]!;
        if (place !== from && place !== to) this.#setOff(pieces.specialOf(codes[place]!), place);
      }
    } while (this.#flights && flown < this.#flights.length && this.#fly(this.#flights[flown++]!));
    return this.#blasts ?? NO_BLASTS;
  }

  #setOff(special: Special, place: number): void {
    this.#blast(special.effect, special.area, place);
    this.#launch(special.seeks, place, special, null);
  }

  #blast(effect: string, area: Area | null, centre: number): void {
    this.#begin(effect, centre, null);
    if (area) this.#takeArea(area, centre);
    else this.#takeColor(this.#commonestColor());
  }

  #launch(count: number, from: number, flier: Special, carried: Special | null): void {
    for (let i = 0; i < count; i++) (this.#flights ??= []).push({ from, flier, carried });
  }

  /** Returns whether anything was left to strike. */
  #fly(flight: Flight): boolean {
    const { from, flier, carried } = flight;
    const target = this.#play.hooks!.seek(from, carried && carried.area, this.#random);
    if (target === NOWHERE) return false;
    this.#begin((carried ?? flier).effect, target, flight);
    this.#take(rowOf(target), bitOf(target));
    if (carried) this.#takeArea(carried.area!, target);
    return true;
  }

  #setOffPair(from: number, to: number): void {
    const field = this.#field;
    const { codes, pieces } = field;
    // If only one takes a colour, it is the first. Only then may the second be a plain tile.
    const [first, second] = pieces.isColorBomb(codes[to]!) ? [codes[to]!, codes[from]!] : [codes[from]!, codes[to]!];
    const lead = pieces.specialOf(first);
    const partner = isSpecial(second) ? pieces.specialOf(second) : null;
    const pair = partner && pairOf(lead, partner);
    const takesAll = pieces.isColorBomb(second);
    this.#begin(pair?.effect ?? (lead.area ? 'pair' : takesAll ? 'board' : lead.effect), to, null);
    this.#take(rowOf(from), bitOf(from));
    this.#take(rowOf(to), bitOf(to));
    if (pair?.area) {
      this.#takeArea(pair.area, to);
      this.#launch(pair.seeks, to, lead.pairs.includes(pair) ? lead : partner!, null);
    } else if (lead.area) this.#takeBoth(lead, partner!, to);
    else if (takesAll) for (let row = 0; row < field.rows; row++) this.#take(row, ALL_COLUMNS);
    else {
      const color = canMatch(second) ? colorOf(second) : this.#commonestColor();
      this.#takeColor(color);
      if (partner) this.#spread(color, pair?.spreads ?? [], partner);
    }
  }

  /** Two pictures that no pair names. If only one of the tiles seeks, it carries the other's. */
  #takeBoth(a: Special, b: Special, centre: number): void {
    for (const [tile, other] of [
      [a, b],
      [b, a],
    ] as const) {
      if (tile.seeks === 0 && other.seeks > 0) continue;
      this.#takeArea(tile.area!, centre);
      this.#launch(tile.seeks, centre, tile, other.seeks === 0 ? other : null);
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
        count += countBits(this.#columnsWith(color, row) & ~field.struck[row]!);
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

  #begin(effect: string, centre: number, flight: Flight | null): void {
    // Only a level has effects of its own, and its events say so.
    this.#blasts?.push({ effect: effect as Effect, origin: cellOf(centre), cells: (this.#cells = []) });
    this.#play.reaches?.push({ centre, flight, columns: (this.#reach = zeros(this.#field.rows)) });
  }

  #takeArea(area: Area, centre: number): void {
    const field = this.#field;
    const columns = area.columnsOn(field, centre);
    for (let row = 0; row < field.rows; row++) if (columns[row] !== 0) this.#take(row, columns[row]!);
  }

  #takeColor(color: number): void {
    for (let row = 0; row < this.#field.rows; row++) this.#take(row, this.#columnsWith(color, row));
  }

  #take(row: number, columns: number): void {
    const field = this.#field;
    if (this.#reach) this.#reach[row]! |= columns & field.allColumns;
    field.struckRows |= 1 << row;
    // Plain tiles that nobody is told of are taken all at once.
    if (!this.#cells) field.struck[row]! |= columns & field.coloredIn(row) & ~field.unusual[row]!;
    const left = this.#cells ? field.allColumns : field.unusual[row]!;
    for (let rest = columns & left & ~field.struck[row]!; rest !== 0; rest &= rest - 1) {
      const place = firstPlaceIn(row, rest);
      const code = field.codes[place]!;
      if (isUnusual(code) ? (field.pieces.hitByOf(code) & BY_BLAST) === 0 : !canMatch(code)) continue;
      field.struck[row]! |= bitOf(place);
      this.#cells?.push({ row, col: colOf(place), color: letterOf(field, code) });
      if (isSpecial(code)) this.#triggered.push(place);
    }
  }
}
