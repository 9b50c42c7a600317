// The stars that a playtest suggests. A level ends at its goal, so a slow win has more moves in which to score. Unless
// the moves left make up for that, stars by score would reward slow play, and none are suggested.
import { grouped } from '@campus/input';
import { percentile } from '@campus/statistics';
import { MAX_POINTS, MOVE_LEFT_POINTS } from '../level/level';
import { leading, type Playtest } from './report';

/** A move left must earn so many times what one more move adds to a win, since slow wins also vary more. */
const MARGIN = 1.25;

type Counts = Pick<
  Playtest,
  'level' | 'wins' | 'movesPlayed' | 'budgets' | 'scores' | 'winningScores' | 'scoreTimesMovesLeft'
>;

export function starsFor(counts: Counts): Pick<Playtest, 'suggestedStars' | 'suggestedMoveLeft' | 'starsAdvice'> {
  const { level, wins, winningScores, scores, movesPlayed } = counts;
  const { moveLeft } = level.scoring;
  const gain = moveLeft === 0 ? (scores.mean! * scores.count) / movesPlayed : gainOfOneMoreMove(counts);
  if (moveLeft > 0 && (wins === 0 || moveLeft >= MARGIN * gain)) {
    const reachedFrom = (percent: number): number => leading(percentile(winningScores.histogram, percent)!, 3);
    const suggestedStars = wins === 0 ? null : ([reachedFrom(50), reachedFrom(80)] as const);
    return { suggestedStars, suggestedMoveLeft: null, starsAdvice: null };
  }
  const suggestedMoveLeft = Math.min(
    MAX_POINTS,
    MOVE_LEFT_POINTS * Math.max(1, Math.ceil((2 * gain) / MOVE_LEFT_POINTS)),
  );
  const cause =
    moveLeft === 0
      ? 'Moves left earn no points'
      : `A move left earns ${grouped(moveLeft)}, and one more move played adds about ${grouped(Math.round(gain))}`;
  return {
    suggestedStars: null,
    suggestedMoveLeft,
    starsAdvice: `${cause}, so stars would reward slow play. Set scoring.moveLeft to ${suggestedMoveLeft}.`,
  };
}

/** The slope of the points that wins played for over the moves that they took, by least squares; 0 if all took as many. */
function gainOfOneMoreMove({ level, wins, budgets, winningScores, scoreTimesMovesLeft }: Counts): number {
  const spares = budgets.map((budget, i) => ({
    left: level.moves - budget.moves,
    times: budget.wins - (budgets[i - 1]?.wins ?? 0),
  }));
  if (spares.filter(({ times }) => times > 0).length < 2) return 0;
  const meanLeft = spares.reduce((sum, { left, times }) => sum + left * times, 0) / wins;
  const variance = spares.reduce((sum, { left, times }) => sum + (left - meanLeft) ** 2 * times, 0) / wins;
  const covariance = scoreTimesMovesLeft / wins - winningScores.mean! * meanLeft;
  return level.scoring.moveLeft - covariance / variance;
}
