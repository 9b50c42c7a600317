import type { Blast } from '../events';
import { lowestBit, placeOf } from './codes';
import { settleLines } from './gravity';
import { groupRuns, toMatch } from './groups';
import { findMoves, isCombo } from './moves';
import type { Play } from './play';
import { findRuns } from './runs';
import { reshuffle } from './shuffle';
import { breakStones, setOffSpecials, specialLeftBy } from './specials';

/** A large board of three colours can cascade almost for ever. On 6 × 9, one move in a hundred reaches 20 steps. */
const MAX_STEPS = 100;
const NO_BLASTS: readonly Blast[] = Object.freeze([]);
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

/** `from` and `to` are the swap's, in a move's first step. */
function playStep(play: Play, from: number, to: number): void {
  const { field, specials, onStep } = play;
  if (field.mayHaveStones) breakStones(field);
  if (!specials && !onStep) return settleLines(play, clearDoomed(play));

  const groups = groupRuns(field);
  const combo = from !== NOWHERE && isCombo(field.codes[from]!, field.codes[to]!) ? { from, to } : null;
  const blasts = field.mayHaveSpecials ? setOffSpecials(field, combo) : NO_BLASTS;
  onStep?.(
    groups.map((group) => toMatch(field, group)),
    blasts,
  );

  const left = specials ? groups.map((group) => specialLeftBy(field, group)) : [];
  const lines = clearDoomed(play);
  left.forEach((code, i) => {
    if (code === null) return;
    const { places, heart } = groups[i]!;
    const place = places.includes(to) ? to : places.includes(from) ? from : heart;
    field.put(place, code);
    field.mayHaveSpecials = true;
    play.tracker?.created(place);
  });
  settleLines(play, lines);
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
