// The fields of an encounter, with their ranges and what they mean. The schema of stage files is made from these.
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
  tagged,
  type Fields,
  type Shape,
} from '@campus/input/shape';
import type { Cell } from '@campus/match3-engine';
import {
  AIMS,
  BOTS,
  BURN_RULES,
  COLORS,
  DRAWS,
  HIT_RULES,
  LANES,
  LIMITS,
  MOMENTS,
  MULTIPLIERS,
  OPENERS,
  REFILLS,
  type AbilityDesign,
  type Amounts,
  type BoardRules,
  type CharmDesign,
  type CharmRule,
  type CombatRules,
  type Curtain,
  type Effect,
  type ElementDesign,
  type Encounter,
  type FactName,
  type Overtime,
  type ReachName,
  type RealmRuleName,
  type UnitDesign,
} from '../definition/encounter';
import { EFFECTS, REACHES } from '../rules/effects';
import { FACTS } from '../rules/facts';
import { REALM_RULES } from '../rules/realm-rules';

export const NAME = line(40);

const SCALE = number(0.001, 1000);

const MANA = integer(1, 1000);

const AMOUNTS: Fields<Amounts> = {
  tiles: about("Damage, as so many tiles of the user's colour would do.", integer(1, 1000)),
  percent: about("Of the receiver's full health.", number(1, 1000)),
  moves: about('How long it lasts.', integer(1, 100)),
  mana: about('How much.', integer(1, 1000)),
  count: about('How many cells.', integer(1, 20)),
  layers: about('The hits that each one takes.', integer(1, 3)),
  coins: about('How many.', integer(1, 1000)),
  color: about('Of the tiles.', choice(COLORS)),
};

const REACH = about('Whom it lands on: the target, if left out.', choice(Object.keys(REACHES) as ReachName[]));

const EFFECT: Shape<Effect> = tagged(
  'do',
  Object.fromEntries(
    Object.entries(EFFECTS).map(([name, { amounts }]) => {
      const fields = {
        do: choice([name]),
        ...Object.fromEntries(amounts.map((key) => [key, AMOUNTS[key]])),
        on: REACH,
      };
      return [name, record(fields as Fields<Effect>, { on: undefined })];
    }),
  ),
);

const IF = about(
  'Facts that must all hold. One that counts something multiplies the percent, or the tiles and percents of the effects.',
  list(choice(Object.keys(FACTS) as FactName[]), 1, 4),
);

const ruleShape = (when: string, fields: object): [string, Shape<CharmRule>] => [
  when,
  record({ when: choice([when]), if: IF, ...fields } as Fields<CharmRule>, { if: undefined, every: undefined }),
];

const PERCENT = about('Added to the damage, or taken off if below 0.', number(-75, 1000));

const EVERY = about("Only in every so many of its side's moves, beginning with the first.", integer(2, 100));

const RULE = tagged<CharmRule>(
  'when',
  Object.fromEntries([
    ...MULTIPLIERS.map((when) => ruleShape(when, { percent: PERCENT })),
    ...Object.keys(MOMENTS).map((when) => ruleShape(when, { every: EVERY, effects: list(EFFECT, 1, 8) })),
  ]),
);

const CHARM = record<CharmDesign>(
  {
    name: line(40),
    holder: about("The enemy that has it, until it falls. If left out, the player's team does.", line(40)),
    lure: about(
      'A colour that falls in more often, for both sides.',
      record({ color: choice(COLORS), percent: number(1, 100) }),
    ),
    rules: list(RULE, 0, 8),
  },
  { holder: undefined, lure: undefined },
);

const CELL_FIELDS: Fields<Cell> = {
  row: integer(0, LIMITS.rows[1] - 1),
  col: integer(0, LANES * LIMITS.laneWidth[1] - 1),
};

export const CELL = record(CELL_FIELDS);

const CURTAIN = record<Curtain>({
  ...CELL_FIELDS,
  size: about('Its rows and columns, from its cell.', list(integer(1, LIMITS.rows[1]), 2, 2)),
  opens: about(
    'The tiles that open it, whichever side clears them.',
    record({ collect: choice(COLORS), count: integer(1, 1000) }),
  ),
});

export const OPTIONAL_BOARD_FIELDS = { belts: undefined, curtains: undefined };

export const BOARD_FIELDS: Fields<BoardRules> = {
  layout: about(
    'The rows, from the top: . is a tile, # a hole and % a stone. Each lane has a third of the columns.',
    list(matching(/^[.#%]+$/, 'a row of . for a tile, # for a hole and % for a stone'), ...LIMITS.rows),
  ),
  refill: about('A calm refill avoids most new matches, so cascades are shorter.', choice(REFILLS)),
  specials: about('Whether long and bent matches leave special tiles.', boolean),
  belts: about(
    "Rings of cells, which count from 0. After each move, what a cell holds goes on to the next, and the last's to the first.",
    list(list(CELL, 2, LIMITS.cells), 1, 32),
  ),
  curtains: about('Blocks of cells that are out of play until they open.', list(CURTAIN, 1, 8)),
};

export const RULE_FIELDS: Fields<CombatRules> = {
  hit: about("Under per-tile, a hit is multiplied by the match's tiles in that lane.", choice(HIT_RULES)),
  computer: about("The computer's bot.", choice(BOTS)),
  damageScale: about('Multiplies all damage.', SCALE),
  enemyDamage: about("Multiplies the enemies' damage.", SCALE),
  characterHealth: about("Multiplies the characters' health.", SCALE),
  enemyHealth: about("Multiplies the enemies' health.", SCALE),
  tweaks: about('Multipliers of one stat of a style or an element, such as iceHealth.', dictionary(SCALE)),
};

const ELEMENT = record<ElementDesign>(
  {
    name: NAME,
    color: about('The colour of its tiles, which no other element has.', choice(COLORS)),
    deals: about('The factors of its damage to elements: 1 if not named, 0 for none.', dictionary(number(0, 1000))),
  },
  { deals: {} },
);

const ABILITY = record<AbilityDesign>(
  {
    name: NAME,
    aim: about('Whom its user chooses as the target.', choice(AIMS)),
    mana: about('What it takes, if not the usual mana.', MANA),
    effects: about('What it does, in order.', list(EFFECT, 1, LIMITS.effects)),
  },
  { mana: undefined },
);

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

const OVERTIME = record<Overtime>({
  after: about('The moves of both sides together that come before it.', integer(1, 10_000)),
  percent: about('What each further move adds to all damage.', number(0.1, 1000)),
});

export const BURN_RULE = about(
  'Whether each burn on a unit keeps its own blow and time, or they merge into one with the most tiles and the longest time.',
  choice(BURN_RULES),
);

export const ENCOUNTER_FIELDS: Fields<Encounter> = {
  board: record(BOARD_FIELDS, OPTIONAL_BOARD_FIELDS),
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
  coins: about('A colour of no element, whose tiles are coins for the player to collect.', choice(COLORS)),
  crystals: about("A colour of no element, whose tiles give 1 mana to each unit of the mover's.", choice(COLORS)),
  scarring: about(
    'The percentage of the health that a character loses which no healing brings back in that wave. Its wounds then stay whole.',
    integer(1, 99),
  ),
};

export const OPTIONAL_FIELDS = {
  charms: undefined,
  wounds: undefined,
  givesStars: undefined,
  coins: undefined,
  crystals: undefined,
  scarring: undefined,
};
