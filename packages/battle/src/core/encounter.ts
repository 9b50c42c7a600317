// An encounter is all that the core knows of a battle's rules. What each field means is told with its shape.
import {
  about,
  boolean,
  choice,
  dictionary,
  integer,
  line,
  list,
  matching,
  number,
  orNull,
  record,
  type Fields,
} from '@campus/input/shape';
import { CHARM, type CharmDesign } from './charm-design';
import { COLORS, type Color } from './colors';
import { AIMS, EFFECT, type Aim, type Effect } from './effects';
import { LANES } from './fighter';
import { REALM_RULES, type RealmRuleName } from './realm-rules';

export const BOTS = ['random', 'greedy', 'lookahead'] as const;
export type Bot = (typeof BOTS)[number];
export const HIT_RULES = ['per-match', 'per-tile'] as const;
export const REFILLS = ['uniform', 'calm'] as const;
export const BURN_RULES = ['side-by-side', 'merged'] as const;
export type BurnRule = (typeof BURN_RULES)[number];
const DRAWS = ['any', 'one-of-each'] as const;
const OPENERS = ['player', 'computer', 'in-turn'] as const;

export const LIMITS = {
  rows: [3, 32],
  laneWidth: [1, 10],
  waves: 50,
  /** Of characters, of enemies, of abilities and of charms. */
  definitions: 100,
  effects: 8,
  /** On one unit at a time. Charms could otherwise lay millions. */
  burns: 1000,
  /** Of one hit. It is above any unit's health, and still a whole number that is exact. */
  damage: 1e15,
} as const;

export const NAME = line(40);
const SCALE = number(0.001, 1000);
const MANA = integer(1, 1000);

export interface BoardRules {
  readonly layout: readonly string[];
  readonly refill: (typeof REFILLS)[number];
  readonly specials: boolean;
}

export const BOARD_FIELDS: Fields<BoardRules> = {
  layout: about(
    'The rows, from the top: . is a tile, # a hole and % a stone. Each lane has a third of the columns.',
    list(matching(/^[.#%]+$/, 'a row of . for a tile, # for a hole and % for a stone'), ...LIMITS.rows),
  ),
  refill: about('A calm refill avoids most new matches, so cascades are shorter.', choice(REFILLS)),
  specials: about('Whether long and bent matches leave special tiles.', boolean),
};

export interface CombatRules {
  readonly hit: (typeof HIT_RULES)[number];
  readonly computer: Bot;
  readonly damageScale: number;
  readonly enemyDamage: number;
  readonly characterHealth: number;
  readonly enemyHealth: number;
  readonly tweaks: Readonly<Record<string, number>>;
}

export const RULE_FIELDS: Fields<CombatRules> = {
  hit: about("Under per-tile, a hit is multiplied by the match's tiles in that lane.", choice(HIT_RULES)),
  computer: about("The computer's bot.", choice(BOTS)),
  damageScale: about('Multiplies all damage.', SCALE),
  enemyDamage: about("Multiplies the enemies' damage.", SCALE),
  characterHealth: about("Multiplies the characters' health.", SCALE),
  enemyHealth: about("Multiplies the enemies' health.", SCALE),
  tweaks: about('Multipliers of one stat of a style or an element, such as iceHealth.', dictionary(SCALE)),
};

export interface ElementDesign {
  readonly name: string;
  readonly color: Color;
  readonly deals: Readonly<Record<string, number>>;
}

const ELEMENT = record<ElementDesign>(
  {
    name: NAME,
    color: about('The colour of its tiles, which no other element has.', choice(COLORS)),
    deals: about('The factors of its damage to elements: 1 if not named, 0 for none.', dictionary(number(0, 1000))),
  },
  { deals: {} },
);

export interface AbilityDesign {
  readonly name: string;
  readonly aim: Aim;
  readonly mana?: number;
  readonly effects: readonly Effect[];
}

const ABILITY = record<AbilityDesign>(
  {
    name: NAME,
    aim: about('Whom its user chooses as the target.', choice(AIMS)),
    mana: about('What it takes, if not the usual mana.', MANA),
    effects: about('What it does, in order.', list(EFFECT, 1, LIMITS.effects)),
  },
  { mana: undefined },
);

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

const UNIT = record<UnitDesign>(
  {
    name: NAME,
    style: about('Its family, for tweaks and reports.', NAME),
    element: about('The name of an element.', NAME),
    strength: about('Raises the damage that it deals.', number(0, 100_000)),
    agility: about('Lowers the damage that it takes.', number(1, 100_000)),
    health: about("Before the rules' multipliers.", number(1, 100_000)),
    ability: about('The name of an ability.', NAME),
    boss: about('Whether it is shown as a boss.', boolean),
  },
  { style: undefined, ability: undefined, boss: undefined },
);

export interface Overtime {
  readonly after: number;
  readonly percent: number;
}

const OVERTIME = record<Overtime>({
  after: about('The moves of both sides together that come before it.', integer(1, 10_000)),
  percent: about('What each further move adds to all damage.', number(0.1, 1000)),
});

export const BURN_RULE = about(
  'Whether each burn on a unit keeps its own blow and time, or they merge into one with the most tiles and the longest time.',
  choice(BURN_RULES),
);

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
}

export const ENCOUNTER_FIELDS: Fields<Encounter> = {
  board: record(BOARD_FIELDS),
  rules: record(RULE_FIELDS),
  realmRule: about('A rule of the place.', orNull(choice(Object.keys(REALM_RULES) as RealmRuleName[]))),
  mana: about('What an ability takes. With null, nobody has one.', orNull(MANA)),
  overtime: about('Ends a stalemate, by raising all damage.', orNull(OVERTIME)),
  burns: BURN_RULE,
  opens: about('Who opens each wave. Under in-turn the player begins, and turns go on across waves.', choice(OPENERS)),
  par: about("A win within so many of the player's moves earns a star.", orNull(integer(1, 10_000))),
  roundsHealth: about("Whether units' full health is rounded to a whole number.", boolean),
  waves: about("Each wave's enemies, by name and lane.", list(list(NAME, LANES, LANES), 0, LIMITS.waves)),
  endless: about('Enemies, by name, of whom random waves then come without end.', list(NAME, 0, LIMITS.definitions)),
  roster: about('The characters, by name, of whom a random team is drawn.', list(NAME, LANES, LIMITS.definitions)),
  draw: about('Whether a random team or wave is any three, or three of different elements.', choice(DRAWS)),
  enemies: list(UNIT, 0, LIMITS.definitions),
  characters: list(UNIT, 0, LIMITS.definitions),
  abilities: list(ABILITY, 0, LIMITS.definitions),
  elements: about("All the elements. The board's tiles are of their colours.", list(ELEMENT, 3, COLORS.length)),
  charms: about("Rules that the player's team, or an enemy, brings along.", list(CHARM, 0, LIMITS.definitions)),
  wounds: about(
    'The health that characters lack at the start, by name. It never fells one.',
    dictionary(number(0, 1e9)),
  ),
  givesStars: about('Whether a win earns stars. It does, if left out.', boolean),
};

export const OPTIONAL_FIELDS = { charms: undefined, wounds: undefined, givesStars: undefined };

export const isEndless = ({ endless }: Encounter): boolean => endless.length > 0;

export const laneWidthOf = ({ board }: Encounter): number => board.layout[0]!.length / LANES;
