import { checker } from '../errors';

export const SUITS = ['Clubs', 'Diamonds', 'Hearts', 'Spades'] as const;
/** Suits are only for show: they never decide anything. */
export type Suit = 'Clubs' | 'Diamonds' | 'Hearts' | 'Spades';

/** A playing card. */
export interface Card {
  /** From 1 to 250, where 11 to 14 are Jack, Queen, King and Ace; or {@link JOKER}. */
  readonly rank: number;
  /** Null for a joker or a bare rank. */
  readonly suit: Suit | null;
}

export const ACE = 14;
/** The rank of a joker, above all others. */
export const JOKER = 251;

const RANK_NAMES: Record<number, string> = { 11: 'Jack', 12: 'Queen', 13: 'King', [ACE]: 'Ace', [JOKER]: 'Joker' };

export const canHaveSuit = (rank: number): boolean => rank >= 2 && rank <= ACE;

function isSound(value: unknown): value is Card {
  const { rank = 0, suit } = (value ?? {}) as Partial<Card>;
  return (
    Number.isInteger(rank) && (suit === null ? rank >= 1 && rank <= JOKER : canHaveSuit(rank) && SUITS.includes(suit!))
  );
}

/** Every round reads all its game's cards, so a sound one is neither named nor checked field by field. */
export function readCard(nameOf: () => string, value: unknown): Card {
  if (isSound(value)) return { rank: value.rank, suit: value.suit };
  const name = nameOf();
  const check = checker('invalid-card');
  const card = check.record(name, value);
  const rank = check.integer(`The rank of ${name}`, card.rank, 1, JOKER);
  if (card.suit === null || card.suit === undefined) return { rank, suit: null };
  if (!canHaveSuit(rank)) check.fail(`Only 2 to Ace have suits, but ${name} has a suit and rank ${rank}.`);
  return { rank, suit: check.choice(`The suit of ${name}`, card.suit, SUITS) };
}

/** A card in words, as in the transcript: `Queen of Hearts`, `7`, `Joker`. */
export function formatCard(card: Card): string {
  const { rank, suit } = readCard(() => 'the card', card);
  const name = RANK_NAMES[rank] ?? String(rank);
  return suit ? `${name} of ${suit}` : name;
}

/** A card in brief, as in a deal file: `QH`, `10S`, `7`, `Joker`. */
export function cardCode({ rank, suit }: Card): string {
  if (rank === JOKER) return 'Joker';
  return suit ? `${RANK_NAMES[rank]?.[0] ?? rank}${suit[0]}` : String(rank);
}
