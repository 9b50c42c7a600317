import type { Shape } from '../model/events';
import {
  bitOf,
  canMatch,
  countBits,
  firstPlaceIn,
  isCovered,
  lowestBit,
  NOWHERE,
  ROW,
  rowOf,
  withColor,
} from './codes';
import type { Field } from './field';
import { firstGroup, nextGroup, type Group } from './groups';
import type { Special } from './pieces';

/** A special tile that a match leaves. */
interface LeftSpecial {
  readonly place: number;
  readonly code: number;
}

export const NO_SPECIALS: readonly LeftSpecial[] = [];

/** Whether the runs that `findRuns` found may hold a match of more than three. Most do not, and need no grouping. */
export function mayLeaveSpecials({ struckRows, inRowRun, inColumnRun, inSquare }: Field): boolean {
  let signs = 0;
  // The columns whose run reaches the row before, the two before, and the three before.
  for (let rest = struckRows, one = 0, two = 0, three = 0; rest !== 0; rest &= rest - 1) {
    const row = lowestBit(rest);
    if (inSquare.length > 0) signs |= inSquare[row]!;
    const across = inRowRun[row]!;
    const down = inColumnRun[row]!;
    signs |= (across & (down | ((across >>> 1) & (across >>> 2) & (across >>> 3)))) | (down & three);
    three = two & down;
    two = one & down;
    one = down;
  }
  return signs !== 0;
}

/** What the matches leave, and where. `from` and `to` are the swap's, in a move's first step. */
export function specialsLeftBy(field: Field, from: number, to: number): readonly LeftSpecial[] {
  let left = NO_SPECIALS;
  for (let group = firstGroup(field); group; group = nextGroup(field)) {
    if (group.count === 3) continue;
    const shape = group.shapeOn(field);
    const special = specialFor(field, group, shape);
    const place = special ? placeFor(field, group, shape, from, to) : NOWHERE;
    if (!special || place === NOWHERE) continue;
    const made = { place, code: canMatch(special.code) ? withColor(special.code, group.color) : special.code };
    left = left.length === 0 ? [made] : [...left, made];
  }
  return left;
}

/** The first that the match fits. */
function specialFor({ pieces: { specials }, inSquare }: Field, group: Group, shape: Shape): Special | null {
  const across = longestAcross(group);
  const down = longestDown(group);
  let squares = 0;
  for (let row = group.top; row < Math.min(group.end, inSquare.length); row++) {
    squares |= inSquare[row]! & group.columns[row]!;
  }
  for (let i = 0; i < specials.length; i++) {
    const wanted = specials[i]!.match;
    if (wanted === null || group.count < wanted.tiles) continue;
    const { run, along, shapes, takesSquares } = wanted;
    if ((along === 'column' || across < run) && (along === 'row' || down < run)) continue;
    if (shapes === undefined || shapes.includes(shape) || (takesSquares && squares !== 0)) return specials[i]!;
  }
  return null;
}

function longestAcross({ columns, top, end }: Group): number {
  let longest = 0;
  for (let row = top; row < end; row++) {
    let length = 0;
    for (let rest = columns[row]!; rest !== 0; rest &= rest >>> 1) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}

function longestDown({ columns, top, end }: Group): number {
  let longest = 0;
  for (let first = top; first + longest < end; first++) {
    let row = first;
    for (let rest = columns[row]!; rest !== 0; rest &= columns[row]!) row++;
    longest = Math.max(longest, row - first);
  }
  return longest;
}

/** Where it is due; but if that is covered, the match's first cell that is not. */
function placeFor(field: Field, group: Group, shape: Shape, from: number, to: number): number {
  const due = holds(group, to) ? to : holds(group, from) ? from : centreOf(field, group, shape);
  if (!isCovered(field.codes[due]!)) return due;
  for (let row = group.top; row < group.end; row++) {
    const free = group.columns[row]! & ~field.unusualIn(row, isCovered);
    if (free !== 0) return firstPlaceIn(row, free);
  }
  return NOWHERE;
}

function holds({ columns }: Group, place: number): boolean {
  return place !== NOWHERE && (columns[rowOf(place)]! & bitOf(place)) !== 0;
}

/** The first crossing, else the middle of a lone run, else the first cell. */
function centreOf({ inRowRun, inColumnRun }: Field, { columns, top, end }: Group, shape: Shape): number {
  let first = NOWHERE;
  let length = 0;
  for (let row = top; row < end; row++) {
    const crossings = columns[row]! & inRowRun[row]! & inColumnRun[row]!;
    if (crossings !== 0) return firstPlaceIn(row, crossings);
    const inRun = columns[row]! & (inRowRun[row]! | inColumnRun[row]!);
    if (first === NOWHERE && inRun !== 0) first = firstPlaceIn(row, inRun);
    length += countBits(inRun);
  }
  if (shape !== 'line') return firstPlaceIn(top, columns[top]!);
  return first + ((length - 1) >> 1) * (inRowRun[rowOf(first)]! & bitOf(first) ? 1 : ROW);
}
