import type { Blast } from '../events';
import { NO_BLASTS, setOffSpecials } from './blasts';
import { lowestBit, placeOf } from './codes';
import { settleLines } from './gravity';
import type { Field } from './field';
import { groupRuns } from './groups';
import { findMoves, isCombo } from './moves';
import type { Play, StepListener } from './play';
import { findRuns } from './runs';
import { reshuffle } from './shuffle';
import { breakStones, specialsLeftBy } from './specials';

/** A large board of three colours can cascade almost for ever. On 6 × 9, one move in a hundred reaches 20 steps. */
const MAX_STEPS = 100;
const NOWHERE = -1;

/** Plays a legal swap until the board is at rest, and returns the number of steps. `ensureMove` must follow. */
export function cascade(play: Play, from: number, to: number): number {
  const { field } = play;
  field.swap(from, to);
  findRuns(field);
  playStep(play, from, to);
  let steps = 1;
  for (; findRuns(field); steps++) {
    if (steps === MAX_STEPS && play.refill !== 'none') {
      reshuffle(play, 'cascade-limit');
      break;
    }
    playStep(play, NOWHERE, NOWHERE);
  }
  return steps;
}

/** Shuffles a board that has no move, and returns the number of moves, which the field then lists. */
export function ensureMove(play: Play): number {
  const count = findMoves(play.field);
  if (count > 0 || play.refill === 'none') return count;
  reshuffle(play, 'no-moves');
  return findMoves(play.field);
}

/** Tells the first step of a legal swap, and leaves the tiles as they were. */
export function preview(field: Field, from: number, to: number, onStep: StepListener): void {
  field.swap(from, to);
  findRuns(field);
  const matches = groupRuns(field);
  const blasts = doomBeyondRuns(field, from, to);
  field.swap(from, to);
  onStep(matches, blasts);
}

/** `from` and `to` are the swap's, in a move's first step. */
function playStep(play: Play, from: number, to: number): void {
  const { field, specials, onStep } = play;
  const blasts = doomBeyondRuns(field, from, to);
  if (!specials && !onStep) return settleLines(play, clearDoomed(play));

  const matches = groupRuns(field);
  const left = specials ? specialsLeftBy(field, matches, from, to) : [];
  onStep?.(matches, blasts);
  const lines = clearDoomed(play);
  for (const { place, code } of left) {
    field.fill(place, code);
    field.mayHaveSpecials = true;
    play.tracker?.created(place);
  }
  settleLines(play, lines);
}

/** Dooms the stones that the runs break, and all that special tiles take. */
function doomBeyondRuns(field: Field, from: number, to: number): readonly Blast[] {
  if (field.mayHaveStones) breakStones(field);
  if (!field.mayHaveSpecials) return NO_BLASTS;
  return setOffSpecials(field, from !== NOWHERE && isCombo(field.codes[from]!, field.codes[to]!) ? { from, to } : null);
}

/** Empties the doomed cells, and returns the lines along which tiles must now fall. */
function clearDoomed({ field, gravity, tracker }: Play): number {
  let columns = 0;
  let rows = 0;
  for (let row = 0; row < field.rows; row++) {
    const doomed = field.doomed[row]!;
    if (doomed === 0) continue;
    field.clear(row, doomed);
    for (let rest = doomed; tracker && rest !== 0; rest &= rest - 1) tracker.cleared(placeOf(row, lowestBit(rest)));
    columns |= doomed;
    rows |= 1 << row;
  }
  return gravity === 'up' || gravity === 'down' ? columns : rows;
}
