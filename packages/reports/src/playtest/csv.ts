import { csvTable, type Columns } from '../csv';
import { goalText } from '../level/words';
import { mostMissed, type LevelResult } from './figures';

/** Columns are only ever added at the end. Those of moves are empty for a level with a time limit. */
const COLUMNS: Columns<LevelResult> = {
  file: ({ file }) => file,
  name: ({ name }) => name,
  rank: ({ rank }) => rank,
  bot: ({ bot, skill }) => (skill === undefined ? bot : null),
  seed: ({ seed }) => seed,
  moves: ({ level }) => (level.seconds ? null : level.moves),
  attempts: ({ attempts }) => attempts,
  wins: ({ wins }) => wins,
  winRate: ({ winRate }) => winRate.value,
  winRateLow: ({ winRate }) => winRate.low,
  winRateHigh: ({ winRate }) => winRate.high,
  wantedWinRate: ({ fit, wantedWinRate }) => fit?.wanted ?? wantedWinRate,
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
  countdownLosses: ({ countdownLosses }) => countdownLosses,
  suggestedMoveLeft: ({ level, suggestedMoveLeft }) => (level.seconds ? null : suggestedMoveLeft),
  seconds: ({ level }) => level.seconds,
  secondsNeeded: ({ fit }) => fit?.seconds,
  suggestedSecondLeft: ({ level, suggestedMoveLeft }) => (level.seconds ? suggestedMoveLeft : null),
  moveSeconds: ({ pace }) => pace?.move,
  stepSeconds: ({ pace }) => pace?.step,
  starters: ({ level }) => level.starters?.join(),
  skill: ({ skill }) => skill,
  winRateWithoutBoosters: ({ withoutBoosters }) => withoutBoosters?.value,
  spike: ({ spike }) => spike,
};

export const PLAYTEST_HEADER = Object.keys(COLUMNS).join();

/** A row for each level, in the order given. */
export const playtestCsv = (results: readonly LevelResult[]): string => csvTable(COLUMNS, results);
