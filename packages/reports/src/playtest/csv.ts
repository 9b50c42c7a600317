import { csvText } from '@campus/input';
import { goalText, mostMissed, type LevelResult } from './figures';

const COLUMNS: Readonly<Record<string, (result: LevelResult) => string | number | null | undefined>> = {
  file: ({ file }) => file,
  name: ({ name }) => name,
  rank: ({ rank }) => rank,
  bot: ({ bot }) => bot,
  seed: ({ seed }) => seed,
  moves: ({ level }) => level.moves,
  attempts: ({ attempts }) => attempts,
  wins: ({ wins }) => wins,
  winRate: ({ winRate }) => winRate.value,
  winRateLow: ({ winRate }) => winRate.low,
  winRateHigh: ({ winRate }) => winRate.high,
  wantedWinRate: ({ fit }) => fit?.wanted,
  movesNeeded: ({ fit }) => fit?.moves,
  scoreP10: ({ scores }) => scores.p10,
  scoreMedian: ({ scores }) => scores.median,
  scoreP90: ({ scores }) => scores.p90,
  secondStar: ({ suggestedStars }) => suggestedStars?.[0],
  thirdStar: ({ suggestedStars }) => suggestedStars?.[1],
  mostMissedGoal(result) {
    const goal = mostMissed(result);
    return goal && goalText(goal);
  },
  shuffles: ({ shuffles }) => shuffles,
  stuckAttempts: ({ stuckAttempts }) => stuckAttempts,
};

/** A row for each level, in the order given. */
export function playtestCsv(results: readonly LevelResult[]): string {
  const rows = results.map((result) =>
    Object.values(COLUMNS)
      .map((cellOf) => cellOf(result))
      .map((cell) => (typeof cell === 'string' ? csvText(cell) : cell)),
  );
  return [Object.keys(COLUMNS), ...rows].map((cells) => `${cells.join()}\n`).join('');
}
