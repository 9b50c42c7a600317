// An action and its steps, for plain games and levels alike.
import type { Blast } from '../events';
import { NO_BLASTS, setOffBlasts } from './blasts';
import { bitOf, colorOf, firstPlaceIn, isLoose, NOWHERE, rowOf } from './codes';
import type { Field } from './field';
import { settlePaths } from './gravity';
import { groupRuns } from './groups';
import { findMoves } from './moves';
import { BY_ANY_MATCH, BY_BLAST, byMatchOf } from './pieces';
import { MAX_STEPS, type Play, type StepListener } from './play';
import { findRuns, findRunsOfSwap } from './runs';
import { reshuffle } from './shuffle';
import { mayLeaveSpecials, NO_SPECIALS, specialsLeftBy } from './specials';

export const NO_PLACES: readonly number[] = [];

/** Plays a legal swap, or a tap if the places are one. Returns the number of steps. `ensureMove` must follow. */
export function playMove(play: Play, from: number, to: number): number {
  play.hooks?.beginAction(true);
  if (from === to) cascade(play, NOWHERE, NOWHERE, [from]);
  else cascade(play, from, to, NO_PLACES);
  play.hooks?.endAction(true);
  return play.step;
}

/** Plays a swap, a blow to some places, or neither, at no cost in moves. `ensureMove` must follow. */
export function playFree(play: Play, from: number, to: number, struck = NO_PLACES): void {
  play.hooks?.beginAction(false);
  cascade(play, from, to, struck);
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
function cascade(play: Play, from: number, to: number, struck: readonly number[]): void {
  const { field, rules } = play;
  if (from === NOWHERE) findRuns(field);
  else {
    // A fixed piece that is swapped may leave a tile hanging.
    if (!isLoose(field.codes[from]!) || !isLoose(field.codes[to]!)) field.mayHaveGaps = true;
    swapAndFindRuns(play, from, to);
  }
  play.step = 0;
  play.mayHaveRuns = true;
  playStep(play, from, to, struck);
  while (findRuns(field) || play.waiting) {
    if (play.step === MAX_STEPS && rules.limitsSteps) return cutShort(play);
    playStep(play, NOWHERE, NOWHERE, NO_PLACES);
  }
  play.mayHaveRuns = false;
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

function playStep(play: Play, from: number, to: number, struck: readonly number[]): void {
  const { field, onStep, recorder, hooks } = play;
  play.step++;
  const isTold = onStep !== null || recorder !== null;
  const blasts = doomBeyondRuns(play, from, to, struck, isTold);
  const isRewarded = play.rules.specials && mayLeaveSpecials(field);
  let left = NO_SPECIALS;
  if (isRewarded || isTold) {
    const matches = groupRuns(field);
    if (isRewarded) left = specialsLeftBy(field, matches, from, to);
    onStep?.(matches, blasts);
    recorder?.beginStep(play.step, matches, blasts, play.reaches!);
  }
  hooks?.strike();
  clearDoomed(play);
  for (let i = 0; i < left.length; i++) {
    field.fill(left[i]!.place, left[i]!.code);
    recorder?.made('create', left[i]!.place);
  }
  hooks?.endStrike();
  settlePaths(play);
}

/** Makes a legal swap, or a tap if the places are one, and dooms all that its first step strikes. Swap back afterwards. */
export function tryMove(play: Play, from: number, to: number, isTold: boolean): readonly Blast[] {
  swapAndFindRuns(play, from, to);
  return from === to
    ? doomBeyondRuns(play, NOWHERE, NOWHERE, [from], isTold)
    : doomBeyondRuns(play, from, to, NO_PLACES, isTold);
}

/** Tells the first step of a move, and leaves the tiles as they were. */
export function preview(play: Play, from: number, to: number, onStep: StepListener): void {
  const blasts = tryMove(play, from, to, true);
  const matches = groupRuns(play.field);
  play.field.swap(from, to);
  onStep(matches, blasts);
}

/**
 * Comes straight after `findRuns`, and dooms all else that the step strikes and can harm. The blasts are listed only if
 * `isTold`.
 */
function doomBeyondRuns(
  play: Play,
  from: number,
  to: number,
  struck: readonly number[],
  isTold: boolean,
): readonly Blast[] {
  const { field, reaches } = play;
  if (reaches !== null && reaches.length > 0) play.reaches = [];
  if (field.mayHaveObstacles) doomBesideRuns(field);
  for (let i = 0; i < struck.length; i++) {
    const place = struck[i]!;
    if (field.pieces.hitByOf(field.codes[place]!) & BY_BLAST) field.doomed[rowOf(place)]! |= bitOf(place);
  }
  return field.mayHaveSpecials || play.waiting ? setOffBlasts(play, from, to, isTold) : NO_BLASTS;
}

/** The pieces and covers that share a side with a matched tile, if such a match harms them. */
function doomBesideRuns(field: Field): void {
  const { rows, codes, doomed, unusual, specials, pieces } = field;
  for (let row = 0, above = 0; row < rows; row++) {
    const matched = doomed[row]!;
    const beside = above | (matched << 1) | (matched >>> 1) | (row + 1 < rows ? doomed[row + 1]! : 0);
    for (let rest = beside & unusual[row]! & ~specials[row]!; rest !== 0; rest &= rest - 1) {
      const place = firstPlaceIn(row, rest);
      const colors = pieces.hitByOf(codes[place]!) & BY_ANY_MATCH;
      if (colors === BY_ANY_MATCH || (colors !== 0 && colors & colorsMatchedBeside(field, place))) {
        doomed[row]! |= rest & -rest;
      }
    }
    above = matched;
  }
}

function colorsMatchedBeside(field: Field, place: number): number {
  const { inRowRun, inColumnRun, palette, codes } = field;
  let colors = 0;
  for (const each of field.neighbours(place)) {
    const isMatched = (inRowRun[rowOf(each)]! | inColumnRun[rowOf(each)]!) & bitOf(each);
    if (isMatched) colors |= byMatchOf(palette[colorOf(codes[each]!)]!);
  }
  return colors;
}

function clearDoomed({ field, rules, recorder }: Play): void {
  for (let row = 0; row < field.rows; row++) {
    const columns = field.doomed[row]!;
    if (columns === 0) continue;
    for (let rest = columns; recorder && rest !== 0; rest &= rest - 1) recorder.removed(firstPlaceIn(row, rest));
    field.clear(row, columns, rules.paths);
  }
}
