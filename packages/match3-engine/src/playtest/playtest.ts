import { mixSeed, Random, restartStream, type RandomState, type Seed } from '@campus/random';
import { perform } from '../attempt/actions';
import { toAttempt, type Attempt } from '../attempt/attempt';
import { Bot } from '../bots/bots';
import {
  paceOf,
  PLAYER_KEYS,
  readPlayer,
  type BotName,
  type Pace,
  type PaceOptions,
  type PlayerOptions,
} from '../bots/players';
import { toBoard } from '../field/convert';
import type { Action, Boosters, Level } from '../level/format/level';
import { compileLevel } from '../level/parse-level';
import { passTime } from '../level/rules/ending';
import { LevelPlay } from '../level/rules/level-play';
import type { Piece } from '../model/board';
import { checker, Match3Error } from '../model/errors';
import type { Playtest } from './report';
import { Tally } from './tally';

export const MAX_ATTEMPTS = 1e9;

/**
 * A bot of your own: it gives the action to play, which may be a booster. `random` gives numbers from 0 up to 1 that depend
 * only on the seed and the attempt. The pieces have new ids each time. @inline
 */
type OwnBot = (attempt: Attempt, random: () => number) => Action;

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

/** Plays what a caller's function chooses. */
class OwnPlayer {
  readonly #choose: OwnBot;
  readonly #seed: string;
  readonly #base: RandomState;
  readonly #random: Random;
  #index = 0;

  constructor(choose: OwnBot, seed: string) {
    this.#choose = choose;
    this.#seed = seed;
    this.#base = mixSeed(`bot ${seed}`);
    this.#random = new Random(this.#base);
  }

  begin(index: number): void {
    this.#index = index;
    restartStream(this.#random, this.#base, index);
  }

  /** Gives the boosters that are then left. */
  play(state: LevelPlay, boosters: Boosters): Boosters {
    const kept = { seed: this.#seed, index: this.#index, boosters: { ...boosters }, ...toBoard<Piece>(state.field, 0) };
    const action = this.#choose.call(undefined, toAttempt(state, kept), () => this.#random.fraction());
    try {
      // Waits alone might never end an attempt.
      if ((action?.type as string) === 'wait') checker('invalid-move').fail('A bot cannot wait: its pace is its time.');
      return perform(state, boosters, action);
    } catch (error) {
      if (!(error instanceof Match3Error)) throw error;
      const place = `In attempt ${this.#index}, after ${state.movesPlayed} moves, the bot's action was refused.`;
      throw new Match3Error(error.code, `${place} ${error.message}`);
    }
  }
}
