import { grouped } from '@campus/input';
import { mixSeed, type Seed } from '@campus/random';
import { readCard, type Card } from './card';
import { createChance } from './chance';
import { createDeck, deal, setAside, shuffleEach } from './deck';
import { checker } from './errors';
import type { Hands } from './hand';
import { parseCards } from './parse-cards';
import { isRandomPickup, LIMITS, resolveRules, type Rules } from './rules';
import { createTable, type Table } from './table';

/** What decides a game. */
export interface GameOptions {
  /** Needed unless `hands` are given and the pickup is a fixed one. */
  readonly seed?: Seed | undefined;
  /** Which of the seed's games, counting from 0 as `simulate` does. The default is 0. */
  readonly gameIndex?: number | undefined;
  /** Replaces the deal. Each hand is a list of cards, top card first, or text for `parseCards`. */
  readonly hands?: readonly [readonly Card[] | string, readonly Card[] | string] | undefined;
  /** Gives player 1 just these cards of the deck and player 2 the rest, both shuffled. A bare rank is any one copy. */
  readonly p1Holds?: readonly Card[] | string | undefined;
  /** House rules; those left out are the standard ones. */
  readonly rules?: Partial<Rules> | undefined;
}

export function readCards(name: string, value: unknown): Card[] {
  if (typeof value === 'string') return parseCards(value);
  const check = checker('invalid-deal');
  const cards = check.list(name, value);
  if (cards.some((card) => typeof card === 'string' || typeof card === 'number')) {
    check.fail(`Give ${name} as one text, such as "AS 10h 7", or as a list of { rank, suit }.`);
  }
  return cards.map((card, i) => readCard(`card ${i + 1} of ${name}`, card));
}

export function readHands(value: unknown): Hands {
  const check = checker('invalid-deal');
  const given = check.list('hands', value, 2);
  const hands = [readCards("player 1's hand", given[0]), readCards("player 2's hand", given[1])] as const;
  const empty = hands.findIndex((hand) => hand.length === 0);
  if (empty >= 0) check.fail(`Player ${empty + 1}'s hand is empty: each player needs at least one card.`);
  const cards = hands[0].length + hands[1].length;
  if (cards > LIMITS.cards) {
    check.fail(`The hands hold ${grouped(cards)} cards, but the limit is ${grouped(LIMITS.cards)}.`);
  }
  return hands;
}

/** The two parts of the deck, if player 1 is to hold given cards. */
export function readHolding(rules: Rules, p1Holds: unknown): Hands | null {
  return p1Holds === undefined || p1Holds === null ? null : setAside(createDeck(rules), readCards('p1Holds', p1Holds));
}

export function setUpTable(options: GameOptions): Table {
  const check = checker('invalid-option');
  check.record('the options', options, ['seed', 'gameIndex', 'hands', 'p1Holds', 'rules']);
  const rules = resolveRules(options.rules);
  const gameIndex = check.integer('gameIndex', options.gameIndex ?? 0, 0, LIMITS.games - 1);
  const hands = options.hands === undefined ? null : readHands(options.hands);
  if (hands && options.p1Holds !== undefined) check.fail('Give hands or p1Holds, not both.');
  const parts = readHolding(rules, options.p1Holds);
  const needsSeed = !hands || isRandomPickup(rules.pickup);
  const seed = needsSeed || options.seed !== undefined ? check.seed(options.seed) : '';
  const chance = createChance(mixSeed(seed), gameIndex);
  return createTable(rules, hands ?? (parts ? shuffleEach(parts, chance) : deal(createDeck(rules), chance)), chance);
}
