import { mixSeed, Random, restartStream, type Seed } from '@campus/random';
import { checker } from '../errors';
import { playMove } from '../field/cascade';
import { fromOf, toOf } from '../field/moves';
import { passTime } from '../level/ending';
import type { Level } from '../level/level';
import { LevelPlay } from '../level/level-play';
import { planOf } from '../level/parse-level';
import { Bot } from './bots';
import { BOTS, paceOf, type BotName } from './players';
import type { Pace, Playtest } from './report';
import { Tally } from './tally';

const MAX_ATTEMPTS = 1e9;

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
