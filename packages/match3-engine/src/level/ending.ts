// What follows the last step of an action in a level, and how a level ends.
import { cellOf, countOf, firstPlaceIn, isCovered, withCount } from '../field/codes';
import { runBelts } from './belts';
import { playFinale } from './free-specials';
import type { EndReason } from './level-events';
import type { LevelPlay } from './level-play';
import type { Spreader } from './plan';
import { indexOfPiece } from './things';

export function endAction(state: LevelPlay, costsMove: boolean): void {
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
  if (compiled.hasCountdowns && countDown(state)) end(state, 'countdown');
  else if (state.movesLeft === 0 && compiled.countsMoves) end(state, 'moves');
}

/** The clock keeps millionths of a second, so that ten tenths make exactly one. */
export function passTime(state: LevelPlay, seconds: number): void {
  state.secondsLeft = Math.max(0, Math.round((state.secondsLeft - seconds) * 1e6) / 1e6);
  if (state.secondsLeft === 0) end(state, 'time');
}

export function end(state: LevelPlay, reason: EndReason): void {
  state.status = reason === 'goals' ? 'won' : 'lost';
  state.endReason = reason;
}

function isWon(state: LevelPlay): boolean {
  const { goals, entities } = state.compiled;
  for (let i = 0; i < goals.length; i++) {
    const goal = goals[i]!;
    const isOnBoard = goal.verb === 'clear' || goal.verb === 'cover';
    if (isOnBoard ? entities.all.isAnyIn(state.layerGrid, goal.entity) : goal.leftIn(state) > 0) return false;
  }
  return goals.length > 0;
}

function win(state: LevelPlay): void {
  const { compiled, movesLeft: moves } = state;
  end(state, 'goals');
  const seconds = Math.ceil(state.secondsLeft);
  const unspent = compiled.finale.length > 0 && !state.isImagined ? playFinale(state) : 0;
  const points = moves * compiled.points.moveLeft + seconds * compiled.points.secondLeft + unspent;
  state.score += points;
  if (points > 0) state.play.recorder?.emit({ type: 'bonus', moves, ...(seconds > 0 && { seconds }), points });
}

function spread(state: LevelPlay, { isSource, grows }: Spreader): void {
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
function countDown({ field, play: { recorder } }: LevelPlay): boolean {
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
