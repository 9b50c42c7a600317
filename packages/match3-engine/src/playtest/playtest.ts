import { mixSeed, Random, restartStream, type Seed } from '@campus/random';
import { checker } from '../errors';
import { passTime } from '../level/ending';
import type { Boosters, Level } from '../level/level';
import { LevelPlay } from '../level/level-play';
import { compileLevel } from '../level/parse-level';
import { Bot } from './bots';
import { OwnPlayer, type OwnBot } from './own-bot';
import { paceOf, PLAYER_KEYS, readPlayer, type BotName, type PaceOptions, type PlayerOptions } from './players';
import type { Pace, Playtest } from './report';
import { Tally } from './tally';

export const MAX_ATTEMPTS = 1e9;

/** What decides a playtest. */
export interface PlaytestOptions<Bot = BotName> extends PlayerOptions<Bot>, PaceOptions {
  /** From `parseLevel`. */
  readonly level: Level;
  /** From 1 to a billion. */
  readonly attempts: number;
  /** Attempt i depends only on this and on i. */
  readonly seed: Seed;
  /** The number of the first attempt, for sharing a playtest among threads. The default is 0. */
  readonly firstIndex?: number | undefined;
}

/** Has a bot play a level many times. Memory does not grow with the attempts. */
export function playtest(options: PlaytestOptions): Playtest;
/** Has a function of yours play a level many times. */
export function playtest(options: PlaytestOptions<BotName | OwnBot>): Playtest<BotName | 'own'>;
export function playtest(options: PlaytestOptions<BotName | OwnBot>): Playtest<BotName | 'own'> {
  const check = checker('invalid-option');
  check.record('the options', options, ['level', 'attempts', 'seed', ...PLAYER_KEYS, 'pace', 'firstIndex']);
  const compiled = compileLevel(options.level);
  if (compiled.level.endless) check.fail('An endless level cannot be playtested. Give it moves and goals.');
  const attempts = check.integer('attempts', options.attempts, 1, MAX_ATTEMPTS);
  const seed = check.seed(options.seed);
  const own = typeof options.bot === 'function' ? options.bot : null;
  const player = readPlayer(check, own ? { ...options, bot: 'greedy' } : (options as PlayerOptions));
  const pace = paceOf(check, compiled.level, options.pace);
  const firstIndex = check.integer('firstIndex', options.firstIndex ?? 0, 0, Number.MAX_SAFE_INTEGER - attempts);

  const base = mixSeed(seed);
  const random = new Random(base);
  const bot = own ? new OwnPlayer(own, seed) : new Bot(compiled, player, seed);
  const tally = new Tally(compiled);
  for (let index = firstIndex; index < firstIndex + attempts; index++) {
    restartStream(random, base, index);
    bot.begin(index);
    playOut(LevelPlay.start(compiled, random), bot, pace, tally);
  }
  return tally.report(seed, own ? { bot: 'own', boosters: true } : player, pace, [[firstIndex, attempts]]);
}

function playOut(state: LevelPlay, bot: Bot | OwnPlayer, pace: Pace | null, tally: Tally): void {
  let stock: Boosters = state.compiled.level.boosters;
  let wasMove = true;
  for (let swapCount = state.ensureMove(); swapCount >= 0; swapCount = state.ensureMove()) {
    if (pace) passTime(state, pace.step * state.play.step + pace.move);
    if (state.status !== 'playing') break;
    const left = bot.play(state, stock, swapCount);
    wasMove = left === stock;
    stock = left;
  }
  tally.add(state, stock, wasMove);
}
