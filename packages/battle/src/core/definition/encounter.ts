// An encounter is all that the core knows of a battle's rules: its colours, effects, charms, board and units.
// What each field means is told in `reading/encounter-shape.ts`.
import type { Cell } from '@campus/match3-engine';

/** The colour of each letter that a board may have. */
export const TILE_COLORS: Readonly<Record<string, Color>> = {
  R: 'red',
  G: 'green',
  B: 'blue',
  Y: 'yellow',
  P: 'purple',
  W: 'white',
};

export type Color = 'red' | 'green' | 'blue' | 'yellow' | 'purple' | 'white';

export const COLORS = Object.values(TILE_COLORS);

export const letterOf = (color: Color): string => Object.keys(TILE_COLORS)[COLORS.indexOf(color)]!;

export const AIMS = ['foe', 'ally'] as const;

export type Aim = (typeof AIMS)[number];

export type ObstacleName = 'lock' | 'crate' | 'moss' | 'ice' | 'chest' | 'toadstool' | 'barrel' | 'time-bomb';

/** What an effect of that name puts on the board. */
export type PieceName = 'blaster' | 'bomb' | 'color-bomb' | 'paint' | ObstacleName;

/** Effects that clear cells, as a blast would. */
export type SweepName = 'sweep-row' | 'sweep-column' | 'sweep-around' | 'zap' | 'set-off';

/** Each has its row in `rules/effects.ts`. */
export type EffectName =
  | 'hit'
  | 'leech'
  | 'burn'
  | 'freeze'
  | 'expose'
  | 'drain'
  | 'heal'
  | 'revive'
  | 'shield'
  | 'charge'
  | 'bleed'
  | 'steady'
  | 'enrage'
  | 'pay'
  | 'again'
  | 'light'
  | 'redeal'
  | PieceName
  | SweepName;

export type ReachName = 'target' | 'neighbours' | 'self' | 'allies' | 'foes';

export interface Amounts {
  readonly tiles: number;
  readonly percent: number;
  readonly moves: number;
  readonly mana: number;
  readonly count: number;
  readonly layers: number;
  readonly coins: number;
  readonly color: Color;
}

/** What abilities and charms are made of. */
export interface Effect extends Partial<Amounts> {
  readonly do: EffectName;
  /** The target, if left out. */
  readonly on?: ReachName;
}

/** Hits that the charm's side deals, and those that it takes. */
export const MULTIPLIERS = ['dealt', 'taken'] as const;

/** Of the charm's own side, with their words. */
export const MOMENTS = {
  start: 'as a battle begins',
  turn: 'before each move',
  match: '',
  cast: 'after an ability',
  move: 'after each move',
  kill: 'when a foe falls',
  timeout: 'for each time bomb that runs out',
  delivery: 'for each barrel that reaches the end of its belt',
};
export type Moment = keyof typeof MOMENTS;

/** What a charm can ask. Each has its row in `rules/facts.ts`. */
export type FactName =
  | 'match'
  | 'long'
  | 'bent'
  | 'upright'
  | 'wide'
  | 'wasted'
  | 'lit'
  | 'coins'
  | 'crystals'
  | 'blast'
  | 'ability'
  | 'first'
  | 'later'
  | 'deep'
  | 'steps'
  | 'rainbow'
  | 'middle'
  | 'outer'
  | 'burning'
  | 'frozen'
  | 'shielded'
  | 'enraged'
  | 'calm'
  | 'wounded'
  | 'locks'
  | 'crates'
  | 'moss'
  | 'ice'
  | 'chests'
  | 'toadstools'
  | 'curtained'
  | Color;

export interface CharmRule {
  readonly when: Moment | (typeof MULTIPLIERS)[number];
  readonly if?: readonly FactName[];
  readonly every?: number;
  readonly percent?: number;
  readonly effects?: readonly Effect[];
}

/** A charm is data: rules, each of which multiplies damage, or has effects at some moment. */
export interface CharmDesign {
  readonly name: string;
  readonly holder?: string;
  readonly lure?: { readonly color: Color; readonly percent: number };
  readonly rules: readonly CharmRule[];
}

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
