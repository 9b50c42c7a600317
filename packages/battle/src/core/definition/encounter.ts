// An encounter is all that the core knows of a battle's rules. What each field means is told in `reading/encounter-shape.ts`.
import type { Cell } from '@campus/match3-engine';
import type { CharmDesign } from './charm';
import { COLORS, type Color } from './colors';
import type { Aim, Effect } from './effect';

export const LANES = 3;

export const BOTS = ['random', 'greedy', 'lookahead'] as const;
export type Bot = (typeof BOTS)[number];
export const HIT_RULES = ['per-match', 'per-tile'] as const;
export const REFILLS = ['uniform', 'calm'] as const;
export const BURN_RULES = ['side-by-side', 'merged'] as const;
export type BurnRule = (typeof BURN_RULES)[number];
export const DRAWS = ['any', 'one-of-each'] as const;
export const OPENERS = ['player', 'computer', 'in-turn'] as const;

export type RealmRuleName = 'tide' | 'fury' | 'regrowth';

export const LIMITS = {
  rows: [3, 32],
  laneWidth: [1, 10],
  cells: 32 * 30,
  waves: 50,
  /** Of characters, of enemies, of abilities and of charms. */
  definitions: 100,
  effects: 8,
  /** On one unit at a time. Charms could otherwise lay millions. */
  burns: 1000,
  /** Of one hit. It is above any unit's health, and still a whole number that is exact. */
  damage: 1e15,
} as const;

/** Keeps a block of cells out of play, until both sides together have cleared so many tiles of a colour. */
export interface Curtain extends Cell {
  readonly size: readonly number[];
  readonly opens: { readonly collect: Color; readonly count: number };
}

export interface BoardRules {
  readonly layout: readonly string[];
  readonly refill: (typeof REFILLS)[number];
  readonly specials: boolean;
  readonly belts?: readonly (readonly Cell[])[];
  readonly curtains?: readonly Curtain[];
}

export interface CombatRules {
  readonly hit: (typeof HIT_RULES)[number];
  readonly computer: Bot;
  readonly damageScale: number;
  readonly enemyDamage: number;
  readonly characterHealth: number;
  readonly enemyHealth: number;
  readonly tweaks: Readonly<Record<string, number>>;
}

export interface ElementDesign {
  readonly name: string;
  readonly color: Color;
  readonly deals: Readonly<Record<string, number>>;
}

export interface AbilityDesign {
  readonly name: string;
  readonly aim: Aim;
  readonly mana?: number;
  readonly effects: readonly Effect[];
}

export interface UnitDesign {
  readonly name: string;
  readonly style?: string;
  readonly element: string;
  readonly strength: number;
  readonly agility: number;
  readonly health: number;
  readonly ability?: string;
  readonly boss?: boolean;
}

export interface Overtime {
  readonly after: number;
  readonly percent: number;
}

/** What was stored with no word of burns was played under this rule, and keeps it. */
export const UNSTATED_BURNS: { readonly burns: BurnRule } = { burns: 'merged' };

export interface Encounter {
  readonly board: BoardRules;
  readonly rules: CombatRules;
  readonly realmRule: RealmRuleName | null;
  readonly mana: number | null;
  readonly overtime: Overtime | null;
  readonly burns: BurnRule;
  readonly opens: (typeof OPENERS)[number];
  readonly par: number | null;
  readonly roundsHealth: boolean;
  readonly waves: readonly (readonly string[])[];
  readonly endless: readonly string[];
  readonly roster: readonly string[];
  readonly draw: (typeof DRAWS)[number];
  readonly enemies: readonly UnitDesign[];
  readonly characters: readonly UnitDesign[];
  readonly abilities: readonly AbilityDesign[];
  readonly elements: readonly ElementDesign[];
  readonly charms?: readonly CharmDesign[];
  readonly wounds?: Readonly<Record<string, number>>;
  readonly givesStars?: boolean;
  readonly coins?: Color;
  readonly crystals?: Color;
  readonly scarring?: number;
}

export const isEndless = ({ endless }: Encounter): boolean => endless.length > 0;

export const laneWidthOf = ({ board }: Encounter): number => board.layout[0]!.length / LANES;

/** Of the board's tiles. */
export const colorsOf = ({ elements, coins, crystals }: Encounter): Color[] =>
  COLORS.filter(
    (color) => color === coins || color === crystals || elements.some((element) => element.color === color),
  );

/** Of all its abilities and charms. */
export const effectsIn = ({ abilities, charms = [] }: Encounter): Effect[] =>
  [...abilities, ...charms.flatMap(({ rules }) => rules)].flatMap(({ effects = [] }) => effects);
