import type { Seed } from '@campus/random';
import { formatCard, type Card } from '../cards/card';
import { checker } from '../errors';
import { LIMITS } from '../limits';
import { shareOut } from '../play/dealing';
import type { Result } from '../play/events';
import { readStart, type GameOptions, type Start } from '../play/setup';
import { END_REASONS } from '../rules/decisions';
import type { Pickup, PickupFunction } from '../rules/pickups';
import type { Summary } from '../summary/summary';
import { summarize, type Job } from '../summary/totals';
import type { Outcomes } from './engine';
import { playBlocks, type Engine } from './play-blocks';
import { Tally } from './tally';

/** One game of a batch. */
export interface GameRecord<out N extends number = 2> extends Omit<Result<N>, 'cycle'> {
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
export interface SimulateOptions<N extends number = 2, Way = Pickup> extends Pick<
  GameOptions<N, Way>,
  'rules' | 'p1Holds' | 'from'
> {
  /** How many games to play. */
  readonly games: number;
  /** Game i depends only on the seed and i. */
  readonly seed: Seed;
  /** The index of the first game, for splitting a batch. The default is 0. */
  readonly firstIndex?: number | undefined;
  /** Whether to count the capped games that are proved endless, which can take as long again. */
  readonly cycles?: boolean | undefined;
  /** Is told of each game, in order. */
  readonly onGame?: ((game: GameRecord<N>) => void) | undefined;
  /** Both engines give the same summary. The default, `auto`, is the kernel wherever it can play. */
  readonly engine?: Engine | undefined;
}

const OPTIONS = ['games', 'seed', 'firstIndex', 'rules', 'p1Holds', 'from', 'cycles', 'onGame', 'engine'];

/** Plays a batch of games on this thread, and sums them up. */
export function simulate<N extends number = 2>(options: SimulateOptions<N, Pickup | PickupFunction>): Summary<N>;
/** Plays a batch of games of two. */
export function simulate(options: SimulateOptions): Summary;
export function simulate(options: SimulateOptions<number, Pickup | PickupFunction> | SimulateOptions): Summary<number> {
  const check = checker('invalid-option');
  check.record('the options', options, OPTIONS);
  const games = check.integer('games', options.games, 1, LIMITS.games);
  const firstIndex = check.integer('firstIndex', options.firstIndex ?? 0, 0, LIMITS.games - games);
  const seed = check.seed(options.seed);
  const start = readStart(options);
  const cycles = check.boolean('cycles', options.cycles ?? false);
  const { onGame } = options as SimulateOptions<number>;
  if (onGame !== undefined && typeof onGame !== 'function') check.fail('onGame must be a function.');

  const tally = new Tally({ seed, ...jobOf(start), cycles }, start.dealing, firstIndex);
  const batch = { rules: start.rules, dealing: start.dealing, seed, cycles };
  playBlocks(batch, { firstIndex, games }, options.engine, (outcomes, blockStart) => {
    tally.add(outcomes);
    // The records are made first, since `onGame` may use the kernel itself.
    if (onGame) recordsOf(outcomes, blockStart, cycles).forEach((record) => onGame(record));
  });
  return summarize(tally.finish());
}

/** Suits decide nothing, so two jobs that differ only in them are one. */
const ranksText = (cards: readonly Card[]): string =>
  cards.map(({ rank }) => formatCard({ rank, suit: null })).join(' ');

function jobOf({ rules, dealing, from }: Start): Pick<Job, 'rules' | 'p1Holds' | 'from'> {
  const { hands, discards } = shareOut(dealing, dealing.cards);
  if (!from) return { rules, p1Holds: dealing.shuffles.length > 1 ? ranksText(hands[0]!) : null };
  return {
    rules: from.rules,
    p1Holds: null,
    from: { rounds: from.rounds, hands: hands.map(ranksText), discards: discards.map(ranksText) },
  };
}

function recordsOf(outcomes: Outcomes, blockStart: number, cycles: boolean): GameRecord<number>[] {
  return Array.from(outcomes.winners, (winner, row) => ({
    gameIndex: blockStart + row,
    winner: winner || null,
    reason: END_REASONS[outcomes.reasons[row]!]!,
    rounds: outcomes.rounds[row]!,
    wars: outcomes.wars[row]!,
    endless: cycles ? outcomes.endless[row] === 1 : null,
    aces: outcomes.aces[row]!,
    strength: outcomes.strengths[row]!,
  }));
}
