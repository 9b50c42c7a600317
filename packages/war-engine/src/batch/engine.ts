// What the two engines have in common: what they are given, and what they give back.
import { ACE, JOKER, type Card } from '../cards/card';
import { topRank, type Dealing, type Deck } from '../play/dealing';
import { END_REASONS } from '../rules/decisions';
import type { AnyRules } from '../rules/rule-table';

/** What an engine is to play. */
export interface Batch {
  readonly rules: AnyRules;
  readonly dealing: Dealing;
  /** Null for every order of the dealing's ranks in turn, in place of its shuffles. */
  readonly seed: string | null;
  /** Whether every capped game must be examined for a cycle. Otherwise `endless` may miss some. */
  readonly cycles: boolean;
}

/** The most games that an engine plays in one call. */
export const BLOCK_GAMES = 4096;

/** How the games of one block went: a column for each fact, with a row for each game. */
export interface Outcomes {
  /** The player, or 0 for a draw. */
  readonly winners: Int32Array;
  /** An index into `END_REASONS`. */
  readonly reasons: Int32Array;
  readonly rounds: Int32Array;
  readonly wars: Float64Array;
  /** 1 if a position came round again by the cap. */
  readonly endless: Int32Array;
  /** The cards of the top rank dealt to player 1. */
  readonly aces: Int32Array;
  /** The sum of the ranks dealt to player 1. */
  readonly strengths: Int32Array;
  /** Over the whole block, how many rounds had 1, 2, ... wars. Entry 0 is not used. */
  readonly roundsByDepth: Float64Array;
}

/** The entry of `reasons` for a game that met the cap. */
export const CAPPED = /* @__PURE__ */ END_REASONS.indexOf('round-cap');

/** Plays a block of a batch's games. The outcomes are valid until the next call. */
export type PlayBlock = (firstIndex: number, games: number) => Outcomes;

/** What the cards of a game add to a hand's strength. */
interface Strengths {
  /** It rises with a card's rank and fits a byte, so the kernel plays with it. */
  readonly strengthOf: (card: Card) => number;
  /** That of the rank which `byAces` counts. */
  readonly ofAce: number;
}

/** A card counts its rank, a joker one more than the highest, and a low Ace 1: or 0, if there are cards of rank 1. */
export function strengthsOf(rules: AnyRules, cards: Deck): Strengths {
  const top = topRank(rules);
  const joker = cards.reduce((most, { rank }) => (rank === JOKER ? most : Math.max(most, rank)), top) + 1;
  const ace = rules.aceLow ? Number(cards.every(({ rank }) => rank > 1)) : ACE;
  return {
    strengthOf: ({ rank }) => (rank === ACE ? ace : Math.min(rank, joker)),
    ofAce: top === ACE ? ace : top,
  };
}
