import type { Seed } from '@campus/random';
import { formatCard, type Card } from '../card';
import { checker } from '../errors';
import { END_REASONS, type Result } from '../events';
import { LIMITS, resolveRules, type Rules } from '../rules';
import { readHolding } from '../setup';
import { summarize } from '../summary/summarize';
import type { Summary } from '../summary/summary';
import type { Outcomes } from './outcomes';
import { playBlocks, type Engine } from './play-blocks';
import { Tally } from './tally';

/** One game of a batch. */
export interface GameRecord extends Omit<Result, 'cycle'> {
  /** Its index among the seed's games. */
  readonly gameIndex: number;
  /** Whether it was proved endless; null unless `cycles` asked for it. */
  readonly endless: boolean | null;
  /** The aces dealt to player 1. */
  readonly aces: number;
  /** The sum of the ranks dealt to player 1. */
  readonly strength: number;
}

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
  /** Gives player 1 just these cards of the deck and player 2 the rest, shuffled anew for each game. */
  readonly p1Holds?: readonly Card[] | string | undefined;
  /** Whether to count the capped games that are proved endless, which can take as long again. */
  readonly cycles?: boolean | undefined;
  /** Is told of each game, in order. */
  readonly onGame?: ((game: GameRecord) => void) | undefined;
  /** Both engines give the same summary. The default, `auto`, is the kernel wherever WebAssembly can start. */
  readonly engine?: Engine | undefined;
}

/** Plays a batch of games on this thread, and sums them up. */
export function simulate(options: SimulateOptions): Summary {
  const check = checker('invalid-option');
  check.record('the options', options, [
    'games',
    'seed',
    'firstIndex',
    'rules',
    'p1Holds',
    'cycles',
    'onGame',
    'engine',
  ]);
  const games = check.integer('games', options.games, 1, LIMITS.games);
  const firstIndex = check.integer('firstIndex', options.firstIndex ?? 0, 0, LIMITS.games - games);
  const seed = check.seed(options.seed);
  const rules = resolveRules(options.rules);
  const parts = readHolding(rules, options.p1Holds);
  const cycles = check.boolean('cycles', options.cycles ?? false);
  const { onGame } = options;
  if (onGame !== undefined && typeof onGame !== 'function') check.fail('onGame must be a function.');

  // Suits decide nothing, so two jobs that differ only in them are one.
  const p1Holds = parts && parts[0].map(({ rank }) => formatCard({ rank, suit: null })).join(' ');
  const tally = new Tally({ seed, rules, p1Holds, cycles }, firstIndex);
  playBlocks(
    { rules, cycles, deals: { seed, parts } },
    { firstIndex, games },
    options.engine,
    (outcomes, blockStart) => {
      tally.add(outcomes);
      // The records are made first, since `onGame` may use the kernel itself.
      if (onGame) recordsOf(outcomes, blockStart, cycles).forEach((record) => onGame(record));
    },
  );
  return summarize(tally.finish());
}

function recordsOf(outcomes: Outcomes, blockStart: number, cycles: boolean): GameRecord[] {
  return Array.from(outcomes.winners, (winner, row) => ({
    gameIndex: blockStart + row,
    winner: winner === 1 || winner === 2 ? winner : null,
    reason: END_REASONS[outcomes.reasons[row]!]!,
    rounds: outcomes.rounds[row]!,
    wars: outcomes.wars[row]!,
    endless: cycles ? outcomes.endless[row] === 1 : null,
    aces: outcomes.aces[row]!,
    strength: outcomes.strengths[row]!,
  }));
}
