// The stars that a playtest suggests. A level ends at its goal, so a slow win has more moves in which to score, and a weak
// player wins mostly by lucky cascades, which score well. Unless the moves left outweigh both, stars would reward slow play.
import { grouped } from '@campus/input';
import { percentile, type Histogram } from '@campus/statistics';
import { MAX_POINTS, MOVE_LEFT_POINTS, SECOND_LEFT_POINTS, type Level } from '../level/format/level';
import { leading, type Playtest } from './report';

/** Standard deviations of the points that wins played for, which the moves left of an average win must be worth. */
const LUCK = 2.5;
/** Advice leaves room, so that it holds for another seed too. */
const ROOM = 1.5;

type Counts = Pick<Playtest, 'level' | 'wins' | 'budgets' | 'winningScores' | 'scoreTimesMovesLeft'>;

/** The key of `scoring` that rewards a quick win, and its words. */
const REWARDS = {
  moves: { key: 'moveLeft', usual: MOVE_LEFT_POINTS, one: 'A move', many: 'Moves' },
  seconds: { key: 'secondLeft', usual: SECOND_LEFT_POINTS, one: 'A second', many: 'Seconds' },
} as const;

const rewardOf = ({ seconds }: Level) => REWARDS[seconds === undefined ? 'moves' : 'seconds'];
const hasFinale = ({ finale = [] }: Level): boolean => finale.length > 0;

/** Whether what is left of the budget earns anything. */
export const rewardsSpeed = (level: Level): boolean => level.scoring[rewardOf(level).key]! > 0 || hasFinale(level);

/** The scores that half of the wins and a fifth of them reach. Null with no win. */
export function starsReached({ wins, winningScores }: Counts): readonly [number, number] | null {
  const reachedFrom = (percent: number): number => leading(percentile(winningScores.histogram, percent)!, 3);
  return wins === 0 ? null : [reachedFrom(50), reachedFrom(80)];
}

export function starsFor(counts: Counts): Pick<Playtest, 'suggestedStars' | 'suggestedMoveLeft' | 'starsAdvice'> {
  const { level, wins, budgets } = counts;
  const { key, usual, one, many } = rewardOf(level);
  const points = level.scoring[key]!;
  const needed = wins === 0 || budgets.length === 1 ? 0 : leastReward(counts, points);
  if (rewardsSpeed(level) && points >= needed) {
    return { suggestedStars: starsReached(counts), suggestedMoveLeft: null, starsAdvice: null };
  }
  const advised = usual * Math.max(1, Math.ceil((ROOM * needed) / usual));
  const cause = hasFinale(level)
    ? 'Luck outweighs what the finale makes of the moves left'
    : points === 0
      ? `${many} left earn no points`
      : `${one} left earns only ${grouped(points)}`;
  const cure = needed <= MAX_POINTS ? '' : ', and lower the other points';
  const suggestedMoveLeft = Math.min(MAX_POINTS, advised);
  return {
    suggestedStars: null,
    suggestedMoveLeft,
    starsAdvice: `${cause}, so stars would reward slow play. Set scoring.${key} to ${suggestedMoveLeft}${cure}.`,
  };
}

/** The points for each move or second left at which those vary a win's score more than its play does, and outweigh its luck. */
function leastReward({ level, wins, budgets, winningScores, scoreTimesMovesLeft }: Counts, points: number): number {
  const score = momentsOf(winningScores.histogram, wins);
  const left = momentsOf(
    budgets.map((budget, i) => [budgets.length - 1 - i, budget.wins - (budgets[i - 1]?.wins ?? 0)]),
    wins,
  );
  const covariance = scoreTimesMovesLeft / wins - score.mean * left.mean;
  // What a finale earns for a move shows only in the slope of the scores.
  const earned = hasFinale(level) && left.variance > 0 ? Math.max(points, covariance / left.variance) : points;
  // Of the score less what it earned for speed.
  const deviation = Math.sqrt(Math.max(0, score.variance - 2 * earned * covariance + earned ** 2 * left.variance));
  return (
    deviation * Math.max(1 / Math.max(1, Math.sqrt(left.variance)), LUCK / Math.max(1, left.mean)) - (earned - points)
  );
}

function momentsOf(histogram: Histogram, count: number): { mean: number; variance: number } {
  const mean = histogram.reduce((sum, [value, times]) => sum + value * times, 0) / count;
  return { mean, variance: histogram.reduce((sum, [value, times]) => sum + (value - mean) ** 2 * times, 0) / count };
}
