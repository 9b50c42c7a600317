import type { Seed } from '@campus/random';
import { checker, WarError } from '../errors';
import { LIMITS, resolveRules, type Rules } from '../rules';
import { summarize } from '../summary/summarize';
import type { Summary } from '../summary/summary';
import { kernelEngine } from './kernel-engine';
import { BLOCK_GAMES, type Job, type PlayBlock } from './outcomes';
import { readableEngine } from './readable-engine';
import { Tally } from './tally';

/** What decides a batch of games. */
export interface SimulateOptions {
  /** How many games to play. */
  readonly games: number;
  /** Game i depends only on the seed and i. */
  readonly seed: Seed;
  /** The index of the first game, for splitting a batch. The default is 0. */
  readonly firstIndex?: number | undefined;
  /** House rules; those left out are the standard ones. */
  readonly rules?: Partial<Rules> | undefined;
  /** Both engines give the same summary. The default, `auto`, is the kernel wherever WebAssembly can start. */
  readonly engine?: 'auto' | 'kernel' | 'readable' | undefined;
}

/** Plays a batch of games on this thread, and sums them up. */
export function simulate(options: SimulateOptions): Summary {
  const check = checker('invalid-option');
  check.record('the options', options, ['games', 'seed', 'firstIndex', 'rules', 'engine']);
  const games = check.integer('games', options.games, 1, LIMITS.games);
  const firstIndex = check.integer('firstIndex', options.firstIndex ?? 0, 0, LIMITS.games - games);
  const job = { seed: check.seed(options.seed), rules: resolveRules(options.rules) };
  const playBlock = startEngine(job, options.engine);

  const tally = new Tally(job, firstIndex);
  for (let done = 0; done < games; done += BLOCK_GAMES) {
    tally.add(playBlock(firstIndex + done, Math.min(BLOCK_GAMES, games - done)));
  }
  return summarize(tally.finish());
}

function startEngine(job: Job, given: unknown = 'auto'): PlayBlock {
  const engine = checker('invalid-option').choice('engine', given, ['auto', 'kernel', 'readable']);
  const kernel = engine === 'readable' ? null : kernelEngine(job);
  if (!kernel && engine === 'kernel') {
    throw new WarError('kernel-unavailable', "WebAssembly with SIMD cannot start here. Use engine: 'auto'.");
  }
  return kernel ?? readableEngine(job);
}
