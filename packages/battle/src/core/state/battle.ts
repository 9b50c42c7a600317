// A battle between actions, as plain JSON.
import type { Attempt, Cell, Game, Move } from '@campus/match3-engine';
import type { Encounter, PieceName } from '../definition/encounter';
import type { Side, Teams } from './fighter';

/** The match-3 game that a battle is played on. */
export type Puzzle = Game | Attempt;

/** A swap, or the use of the ability in a lane. A simulator's swaps are numbers. */
export type Action<Swap = Move> =
  | { readonly type: 'swap'; readonly move: Swap }
  | { readonly type: 'ability'; readonly lane: number; readonly target: number };

/** The warning of obstacles, which come as their side's next move ends. */
export interface ObstacleWarning {
  /** Of the effect's user. */
  readonly side: Side;
  readonly lane: number;
  /** The name of the ability or the charm. */
  readonly cause: string;
  readonly piece: PieceName;
  readonly layers: number;
  readonly cells: readonly Cell[];
}

/** All that changes in a battle. */
export interface BattleState {
  readonly teams: Teams;
  /** Null once the battle is over. */
  readonly turn: Side | null;
  /** From 1. The score is one less. */
  readonly wave: number;
  /** Moves made by both sides. */
  readonly moves: number;
  readonly figures: Figures;
  /** The warning of obstacles, under the key that saves have for it. Only while cells are marked. */
  readonly omen?: ObstacleWarning | undefined;
  /** Only while cells are lit, which is until the next move's first step. */
  readonly lit?: readonly Cell[] | undefined;
  /** Only once the player has earned some. */
  readonly coins?: number | undefined;
  readonly puzzle: Puzzle;
}

/** All that decides a battle. */
export interface Replay {
  readonly encounter: Encounter;
  readonly seed: string;
  /** The names of the characters, by lane. */
  readonly team: readonly string[];
  /** Where the actions begin; null if at the start. */
  readonly origin: BattleState | null;
  /** Of both sides. */
  readonly actions: readonly Action[];
}

export interface Battle extends Replay, BattleState {}

/** The player's record in one battle. */
export interface LiveFigures {
  playerMoves: number;
  damageDealt: number;
  damageTaken: number;
  enemiesDefeated: number;
  hardestHit: number;
  /** In steps. */
  longestCascade: number;
}

export type Figures = Readonly<LiveFigures>;

export const NO_FIGURES: Figures = {
  playerMoves: 0,
  damageDealt: 0,
  damageTaken: 0,
  enemiesDefeated: 0,
  hardestHit: 0,
  longestCascade: 0,
};

/** The figures under their names, for a defeat screen. */
export const listFigures = (figures: Figures): [string, number][] => [
  ['Your moves', figures.playerMoves],
  ['Enemies defeated', figures.enemiesDefeated],
  ['Damage dealt', figures.damageDealt],
  ['Damage taken', figures.damageTaken],
  ['Hardest hit', figures.hardestHit],
  ['Longest cascade', figures.longestCascade],
];

/** The record of two battles together. */
export const addFigures = (a: Figures, b: Figures): Figures => ({
  playerMoves: a.playerMoves + b.playerMoves,
  damageDealt: a.damageDealt + b.damageDealt,
  damageTaken: a.damageTaken + b.damageTaken,
  enemiesDefeated: a.enemiesDefeated + b.enemiesDefeated,
  hardestHit: Math.max(a.hardestHit, b.hardestHit),
  longestCascade: Math.max(a.longestCascade, b.longestCascade),
});
