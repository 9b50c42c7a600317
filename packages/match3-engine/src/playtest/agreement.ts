import { checker } from '../errors';
import { distributionOf, type Distribution, type Playtest } from './report';

const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);
const isWithin = (value: number, least: number, most: number): boolean => least <= value && value <= most;

/** Whether the figures beside a histogram are its own. A store may have rounded the mean's last digits. */
function isWhole(distribution: Distribution): boolean {
  const { histogram, mean, ...figures } = distributionOf(new Map(distribution.histogram));
  return (
    histogram.length === distribution.histogram.length &&
    Math.abs((distribution.mean ?? 0) - (mean ?? 0)) <= 1e-12 * (mean ?? 0) &&
    Object.entries(figures).every(([key, value]) => distribution[key as keyof typeof figures] === value)
  );
}

/** A loss takes the whole budget, unless it is stuck sooner. */
function fitsMoves({ budgets, attempts, wins, stuckAttempts, movesPlayed }: Playtest): boolean {
  const ofWins = sum(budgets.map((budget, i) => (i + 1) * (budget.wins - (budgets[i - 1]?.wins ?? 0))));
  const ofStuck = movesPlayed - ofWins - (attempts - wins - stuckAttempts) * budgets.length;
  return isWithin(ofStuck, stuckAttempts, stuckAttempts * (budgets.length - 1));
}

/** A loss misses one goal or more, and a win none. */
function fitsGoals({ goals }: Playtest, losses: number): boolean {
  return (
    sum(goals.map(({ missed }) => missed)) >= losses &&
    goals.every(({ missed, left }) => isWhole(left) && left.count === missed && missed <= losses && left.min !== 0)
  );
}

/** What is left of a goal that clears something is the cells that still have it. */
function fitsLeftovers({ level, goals, leftovers }: Playtest, losses: number): boolean {
  const { any, jelly, locks, crates, stones, moss, relics } = leftovers;
  const fitsCell = (count: number, row: number, col: number): boolean => {
    const counts = [jelly, locks, crates, stones, moss, relics].map((grid) => grid[row]![col]!);
    return isWithin(count, Math.max(...counts), Math.min(sum(counts), losses));
  };
  const cellsLeftOf = (goal: number): number => sum(goals[goal]!.left.histogram.map(([cells, times]) => cells * times));
  return (
    any.every((line, row) => line.every((count, col) => fitsCell(count, row, col))) &&
    level.goals.every((goal, i) => !('clear' in goal) || sum(leftovers[goal.clear].flat()) === cellsLeftOf(i))
  );
}

/** Every table counts the same attempts, so damage to one of them shows. The playtest's shape has been checked. */
export function checkAgreement(playtest: Playtest): void {
  const { attempts, wins, budgets, scores, winningScores, shuffles, shuffledAttempts } = playtest;
  const losses = attempts - wins;
  const timesScored = new Map(scores.histogram);
  const agreements = {
    attempts: attempts === sum(playtest.ranges.map((range) => range[1])),
    wins: wins === budgets.at(-1)!.wins,
    scores: isWhole(scores) && scores.count === attempts,
    winningScores:
      isWhole(winningScores) &&
      winningScores.count === wins &&
      winningScores.histogram.every(([score, times]) => times <= (timesScored.get(score) ?? 0)),
    stuckAttempts: playtest.stuckAttempts <= losses,
    movesPlayed: fitsMoves(playtest),
    // A move can end its cascade with one shuffle, and need another for want of a move.
    shuffles: shuffles <= 2 * playtest.movesPlayed,
    shuffledAttempts: isWithin(shuffledAttempts, Math.sign(shuffles), Math.min(shuffles, attempts)),
    goals: fitsGoals(playtest, losses),
    leftovers: fitsLeftovers(playtest, losses),
  };
  for (const [name, agrees] of Object.entries(agreements)) {
    if (!agrees) {
      checker('invalid-playtest').fail(`A playtest is damaged: "${name}" does not agree with its other counts.`);
    }
  }
}
