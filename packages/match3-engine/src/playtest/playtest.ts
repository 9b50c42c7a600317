import type { Checker } from '@campus/input';
import { mixSeed, Random, restartStream, type Seed } from '@campus/random';
import { joinRanges } from '@campus/statistics';
import { checker } from '../errors';
import { playMove } from '../field/cascade';
import { fromOf, toOf } from '../field/moves';
import { passTime } from '../level/ending';
import type { Level } from '../level/level';
import { LevelPlay } from '../level/level-play';
import { planOf } from '../level/parse-level';
import { checkAgreement } from './agreement';
import { Bot, BOTS, type BotName } from './bots';
import { PLAYTEST_FORMAT, type Pace, type Playtest } from './report';
import { Tally } from './tally';

const MAX_ATTEMPTS = 1e9;
/** The default of `pace`. */
export const USUAL_PACE: Pace = { move: 2, step: 0.5 };
/** This bounds the moves of an attempt. */
const QUICKEST_MOVE = 0.1;

/** What decides a playtest. */
export interface PlaytestOptions {
  /** From `parseLevel`. */
  readonly level: Level;
  /** From 1 to a billion. */
  readonly attempts: number;
  /** Attempt i depends only on this and on i. */
  readonly seed: Seed;
  /** The default is `greedy`. */
  readonly bot?: BotName | undefined;
  /** For a level with a time limit: the seconds that the bot takes. The defaults are 2 for a `move`, from 0.1 up, and 0.5 for a `step`. */
  readonly pace?: { readonly move?: number | undefined; readonly step?: number | undefined } | undefined;
  /** The number of the first attempt, for sharing a playtest among threads. The default is 0. */
  readonly firstIndex?: number | undefined;
}

/** Has a bot play a level many times. It uses no booster, and memory does not grow with the attempts. */
export function playtest(options: PlaytestOptions): Playtest {
  const check = checker('invalid-option');
  check.record('the options', options, ['level', 'attempts', 'seed', 'bot', 'pace', 'firstIndex']);
  const plan = planOf(options.level);
  if (plan.level.endless) check.fail('An endless level cannot be playtested. Give it moves and goals.');
  const attempts = check.integer('attempts', options.attempts, 1, MAX_ATTEMPTS);
  const seed = check.seed(options.seed);
  const name = check.choice('bot', options.bot ?? 'greedy', BOTS);
  const pace = paceOf(check, plan.level, options.pace);
  const firstIndex = check.integer('firstIndex', options.firstIndex ?? 0, 0, Number.MAX_SAFE_INTEGER - attempts);

  const base = mixSeed(seed);
  const random = new Random(base);
  const bot = new Bot(plan, name, seed);
  const tally = new Tally(plan);
  for (let index = firstIndex; index < firstIndex + attempts; index++) {
    restartStream(random, base, index);
    bot.begin(index);
    const state = LevelPlay.start(plan, random);
    playOut(state, bot, pace);
    tally.add(state);
  }
  return tally.report(seed, name, pace, [[firstIndex, attempts]]);
}

function playOut(state: LevelPlay, bot: Bot, pace: Pace | null): void {
  for (let swapCount = state.ensureMove(); swapCount >= 0; swapCount = state.ensureMove()) {
    if (pace) passTime(state, pace.step * state.play.step + pace.move);
    if (state.status !== 'playing') return;
    const move = bot.choose(state, swapCount);
    playMove(state.play, fromOf(move), toOf(move));
  }
}

/** Null if the level has no time limit. */
function paceOf(check: Checker, level: Level, given: unknown): Pace | null {
  const { move = USUAL_PACE.move, step = USUAL_PACE.step } = check.record('pace', given ?? {}, ['move', 'step']);
  const pace = { move: check.positive('pace.move', move), step: check.nonNegative('pace.step', step) };
  if (pace.move < QUICKEST_MOVE) check.fail(`pace.move must be at least ${QUICKEST_MOVE} seconds, not ${pace.move}.`);
  return level.seconds === undefined ? null : pace;
}

/** Joins playtests of one level, seed, bot and pace that cover different attempts, exactly and in any order. */
export function mergePlaytests(playtests: readonly Playtest[]): Playtest {
  const check = checker('invalid-playtest');
  const parts = check.list('The playtests', playtests).map(migrated);
  const first = parts[0] ?? check.fail('There is no playtest to merge.');
  const plan = planOf(first.level);
  const tally = new Tally(plan);
  for (const part of parts) {
    for (const key of ['level', 'seed', 'bot', 'pace'] as const) {
      if (canonical(part[key]) !== canonical(first[key])) check.fail(`The playtests differ in their ${key}.`);
    }
    tally.absorb(part);
  }
  const ranges = rangesOf(parts);
  const pace = paceOf(check, plan.level, first.pace);
  if (canonical(pace ?? undefined) !== canonical(first.pace)) check.fail("A playtest's pace does not fit its level.");
  for (const part of parts) checkAgreement(part, plan);
  return tally.report(check.seed(first.seed), check.choice('bot', first.bot, BOTS), pace, ranges);
}

/** A level of version 1 has no countdown, and no points for moves left. */
function migrated(stored: unknown): Playtest {
  const check = checker('invalid-playtest');
  const part = check.record('A playtest', stored);
  const added = check.format(part.format, PLAYTEST_FORMAT) === 1 && { countdownLosses: 0, scoreTimesMovesLeft: 0 };
  return { ...part, ...added, level: planOf(part.level).level } as Playtest;
}

/** JSON with sorted keys, since a store may have reordered them. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, each: unknown) =>
    typeof each === 'object' && each !== null
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );

function rangesOf(parts: readonly Playtest[]): [number, number][] {
  const check = checker('invalid-playtest');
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
