// The stars that a playtest suggests. A level ends at its goal, so a slow win has more moves in which to score, and a weak
// player wins mostly by lucky cascades, which score well. Unless the moves left outweigh both, stars would reward slow play.
import { grouped } from '@campus/input';
import { percentile, type Histogram } from '@campus/statistics';
import { MAX_POINTS, MOVE_LEFT_POINTS } from '../level/level';
import { leading, type Playtest } from './report';

/** Standard deviations of the points that wins played for, which the moves left of an average win must be worth. */
const LUCK = 2.5;
/** Advice leaves room, so that it holds for another seed too. */
const ROOM = 1.5;

type Counts = Pick<Playtest, 'level' | 'wins' | 'budgets' | 'winningScores' | 'scoreTimesMovesLeft'>;

export function starsFor(counts: Counts): Pick<Playtest, 'suggestedStars' | 'suggestedMoveLeft' | 'starsAdvice'> {
  const { level, wins, winningScores } = counts;
  const { moveLeft } = level.scoring;
  const needed = wins === 0 || level.moves === 1 ? 0 : leastMoveLeft(counts);
  if (moveLeft > 0 && moveLeft >= needed) {
    const reachedFrom = (percent: number): number => leading(percentile(winningScores.histogram, percent)!, 3);
    const suggestedStars = wins === 0 ? null : ([reachedFrom(50), reachedFrom(80)] as const);
    return { suggestedStars, suggestedMoveLeft: null, starsAdvice: null };
  }
  const advised = MOVE_LEFT_POINTS * Math.max(1, Math.ceil((ROOM * needed) / MOVE_LEFT_POINTS));
  const cause = moveLeft === 0 ? 'Moves left earn no points' : `A move left earns only ${grouped(moveLeft)}`;
  const cure = needed <= MAX_POINTS ? '' : ', and lower the other points';
  const suggestedMoveLeft = Math.min(MAX_POINTS, advised);
  return {
    suggestedStars: null,
    suggestedMoveLeft,
    starsAdvice: `${cause}, so stars would reward slow play. Set scoring.moveLeft to ${suggestedMoveLeft}${cure}.`,
  };
}

/** The points for a move left at which the moves left vary a win's score more than its play does, and outweigh its luck. */
function leastMoveLeft({ level, wins, budgets, winningScores, scoreTimesMovesLeft }: Counts): number {
  const { moveLeft } = level.scoring;
  const score = momentsOf(winningScores.histogram, wins);
  const left = momentsOf(
    budgets.map((budget, i) => [level.moves - budget.moves, budget.wins - (budgets[i - 1]?.wins ?? 0)]),
    wins,
  );
  const covariance = scoreTimesMovesLeft / wins - score.mean * left.mean;
  // Of the score less its points for moves left.
  const deviation = Math.sqrt(Math.max(0, score.variance - 2 * moveLeft * covariance + moveLeft ** 2 * left.variance));
  return deviation * Math.max(1 / Math.max(1, Math.sqrt(left.variance)), LUCK / Math.max(1, left.mean));
}

function momentsOf(histogram: Histogram, count: number): { mean: number; variance: number } {
  const mean = histogram.reduce((sum, [value, times]) => sum + value * times, 0) / count;
  return { mean, variance: histogram.reduce((sum, [value, times]) => sum + (value - mean) ** 2 * times, 0) / count };
}
