// The deck, and every way in which a game gets its cards, as one value that both engines follow.
import { plural } from '@campus/input';
import { ACE, formatCard, JOKER, SUITS, type Card } from '../cards/card';
import { allCards, type Hands } from '../cards/hands';
import { checker } from '../errors';
import type { AnyRules } from '../rules/rule-table';
import { shuffle, type Chance } from './chance';
import type { Position, Seat } from './table';

type DeckRules = Pick<AnyRules, 'ranks' | 'suits' | 'jokers'>;

/** All the cards of a game, before they are dealt. */
export type Deck = readonly Card[];

/** The highest rank below the jokers: the Ace, unless the deck is one of numbers. */
export const topRank = ({ ranks }: DeckRules): number => Math.max(ACE, ranks + 1);

/** A new deck by rising rank, jokers last. */
export function createDeck(rules: DeckRules): Deck {
  const top = topRank(rules);
  const deck: Card[] = [];
  for (let rank = top - rules.ranks + 1; rank <= top; rank++) {
    for (let copy = 0; copy < rules.suits; copy++) {
      deck.push({ rank, suit: top === ACE ? SUITS[copy % SUITS.length]! : null });
    }
  }
  for (let copy = 0; copy < rules.jokers; copy++) deck.push({ rank: JOKER, suit: null });
  return deck;
}

/** The cards lie in a row. Runs of them are shuffled, and the row is then cut up among the players. */
export interface Dealing {
  readonly cards: Deck;
  /** The lengths of the runs, from the start of the row. */
  readonly shuffles: readonly number[];
  /** How many cards each player gets. */
  readonly holds: readonly number[];
  /** How many of those, at their end, are the player's discard pile. */
  readonly discards?: readonly number[];
}

const check = checker('invalid-deal');

/** The first players get the odd cards. */
const evenShares = (cards: number, players: number): number[] =>
  Array<number>(players)
    .fill(0)
    .map((_, seat) => Math.ceil((cards - seat) / players));

const sizes = (lists: Hands<number>): number[] => lists.map((list) => list.length);

export function evenDealing(deck: Deck, players: number): Dealing {
  if (deck.length < players) check.fail(`The deck has ${plural(deck.length, 'card')}, too few for ${players} players.`);
  return { cards: deck, shuffles: [deck.length], holds: evenShares(deck.length, players) };
}

/** Player 1 gets just these cards, and the others share the rest. */
export function dealingAround(deck: Deck, players: number, p1Holds: readonly Card[]): Dealing {
  const [held, rest] = setAside(deck, p1Holds);
  const holds = [held.length, ...evenShares(rest.length, players - 1)];
  if (holds.includes(0)) check.fail('Each player needs at least one card of the deck.');
  return { cards: [...held, ...rest], shuffles: [held.length, rest.length], holds };
}

/** Parts the deck into just these cards and the rest, both in the deck's order. A bare rank is any one copy. */
function setAside(deck: Deck, wanted: readonly Card[]): [held: Deck, rest: Deck] {
  const taken = new Set<Card>();
  // Named suits first, so that a bare rank does not take one of them.
  for (const card of [...wanted.filter(({ suit }) => suit), ...wanted.filter(({ suit }) => !suit)]) {
    const copies = deck.filter(({ rank, suit }) => rank === card.rank && (!card.suit || suit === card.suit));
    const free = copies.find((copy) => !taken.has(copy));
    taken.add(
      free ??
        check.fail(
          `Player 1 cannot hold ${copies.length ? 'another' : 'the'} ${formatCard(card)}: the deck has ${copies.length || 'none'}.`,
        ),
    );
  }
  return [deck.filter((card) => taken.has(card)), deck.filter((card) => !taken.has(card))];
}

export const dealingOf = (hands: Hands<number>): Dealing => ({
  cards: allCards(hands),
  shuffles: [],
  holds: sizes(hands),
});

/** Everyone keeps the same hand and discard pile, each shuffled. They are sorted first, so their order plays no part. */
export function dealingFrom(seats: readonly Seat[]): Dealing {
  const parts = seats.map(({ pickup, hand, discards }) =>
    pickup === 'won-pile' ? ([hand, discards] as const) : ([[...hand, ...discards], []] as const),
  );
  const runs = parts.flat().filter((run) => run.length > 0);
  return {
    cards: runs.flatMap((run) => run.toSorted((a, b) => a.rank - b.rank)),
    shuffles: sizes(runs),
    holds: seats.map(({ held }) => held),
    discards: parts.map(([, discards]) => discards.length),
  };
}

export function cut<Item>(row: readonly Item[], lengths: readonly number[]): Item[][] {
  let end = 0;
  return lengths.map((length) => row.slice(end, (end += length)));
}

/** Cuts a row of the dealing's cards into hands and discard piles. */
export function shareOut({ holds, discards }: Dealing, row: Deck): Required<Position> {
  const hands = cut(row, holds);
  return { discards: hands.map((hand, i) => hand.splice(hand.length - (discards?.[i] ?? 0))), hands };
}

export function deal(dealing: Dealing, chance: Chance): Position {
  const runs = cut(dealing.cards, dealing.shuffles);
  for (const run of runs) shuffle(run, chance);
  return shareOut(dealing, runs.length > 0 ? allCards(runs) : dealing.cards);
}
