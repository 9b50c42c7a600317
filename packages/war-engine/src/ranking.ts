// Which card beats which, and who is ahead.
import { ACE, type Card } from './card';
import type { AnyRules } from './rules/rules';

export interface Ranking {
  /** A number that rises with a card's rank. */
  readonly powerOf: (card: Card) => number;
  /** Under `lowestBeatsHighest`, the powers of the lowest and the highest card in the game. */
  readonly upset: { readonly lowest: number; readonly highest: number } | null;
}

const byRank = ({ rank }: Card): number => rank;
const withLowAce = ({ rank }: Card): number => (rank === ACE ? 0 : rank);

export function rankingOf({ aceLow, lowestBeatsHighest }: AnyRules, cards: readonly Card[]): Ranking {
  const powerOf = aceLow ? withLowAce : byRank;
  const powers = lowestBeatsHighest && cards.map(powerOf);
  return { powerOf, upset: powers ? { lowest: Math.min(...powers), highest: Math.max(...powers) } : null };
}

/** Those who show the best of some face-up cards: a winner, or all who tie. */
export function bestOf<Who>({ powerOf, upset }: Ranking, rivals: readonly Who[], shown: (rival: Who) => Card): Who[] {
  let highest = 0;
  let hasLowest = false;
  for (const rival of rivals) {
    const power = powerOf(shown(rival));
    highest = Math.max(highest, power);
    hasLowest ||= power === upset?.lowest;
  }
  const best = hasLowest && highest === upset?.highest ? upset.lowest : highest;
  return rivals.filter((rival) => powerOf(shown(rival)) === best);
}

/** The player with more cards than any other, if there is one. */
export function holdingMost<Who extends { readonly player: number }>(
  rivals: readonly Who[],
  held: (rival: Who) => number,
): number | null {
  const [first, second] = rivals.toSorted((a, b) => held(b) - held(a));
  return held(first!) > held(second!) ? first!.player : null;
}
