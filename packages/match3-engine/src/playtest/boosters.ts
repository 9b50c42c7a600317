// When a bot spends a booster: where it does far more than any move, or to finish the level. It does not look at the moves left.
import { cellOf, isFreeTile, isSwappable } from '../field/codes';
import type { Field } from '../field/field';
import { findMoves, fromOf, packMove, toOf, unpackMove } from '../field/moves';
import { BY_BLAST } from '../field/pieces';
import type { Action } from '../level/actions';
import type { Boosters } from '../level/level';
import type { LevelPlay } from '../level/level-play';
import { canShuffle } from '../level/shuffles';
import type { MoveScorer } from './judge';

/** Of a goal's smallest share. What only prepares a goal is worth less. */
const PROGRESS = 0.9;
/** How many times the best move's worth a booster must have, unless it finishes the level. */
const GAIN = 2;

/** Each as a tap, which the scorer weighs as a strike on its cell. */
const hammersOn = (field: Field): number[] =>
  field.placesWhere((code) => (field.pieces.hitByOf(code) & BY_BLAST) !== 0).map((place) => packMove(place, place));

function swapsOn(field: Field): number[] {
  const { codes, pieces } = field;
  const takes = (a: number, b: number): boolean => !pieces.isColorBomb(codes[a]!) || isFreeTile(codes[b]!);
  return field.placesWhere(isSwappable).flatMap((from) =>
    field
      .neighbours(from)
      .filter((to) => to > from && isSwappable(codes[to]!) && !field.hasWallBetween(from, to))
      .filter((to) => takes(from, to) && takes(to, from))
      .map((to) => packMove(from, to)),
  );
}

/** What is left of the goals, on the scorer's scale, where each is worth 1 at the start. */
function workLeft(state: LevelPlay): number {
  const { goals, entities, layerGrid } = state.compiled;
  return goals.reduce((sum, goal) => {
    const whole = 'count' in goal ? goal.count : entities.all.countIn(layerGrid, goal.entity) || 1;
    return sum + goal.leftIn(state) / whole;
  }, 0);
}

export function chooseBooster(state: LevelPlay, stock: Boosters, scorer: MoveScorer): Action | null {
  if (stock.hammer + stock.swap + stock.shuffle === 0) return null;
  const booster = bestBooster(state, stock, scorer);
  findMoves(state.field);
  return booster;
}

function bestBooster(state: LevelPlay, stock: Boosters, scorer: MoveScorer): Action | null {
  const { field } = state;
  const least = PROGRESS * scorer.smallestShare;
  findMoves(field);
  const ofMove = scorer.worthOfBest(state);
  const tries = [...(stock.hammer > 0 ? hammersOn(field) : []), ...(stock.swap > 0 ? swapsOn(field) : [])];
  const worths = scorer.weighAll(state, tries);
  const worth = Math.max(0, ...worths);
  if (worth < least) return ofMove < least && stock.shuffle > 0 && canShuffle(state.play) ? { type: 'shuffle' } : null;
  const finishes = ofMove + (stock.hammer + stock.swap) * worth >= workLeft(state);
  if (worth < GAIN * ofMove && !finishes) return null;
  const best = tries[worths.indexOf(worth)]!;
  return fromOf(best) === toOf(best)
    ? { type: 'hammer', cell: cellOf(fromOf(best)) }
    : { type: 'free-swap', ...unpackMove(best) };
}
