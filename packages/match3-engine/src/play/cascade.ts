// An action and its steps, for plain games and levels alike.
import { Random } from '@campus/random';
import { bitOf, colorOf, firstPlaceIn, isLoose, lowestBit, NOWHERE, rowOf } from '../field/codes';
import type { Field } from '../field/field';
import { groupRuns } from '../field/groups';
import { findMoves } from '../field/moves';
import { BY_ANY_MATCH, BY_BLAST, byMatchOf } from '../field/pieces';
import { findRuns, findRunsOfSwap } from '../field/runs';
import { mayLeaveSpecials, NO_SPECIALS, specialsLeftBy } from '../field/specials';
import type { Blast } from '../model/events';
import { NO_BLASTS, setOffBlasts } from './blasts';
import { settlePaths } from './gravity';
import { MAX_STEPS, type Play, type StepListener } from './play';
import { reshuffle } from './shuffle';

export const NO_PLACES: readonly number[] = [];

/** Plays a legal swap, or a tap if the places are one. Returns the number of steps. `ensureMove` must follow. */
export function playMove(play: Play, from: number, to: number): number {
  play.hooks?.beginAction(true);
  if (from === to) cascade(play, NOWHERE, NOWHERE, [from]);
  else cascade(play, from, to, NO_PLACES);
  play.hooks?.endAction(true);
  return play.step;
}

/** Plays a swap, a strike on some places, or neither, at no cost in moves. `ensureMove` must follow. */
export function playFree(play: Play, from: number, to: number, targets = NO_PLACES): void {
  play.hooks?.beginAction(false);
  cascade(play, from, to, targets);
  play.hooks?.endAction(false);
}

/** Shuffles a board that has no move, and returns the number of swaps, which the field then lists; -1 if play is over. */
export function ensureMove(play: Play): number {
  if (play.hooks) return play.hooks.ensureMove();
  const count = findMoves(play.field);
  if (count > 0 || play.rules.refill === 'none') return count;
  reshuffle(play, 'no-moves');
  return findMoves(play.field);
}

/** Swaps two places, unless they are `NOWHERE`, strikes some others as a blast would, and plays on to rest. */
function cascade(play: Play, from: number, to: number, targets: readonly number[]): void {
  const { field } = play;
  if (from === NOWHERE) findRuns(field);
  else {
    // A fixed piece that is swapped may leave a tile hanging.
    if (!isLoose(field.codes[from]!) || !isLoose(field.codes[to]!)) field.mayHaveGaps = true;
    swapAndFindRuns(play, from, to);
  }
  play.step = 0;
  playSteps(play, from, to, targets);
}

/** Goes on with an action whose board has changed: one step that strikes these places, and more until it is at rest. */
export function playOn(play: Play, targets = NO_PLACES): void {
  findRuns(play.field);
  if (!isAtLimit(play)) return playSteps(play, NOWHERE, NOWHERE, targets);
  play.mayHaveRuns = true;
  settlePaths(play);
  cutShort(play);
}

function playSteps(play: Play, from: number, to: number, targets: readonly number[]): void {
  play.mayHaveRuns = true;
  playStep(play, from, to, targets);
  while (findRuns(play.field) || play.waiting) {
    if (isAtLimit(play)) return cutShort(play);
    playStep(play, NOWHERE, NOWHERE, NO_PLACES);
  }
  play.mayHaveRuns = false;
}

export function isAtLimit({ step, rules }: Play): boolean {
  return step >= MAX_STEPS && rules.limitsSteps;
}

function swapAndFindRuns({ field, mayHaveRuns }: Play, from: number, to: number): void {
  field.swap(from, to);
  if (mayHaveRuns) findRuns(field);
  else findRunsOfSwap(field, from, to);
}

function cutShort(play: Play): void {
  play.waiting = null;
  if (play.rules.refill === 'none' || !findRuns(play.field)) return;
  if (play.hooks) play.hooks.endCascade();
  else reshuffle(play, 'cascade-limit');
}

function playStep(play: Play, from: number, to: number, targets: readonly number[]): void {
  const { field, onStep, recorder, hooks } = play;
  play.step++;
  const isListed = onStep !== null || recorder !== null;
  const blasts = strikeBeyondRuns(play, from, to, targets, isListed, play.random);
  const left = play.rules.specials && mayLeaveSpecials(field) ? specialsLeftBy(field, from, to) : NO_SPECIALS;
  if (isListed) {
    const matches = groupRuns(field, play.quickMatch);
    if (onStep?.(matches, blasts) === 'enough') play.onStep = null;
    recorder?.beginStep(play.step, matches, blasts, play.reaches!);
  }
  if (play.quickFall) return play.quickFall(play);
  hooks?.applyDamage();
  removeStruck(play);
  for (let i = 0; i < left.length; i++) {
    field.fill(left[i]!.place, left[i]!.code);
    recorder?.made('create', left[i]!.place);
  }
  hooks?.afterDamage();
  settlePaths(play);
}

/**
 * Makes a legal swap, or a tap if the places are one, and marks all that its first step strikes. Swap back afterwards. With
 * a generator the blasts are listed, and flights end where they will; without, at the first of equal cells.
 */
export function tryMove(play: Play, from: number, to: number, random: Random | null): readonly Blast[] {
  swapAndFindRuns(play, from, to);
  return from === to
    ? strikeBeyondRuns(play, NOWHERE, NOWHERE, [from], random !== null, random)
    : strikeBeyondRuns(play, from, to, NO_PLACES, random !== null, random);
}

/** Tells the first step of a move, and leaves the tiles and the generator as they were. */
export function preview(play: Play, from: number, to: number, onStep: StepListener): void {
  const luck = play.field.pieces.hasSeekers ? new Random(play.random.state) : play.random;
  const blasts = tryMove(play, from, to, luck);
  const matches = groupRuns(play.field, play.quickMatch);
  play.field.swap(from, to);
  onStep(matches, blasts);
}

/**
 * Comes straight after `findRuns`, and marks all else that the step strikes and can harm. The blasts are listed only if
 * `isListed`.
 */
function strikeBeyondRuns(
  play: Play,
  from: number,
  to: number,
  targets: readonly number[],
  isListed: boolean,
  random: Random | null,
): readonly Blast[] {
  const { field, reaches } = play;
  if (reaches !== null && reaches.length > 0) play.reaches = [];
  if (field.mayHaveObstacles) strikeBesideRuns(field);
  for (let i = 0; i < targets.length; i++) {
    const place = targets[i]!;
    if (field.pieces.hitByOf(field.codes[place]!) & BY_BLAST) field.strike(rowOf(place), bitOf(place));
  }
  return field.mayHaveSpecials || play.waiting ? setOffBlasts(play, from, to, isListed, random) : NO_BLASTS;
}

/** The pieces and covers that share a side with a matched tile, if such a match harms them. */
function strikeBesideRuns(field: Field): void {
  const { rows, struck, struckRows, unusual, specials } = field;
  const near = (struckRows | (struckRows << 1) | (struckRows >>> 1)) & (-1 >>> (32 - rows));
  // The row before a gap has no match, as the one in the gap has none.
  for (let nearRows = near, above = 0; nearRows !== 0; nearRows &= nearRows - 1) {
    const row = lowestBit(nearRows);
    const matched = struck[row]!;
    const beside = field.columnsBeside(row, above, matched, row + 1 < rows ? struck[row + 1]! : 0);
    const touched = beside & unusual[row]! & ~specials[row]!;
    if (touched !== 0) strikeTouched(field, row, touched);
    above = matched;
  }
}

function strikeTouched(field: Field, row: number, columns: number): void {
  for (let rest = columns; rest !== 0; rest &= rest - 1) {
    const place = firstPlaceIn(row, rest);
    const colors = field.pieces.hitByOf(field.codes[place]!) & BY_ANY_MATCH;
    if (colors === BY_ANY_MATCH || (colors !== 0 && colors & colorsMatchedBeside(field, place))) {
      field.strike(row, rest & -rest);
    }
  }
}

function colorsMatchedBeside(field: Field, place: number): number {
  const { palette, codes } = field;
  let colors = 0;
  for (const each of field.neighbours(place)) {
    const isMatched = field.matchedIn(rowOf(each)) & bitOf(each);
    if (isMatched) colors |= byMatchOf(palette[colorOf(codes[each]!)]!);
  }
  return colors;
}

function removeStruck({ field, rules, recorder }: Play): void {
  for (let rows = field.struckRows; rows !== 0; rows &= rows - 1) {
    const row = lowestBit(rows);
    const columns = field.struck[row]!;
    for (let rest = columns; recorder && rest !== 0; rest &= rest - 1) recorder.removed(firstPlaceIn(row, rest));
    field.clear(row, columns, rules.paths);
  }
}
