// What follows the last step of an action in a level, and how a level ends.
import { cellOf, countOf, coverOf, firstPlaceIn, isCovered, isPiece, isSpecial, withCount } from '../../field/codes';
import { isAtLimit, NO_PLACES, playOn } from '../../play/cascade';
import { MAX_STEPS, type Play } from '../../play/play';
import { makeSpecial, plainPlaces } from '../compile/deal';
import { indexOfPiece } from '../compile/entities';
import type { Spreader } from '../compile/read-mechanics';
import type { EndReason } from './events';
import type { LevelState } from './state';

export function endAction(state: LevelState, costsMove: boolean): void {
  const { compiled } = state;
  state.play.recorder?.flush();
  if (isWon(state)) return win(state);
  if (!costsMove) return;
  if (compiled.belts.size > 0) {
    runBelts(state.play, compiled.belts);
    state.play.recorder?.flush();
    if (isWon(state)) return win(state);
  }
  for (let i = 0; i < compiled.spreaders.length; i++) spread(state, compiled.spreaders[i]!);
  if (compiled.hasCountdowns && countDown(state)) endAttempt(state, 'countdown');
  else if (state.movesLeft === 0 && compiled.countsMoves) endAttempt(state, 'moves');
}

/** The clock keeps millionths of a second, so that ten tenths make exactly one. */
export function passTime(state: LevelState, seconds: number): void {
  state.secondsLeft = Math.max(0, Math.round((state.secondsLeft - seconds) * 1e6) / 1e6);
  if (state.secondsLeft === 0) endAttempt(state, 'time');
}

export function endAttempt(state: LevelState, reason: EndReason): void {
  state.status = reason === 'goals' ? 'won' : 'lost';
  state.endReason = reason;
}

function isWon(state: LevelState): boolean {
  const { goals, entities } = state.compiled;
  for (let i = 0; i < goals.length; i++) {
    const goal = goals[i]!;
    const isOnBoard = goal.verb === 'clear' || goal.verb === 'cover';
    if (isOnBoard ? entities.all.isAnyIn(state.layerGrid, goal.entity) : goal.leftIn(state) > 0) return false;
  }
  return goals.length > 0;
}

function win(state: LevelState): void {
  const { compiled, movesLeft: moves } = state;
  endAttempt(state, 'goals');
  const seconds = Math.ceil(state.secondsLeft);
  const unspent = compiled.finale.length > 0 && !state.isImagined ? playFinale(state) : 0;
  const points = moves * compiled.points.moveLeft + seconds * compiled.points.secondLeft + unspent;
  state.score += points;
  if (points > 0) state.play.recorder?.emit({ type: 'bonus', moves, ...(seconds > 0 && { seconds }), points });
}

/**
 * Sets off the special tiles on the board, and then a new one for each move left. One goes after another, so that a further
 * move can only add to the score. Returns the points for the moves that found no tile or no step left, which each earn the
 * mean of those that did.
 */
function playFinale(state: LevelState): number {
  const { play, field, compiled, movesLeft } = state;
  const { recorder } = play;
  recorder?.emit({ type: 'finale', moves: movesLeft });
  const standing = play.step < MAX_STEPS ? field.placesWhere(isSpecial) : NO_PLACES;
  if (standing.length > 0) playOn(play, standing);

  const before = state.score;
  let spent = 0;
  for (; spent < movesLeft && play.step < MAX_STEPS; spent++) {
    const places = plainPlaces(field);
    if (places.length === 0) break;
    recorder?.flush();
    const place = makeSpecial(play, places, compiled.finale[spent % compiled.finale.length]!);
    if (recorder) {
      const [left, replaced] = [movesLeft - spent - 1, recorder.take(place)];
      recorder.emit({ type: 'convert', left, replaced, tile: recorder.make(place), cell: cellOf(place) });
    }
    playOn(play, [place]);
  }
  recorder?.flush();
  return spent === 0 ? 0 : (movesLeft - spent) * Math.floor((state.score - before) / spent);
}

/** Moves on all that the belts hold, and goes on with the action's steps. */
function runBelts(play: Play, belts: ReadonlyMap<number, number>): void {
  const { field, recorder } = play;
  const loads = Array.from(belts, ([from, to]) => ({ from, to, code: field.codes[from]! }));
  for (const { to, code } of loads) field.put(to, code);
  field.mayHaveGaps = true;
  if (!recorder) return playOn(play);

  const lifted = loads.filter(({ code }) => isPiece(code)).map((load) => ({ ...load, tile: recorder.take(load.from) }));
  const tiles = lifted.map(({ tile, from, to, code }) => {
    recorder.put(to, tile);
    const cover = coverOf(code) !== 0 && { cover: field.pieces.layers[coverOf(code)]!.name };
    return { tile, from: cellOf(from), to: cellOf(to), ...cover };
  });
  recorder.emit({ type: 'belt', step: play.step + Number(!isAtLimit(play)), tiles });
  playOn(play);
}

function spread(state: LevelState, { isSource, grows }: Spreader): void {
  if (state.broken.includes(indexOfPiece(grows))) return;
  const { field, play } = state;
  let candidates: number[] | undefined;
  for (let row = 0, above = 0, here = field.unusualIn(0, isSource); row < field.rows; row++) {
    const below = row + 1 < field.rows ? field.unusualIn(row + 1, isSource) : 0;
    const beside = field.columnsBeside(row, above, here, below);
    for (let rest = beside && beside & field.coloredIn(row) & ~field.unusual[row]!; rest !== 0; rest &= rest - 1) {
      (candidates ??= []).push(firstPlaceIn(row, rest));
    }
    above = here;
    here = below;
  }
  if (!candidates) return;
  const place = candidates[play.random.below(candidates.length)]!;
  field.put(place, grows);
  const { recorder } = play;
  if (!recorder) return;
  const from = cellOf(field.neighbours(place).find((each) => isSource(field.codes[each]!))!);
  const replaced = recorder.take(place);
  recorder.emit({ type: 'spread', from, replaced, tile: recorder.make(place), cell: cellOf(place) });
}

/** Returns whether one has reached 0. */
function countDown({ field, play: { recorder } }: LevelState): boolean {
  const isTicking = (code: number): boolean => field.pieces.typeOf(code).counter === 'countdown' && !isCovered(code);
  const tiles: object[] = [];
  let hasRunOut = false;
  for (let row = 0; row < field.rows; row++) {
    for (let rest = field.unusualIn(row, isTicking); rest !== 0; rest &= rest - 1) {
      const place = firstPlaceIn(row, rest);
      const left = Math.max(0, countOf(field.codes[place]!) - 1);
      field.put(place, withCount(field.codes[place]!, left));
      if (recorder) tiles.push(recorder.renew(place));
      hasRunOut ||= left === 0;
    }
  }
  if (tiles.length > 0) recorder?.emit({ type: 'countdown', tiles });
  return hasRunOut;
}
