import { mixSeed, type Seed } from '@campus/random';
import type { Card } from '../cards/card';
import { readCards, readHands, type PerPlayer } from '../cards/hands';
import { checker } from '../errors';
import { LIMITS } from '../limits';
import type { Pickup } from '../rules/pickups';
import type { AnyRules, Rules } from '../rules/rule-table';
import { playersOf, readRules, usesChance } from '../rules/rules';
import { createChance } from './chance';
import { createDeck, deal, dealingAround, dealingFrom, dealingOf, evenDealing, type Dealing } from './dealing';
import { readGame, type Game } from './game-state';
import { createTable, type Table } from './table';

/** What decides a game. */
export interface GameOptions<N extends number = 2, Way = Pickup> {
  /** Needed unless `hands` are given and no pickup is a random one. */
  readonly seed?: Seed | undefined;
  /** Which of the seed's games, counting from 0 as `simulate` does. The default is 0. */
  readonly gameIndex?: number | undefined;
  /** Replaces the deal. Each hand is a list of cards, top card first, or text for `parseCards`. */
  readonly hands?: (PerPlayer<readonly Card[] | string, N> & { readonly length: N }) | undefined;
  /** House rules; those left out are the standard ones. */
  readonly rules?: Partial<Rules<N, Way>> | undefined;
  /** Gives player 1 just these cards of the deck and the others the rest, shuffled. A bare rank is any one copy. */
  readonly p1Holds?: readonly Card[] | string | undefined;
  /**
   * Starts from a game that is not over, under its rules. Everyone keeps the same hand and discard pile, shuffled.
   * Rounds and wars are counted from there, and the cap is as far off as it was.
   */
  readonly from?: Game<N> | undefined;
}

/** The rules, and how each game gets its cards. */
export interface Start {
  readonly rules: AnyRules;
  readonly dealing: Dealing;
  /** The game that was given as `from`. */
  readonly from?: Table;
}

export interface Setup extends Start {
  readonly seed: string;
  readonly gameIndex: number;
}

const check = checker('invalid-option');

export function readStart(options: Partial<Record<keyof GameOptions, unknown>>): Start {
  if (options.from !== undefined) {
    const other = (['rules', 'hands', 'p1Holds'] as const).find((key) => options[key] !== undefined);
    if (other) check.fail(`Give from or ${other}, not both: the game has its own rules and cards.`);
    const from = readGame(options.from);
    const dealing = dealingFrom(from.seats);
    return { rules: { ...from.rules, maxRounds: from.rules.maxRounds - from.rounds }, dealing, from };
  }
  if (options.hands !== undefined) {
    if (options.p1Holds !== undefined) check.fail('Give hands or p1Holds, not both.');
    const hands = readHands(options.hands);
    return { rules: readRules(options.rules, hands.length), dealing: dealingOf(hands) };
  }
  const rules = readRules(options.rules);
  const [deck, players] = [createDeck(rules), playersOf(rules)];
  if (options.p1Holds === undefined || options.p1Holds === null) return { rules, dealing: evenDealing(deck, players) };
  return { rules, dealing: dealingAround(deck, players, readCards('p1Holds', options.p1Holds)) };
}

export function readSetup(value: unknown): Setup {
  const options = check.record('the options', value, ['seed', 'gameIndex', 'hands', 'p1Holds', 'rules', 'from']);
  const { rules, dealing } = readStart(options);
  const gameIndex = check.integer('gameIndex', options.gameIndex ?? 0, 0, LIMITS.games - 1);
  const needsSeed = dealing.shuffles.length > 0 || usesChance(rules);
  const seed = needsSeed || options.seed !== undefined ? check.seed(options.seed) : '';
  return { rules, dealing, seed, gameIndex };
}

export function setUpTable({ rules, dealing, seed, gameIndex }: Setup): Table {
  const chance = createChance(mixSeed(seed), gameIndex);
  return createTable(rules, deal(dealing, chance), chance);
}
