import type { Blast } from '../events';
import { NO_BLASTS, setOffSpecials } from './blasts';
import { bitOf, canBeStruck, firstPlaceIn, NOWHERE, rowOf, takesHits } from './codes';
import type { Field } from './field';
import { settlePaths } from './gravity';
import { groupRuns } from './groups';
import { findMoves } from './moves';
import type { Play, StepListener } from './play';
import { findRuns } from './runs';
import { reshuffle } from './shuffle';
import { mayLeaveSpecials, NO_SPECIALS, specialsLeftBy } from './specials';

/** A large board of three colours can cascade almost for ever. On 6 × 9, one move in a hundred reaches 20 steps. */
const MAX_STEPS = 100;
export const NO_PLACES: readonly number[] = [];

/**
 * Swaps two places, unless they are `NOWHERE`, and strikes some others as a blast would. Plays on until the board is at
 * rest, and returns the number of steps. The board may then have no move.
 */
export function cascade(play: Play, from: number, to: number, struck = NO_PLACES): number {
  const { field } = play;
  if (from !== NOWHERE) field.swap(from, to);
  findRuns(field);
  playStep(play, from, to, struck);
  let steps = 1;
  for (; findRuns(field); steps++) {
    if (steps === MAX_STEPS && play.rules.refill !== 'none') {
      if (play.hooks) play.hooks.endCascade();
      else reshuffle(play, 'cascade-limit');
      break;
    }
    playStep(play, NOWHERE, NOWHERE, NO_PLACES);
  }
  return steps;
}

/** Shuffles a board that has no move, and returns the number of moves, which the field then lists. */
export function ensureMove(play: Play): number {
  const count = findMoves(play.field);
  if (count > 0 || play.rules.refill === 'none') return count;
  reshuffle(play, 'no-moves');
  return findMoves(play.field);
}

/** Tells the first step of a legal swap, or of a tap if the places are one, and leaves the tiles as they were. */
export function preview(field: Field, from: number, to: number, onStep: StepListener): void {
  field.swap(from, to);
  findRuns(field);
  const matches = groupRuns(field);
  const blasts =
    from === to
      ? doomBeyondRuns(field, NOWHERE, NOWHERE, [from], true)
      : doomBeyondRuns(field, from, to, NO_PLACES, true);
  field.swap(from, to);
  onStep(matches, blasts);
}

function playStep(play: Play, from: number, to: number, struck: readonly number[]): void {
  const { field, onStep } = play;
  const blasts = doomBeyondRuns(field, from, to, struck, onStep !== null);
  const isRewarded = play.rules.specials && mayLeaveSpecials(field);
  let left = NO_SPECIALS;
  if (isRewarded || onStep) {
    const matches = groupRuns(field);
    if (isRewarded) left = specialsLeftBy(field, matches, from, to);
    onStep?.(matches, blasts);
  }
  play.hooks?.beginStep();
  clearDoomed(play);
  for (let i = 0; i < left.length; i++) {
    field.fill(left[i]!.place, left[i]!.code);
    play.tracker?.created(left[i]!.place);
  }
  settlePaths(play);
}

/** Comes straight after `findRuns`, and dooms all else that the step strikes. The blasts are listed only if `isTold`. */
export function doomBeyondRuns(
  field: Field,
  from: number,
  to: number,
  struck: readonly number[],
  isTold: boolean,
): readonly Blast[] {
  if (field.mayHaveStuck) doomBesideRuns(field);
  for (let i = 0; i < struck.length; i++) {
    const place = struck[i]!;
    if (canBeStruck(field.codes[place]!)) field.doomed[rowOf(place)]! |= bitOf(place);
  }
  return field.mayHaveSpecials ? setOffSpecials(field, from, to, isTold) : NO_BLASTS;
}

/** The pieces that take hits and share a side with a matched tile. */
function doomBesideRuns({ rows, codes, doomed, stuck }: Field): void {
  for (let row = 0, above = 0; row < rows; row++) {
    const matched = doomed[row]!;
    const beside = above | (matched << 1) | (matched >>> 1) | (row + 1 < rows ? doomed[row + 1]! : 0);
    for (let rest = beside & stuck[row]!; rest !== 0; rest &= rest - 1) {
      if (takesHits(codes[firstPlaceIn(row, rest)]!)) doomed[row]! |= rest & -rest;
    }
    above = matched;
  }
}

function clearDoomed({ field, rules, tracker, hooks }: Play): void {
  for (let row = 0; row < field.rows; row++) {
    let columns = field.doomed[row]!;
    if (columns === 0) continue;
    if (hooks) columns = hooks.strike(row, columns);
    for (let rest = columns; tracker && rest !== 0; rest &= rest - 1) {
      const place = firstPlaceIn(row, rest);
      tracker.cleared(place, takesHits(field.codes[place]!));
    }
    field.clear(row, columns, rules.paths);
  }
}
