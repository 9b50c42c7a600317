// What the house rules decide in a round: which card is best, what comes of a tie, who is out, and how the game ends.
// The readable engine (play/round.ts) and the checker (check/validator/followed-game.ts) both follow these answers.
import { ACE, type Card } from '../cards/card';
import type { AnyRules } from './rule-table';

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

/** A player, as far as the rules need to know. */
interface Contender {
  readonly player: number;
  /** The cards in the hand and the discard pile, without those laid in this round. */
  readonly held: number;
}

export const hasCards = ({ held }: Contender): boolean => held > 0;

export const END_REASONS = ['out-of-cards', 'short-in-war', 'round-cap'] as const;
/** Why a game ended. */
export type EndReason = 'out-of-cards' | 'short-in-war' | 'round-cap';

export interface Ending {
  /** Null for a draw. */
  readonly winner: number | null;
  readonly reason: EndReason;
}

/** The cards that each player lays in a war, the face-up one included. One who has fewer lays them all. */
export const cardsInWar = ({ faceDown }: AnyRules): number => faceDown + 1;

/** The fewest cards with which one of two players can fight a war. */
export const fewestForWar = (rules: AnyRules): number => (rules.whenShort === 'last-card' ? 1 : cardsInWar(rules));

/** A tie is fought out in a `war`, or the pot goes to an `unopposed` player, or the game ends since some are `short`. */
type AfterTie<Who> =
  | { readonly kind: 'war'; readonly fighters: readonly Who[] }
  | { readonly kind: 'unopposed'; readonly winner: Who }
  | { readonly kind: 'short'; readonly short: readonly Who[]; readonly ending: Ending };

/** `playing` are all who began the round. If they are three or more, those with no card only drop out of the war. */
export function afterTie<Who extends Contender>(
  rules: AnyRules,
  playing: readonly Who[],
  tied: readonly Who[],
): AfterTie<Who> {
  const short = tied.filter(({ held }) => held < fewestForWar(rules));
  if (playing.length === 2 && short.length > 0) {
    const winner = rules.whenShort === 'draw' ? null : holdingMost(tied);
    return { kind: 'short', short, ending: { winner, reason: 'short-in-war' } };
  }
  const fighters = tied.filter(hasCards);
  return fighters.length > 1 ? { kind: 'war', fighters } : { kind: 'unopposed', winner: fighters[0] ?? tied[0]! };
}

/** Those who play on once the pot has been taken. The others are out. */
export const stillIn = <Who extends Contender>(playing: readonly Who[]): readonly Who[] =>
  playing.every(hasCards) ? playing : playing.filter(hasCards);

/** Null if the game goes on after a round that has left these players in. A win in the last round allowed is a win. */
export function endingAfterRound(rules: AnyRules, left: readonly Contender[], isAtCap: boolean): Ending | null {
  if (left.length === 1) return { winner: left[0]!.player, reason: 'out-of-cards' };
  return isAtCap ? endingAtCap(rules, left) : null;
}

export const endingAtCap = ({ atCap }: AnyRules, playing: readonly Contender[]): Ending => ({
  winner: atCap === 'most-cards' ? holdingMost(playing) : null,
  reason: 'round-cap',
});

/** The player with more cards than any other, if there is one. */
function holdingMost(players: readonly Contender[]): number | null {
  const [first, second] = players.toSorted((a, b) => b.held - a.held);
  return first!.held > second!.held ? first!.player : null;
}
