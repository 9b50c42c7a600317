import type { FoeKind } from './foes';

interface Rank {
  /** What it adds to the ranks below it. */
  readonly text: string;
  /** Each multiplies: the enemies' damage and health, and all healing between battles. */
  readonly damage?: number;
  readonly health?: number;
  readonly healing?: number;
  /** The foes for which the computer plays `lookahead`. */
  readonly thinks?: FoeKind;
}

/** Rank 1 comes first. A win opens the next. */
export const RANKS: readonly Rank[] = [
  { text: 'The usual expedition.' },
  { text: 'Enemies hit 10% harder.', damage: 1.1 },
  { text: 'Healing between battles is a quarter less, unless it heals fully.', healing: 0.75 },
  { text: 'Enemies have 10% more health.', health: 1.1 },
  { text: 'Enemies hit another 10% harder.', damage: 1.1 },
  { text: 'Elites think ahead.', thinks: 'elite' },
  { text: 'Bosses think ahead.', thinks: 'boss' },
];

export const factorAt = (rank: number, key: 'damage' | 'health' | 'healing'): number =>
  RANKS.slice(0, rank).reduce((factor, row) => factor * (row[key] ?? 1), 1);

export const thinksAt = (rank: number, kind: FoeKind): boolean =>
  RANKS.slice(0, rank).some(({ thinks }) => thinks === kind);
