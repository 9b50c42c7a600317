import { listed, plural } from '@campus/input';
import type { Card } from '../card';
import type { WarEvent } from '../events';
import { holdingMost, type Ranking } from '../ranking';
import type { AnyRules } from '../rules/rules';
import { formatEvent } from '../transcript';
import type { Reader } from './reader';
import type { Theories } from './theories';
import type { GameCase } from './verdict';

/** What the text itself says of a player, whatever the pickup. */
export interface Contestant {
  readonly player: number;
  /** The cards in hand and in the won pile. */
  held: number;
  /** The last card turned up. */
  shown: Card | null;
}

/** A check while it runs. It changes in place. */
export interface Inquiry {
  readonly reader: Reader;
  readonly theories: Theories;
  readonly rules: AnyRules;
  readonly ranking: Ranking;
  /** The powers of the lowest and the highest card in the game. */
  readonly extremes: NonNullable<Ranking['upset']>;
  /** Null if the cap was not given. */
  readonly cap: number | null;
  readonly contestants: readonly Contestant[];
  /** The cards laid in this round. */
  pot: number;
  rounds: number;
  readonly cases: Set<GameCase>;
}

export const hasCards = ({ held }: Contestant): boolean => held > 0;

export const leaderOf = (contestants: readonly Contestant[]): number | null =>
  holdingMost(contestants, ({ held }) => held);

/** `player 1 has 3 cards and player 2 has 47 cards` */
export function countsOf(contestants: readonly Contestant[]): string {
  if (contestants.length > 4) return `${contestants.length} players have cards`;
  const counts = contestants.map(({ player, held }) => `player ${player} has ${plural(held, 'card')}`);
  return listed(counts, 'and');
}

/** The last line that an event prints, in quotes. */
export const quoted = (event: WarEvent<number>): string => `"${formatEvent(event).at(-1)}"`;
