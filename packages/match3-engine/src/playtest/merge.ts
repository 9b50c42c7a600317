import { isDeepEqual } from '@campus/input';
import { joinRanges } from '@campus/statistics';
import { optionsOf, paceOf, readPlayer, type BotName, type Player } from '../bots/players';
import type { CompiledLevel } from '../level/compile/compiled-level';
import type { CompiledGoal } from '../level/compile/goals';
import type { Boosters } from '../level/format/level';
import { compileLevel } from '../level/parse-level';
import { checker } from '../model/errors';
import { distributionOf, PLAYTEST_FORMAT, type Distribution, type Playtest } from './report';
import { rewardsSpeed } from './stars';
import { Tally } from './tally';

const check = /* @__PURE__ */ checker('invalid-playtest');

/** Joins playtests of one level, seed, player and pace that cover different attempts, exactly and in any order. */
export function mergePlaytests<Name extends BotName | 'own' = BotName>(
  playtests: readonly Playtest<Name>[],
): Playtest<Name> {
  const parts = check.list('The playtests', playtests).map(migrated);
  const first = parts[0] ?? check.fail('There is no playtest to merge.');
  const compiled = compileLevel(first.level);
  const tally = new Tally(compiled);
  for (const part of parts) {
    for (const key of ['level', 'seed', 'bot', 'skill', 'boosters', 'pace'] as const) {
      if (!isDeepEqual(part[key], first[key])) check.fail(`The playtests differ in their ${key}.`);
    }
    tally.merge(part);
  }
  const ranges = rangesOf(parts);
  const pace = paceOf(check, compiled.level, first.pace);
  if (!isDeepEqual(pace ?? undefined, first.pace)) check.fail("A playtest's pace does not fit its level.");
  for (const part of parts) checkConsistency(part, compiled);
  return tally.report(check.seed(first.seed), storedPlayerOf(first) as Player<Name>, pace, ranges);
}

function storedPlayerOf(part: Playtest): Player<BotName | 'own'> {
  if ((part.bot as string) === 'own') return { bot: 'own', boosters: true };
  const player = readPlayer(check, optionsOf(part));
  return player.bot === part.bot ? player : check.fail("A playtest's bot is missing, or does not fit its skill.");
}

/** A level of version 1 has no countdown, and no points for moves left. */
function migrated(stored: unknown): Playtest {
  const part = check.record('A playtest', stored);
  const added = check.format(part.format, PLAYTEST_FORMAT) === 1 && { countdownLosses: 0, scoreTimesMovesLeft: 0 };
  return { ...part, ...added, level: compileLevel(part.level).level } as Playtest;
}

function rangesOf(parts: readonly Playtest[]): [number, number][] {
  const ranges = parts
    .flatMap((part) => check.list("A playtest's ranges", part.ranges))
    .map((range) => check.list('A range', range, 2))
    .map(([start, count]) => ({
      firstIndex: check.integer('firstIndex', start, 0),
      games: check.integer('attempts', count, 1),
    }));
  const refuse = (index: number): never =>
    check.fail(`Attempt ${index} is in two of the playtests. Give each its own firstIndex.`);
  return joinRanges(ranges, refuse).map(({ firstIndex, games }) => [firstIndex, games]);
}

/** Every table counts the same attempts, so damage to one of them shows. The playtest's shape has been checked. */
function checkConsistency(playtest: Playtest, compiled: CompiledLevel): void {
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
    scoreTimesMovesLeft: fitsMovesLeft(playtest),
    stuckAttempts: playtest.stuckAttempts <= losses,
    countdownLosses: playtest.countdownLosses <= losses - playtest.stuckAttempts,
    movesPlayed: fitsMoves(playtest),
    // A move can end its cascade with one shuffle and its belts' with another, and need a third for want of a move.
    shuffles: shuffles <= (compiled.belts.size > 0 ? 3 : 2) * (playtest.movesPlayed + boostersIn(playtest)),
    boostersUsed: Object.entries(compiled.level.boosters).every(
      ([key, stock]) => (playtest.boostersUsed?.[key as keyof Boosters] ?? 0) <= stock * attempts,
    ),
    shuffledAttempts: isWithin(shuffledAttempts, Math.sign(shuffles), Math.min(shuffles, attempts)),
    goals: fitsGoals(playtest, losses),
    leftovers: fitsLeftovers(playtest, compiled, losses),
  };
  for (const [name, agrees] of Object.entries(agreements)) {
    if (!agrees) check.fail(`A playtest is damaged: "${name}" does not agree with its other counts.`);
  }
}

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

const boostersIn = ({ boostersUsed }: Playtest): number => sum(Object.values({ ...boostersUsed }));

/** A loss takes the whole budget, unless it is stuck or a countdown runs out sooner. A booster may stand for an attempt's last move. */
function fitsMoves(playtest: Playtest): boolean {
  const { budgets, attempts, wins, stuckAttempts, countdownLosses, movesPlayed, pace } = playtest;
  const free = boostersIn(playtest);
  if (pace) {
    return isWithin(movesPlayed, wins + countdownLosses - free, attempts * Math.ceil(budgets.length / pace.move));
  }
  const ofWins = sum(budgets.map((budget, i) => (i + 1) * (budget.wins - (budgets[i - 1]?.wins ?? 0))));
  const cutShort = stuckAttempts + countdownLosses;
  const ofCutShort = movesPlayed - ofWins - (attempts - wins - cutShort) * budgets.length;
  return isWithin(ofCutShort, cutShort - free, cutShort * budgets.length - stuckAttempts);
}

/** A loss misses one goal or more, and a win none. */
function fitsGoals({ goals }: Playtest, losses: number): boolean {
  return (
    sum(goals.map(({ missed }) => missed)) >= losses &&
    goals.every(({ missed, left }) => isWhole(left) && left.count === missed && missed <= losses && left.min !== 0)
  );
}

/** What is left of a goal that clears or covers is in the cells that have what it is about. */
function fitsLeftovers(
  { goals: missed, leftovers }: Playtest,
  { entities, goals }: CompiledLevel,
  losses: number,
): boolean {
  const keys = [...entities.leftovers.keys()];
  const fitsCell = (count: number, row: number, col: number): boolean => {
    const counts = keys.map((key) => leftovers[key]![row]![col]!);
    return isWithin(count, Math.max(...counts), Math.min(sum(counts), losses));
  };
  const fitsGoal = ({ verb, entity }: CompiledGoal, i: number): boolean => {
    const key = keys.find((each) => entities.named(each) === entity);
    if (verb === 'collect' || key === undefined) return true;
    const left = sum(missed[i]!.left.histogram.map(([count, times]) => count * times));
    return sum(leftovers[key]!.flat()) === left * (entity?.is === 'piece' ? entity.type.parts.length : 1);
  };
  return (
    leftovers.any.every((line, row) => line.every((count, col) => fitsCell(count, row, col))) && goals.every(fitsGoal)
  );
}

/** Only a level that rewards speed has this sum, and no win has more of them than all but one. */
function fitsMovesLeft({ level, budgets, winningScores, scoreTimesMovesLeft }: Playtest): boolean {
  const scored = sum(winningScores.histogram.map(([score, times]) => score * times));
  return scoreTimesMovesLeft <= (rewardsSpeed(level) ? scored * (budgets.length - 1) : 0);
}
