import type { Level } from '@campus/match3-engine';
import type { Role } from '@campus/unit-factory';
import { rulebookOf, type Rulebook } from './charm-rules';
import { COLORS, letterOf } from './colors';
import type { Matchup } from './damage';
import { isEndless, laneWidthOf, type Encounter, type UnitDesign } from './encounter';
import type { Unit } from './fighter';
import { levelOf } from './level';
import { REALM_RULES, type RealmRule } from './realm-rules';

/** Units to draw from. */
export interface Pool {
  readonly units: readonly Unit[];
  /** Of the elements that it has, in the encounter's order. */
  readonly byElement: readonly (readonly Unit[])[];
}

/** What follows from an encounter alone, worked out once for all its battles. */
export interface Setup {
  readonly encounter: Encounter;
  /** With their final stats, by name. */
  readonly units: Readonly<Record<Role, ReadonlyMap<string, Unit>>>;
  readonly waves: readonly (readonly Unit[])[];
  readonly endless: Pool;
  readonly roster: Pool;
  readonly realmRule: RealmRule | null;
  /** Null if nobody has one. */
  readonly charms: Rulebook | null;
  /** Null if the board is that of a plain game. */
  readonly level: Level | null;
  /** Infinite if waves never end. */
  readonly lastWave: number;
  readonly isPerTile: boolean;
  /** Of the board's colours. */
  readonly letters: readonly string[];
  /** By column. */
  readonly laneOf: readonly number[];
  /** Filled as they are needed. */
  readonly matchups: Map<number, Matchup>;
}

/** Folds some units, in order, into one number. An encounter has fewer than 256. */
export const keyOf = (key: number, { number }: Unit): number => key * 256 + number;

const setups = new WeakMap<Encounter, Setup>();

export function compile(encounter: Encounter): Setup {
  let setup = setups.get(encounter);
  if (!setup) setups.set(encounter, (setup = prepare(encounter)));
  return setup;
}

function prepare(encounter: Encounter): Setup {
  const { board, rules, realmRule, elements } = encounter;
  let count = 0;
  const byName = (role: Role, designs: readonly UnitDesign[]): Map<string, Unit> =>
    new Map(designs.map((design) => [design.name, unitOf(encounter, role, design, ++count)]));
  const [character, enemy] = [byName('character', encounter.characters), byName('enemy', encounter.enemies)];
  const poolOf = (units: readonly Unit[]): Pool => ({
    units,
    byElement: elements
      .map(({ name }) => units.filter((unit) => unit.element === name))
      .filter(({ length }) => length > 0),
  });
  const letters = COLORS.filter((color) => elements.some((element) => element.color === color)).map(letterOf);
  return {
    encounter,
    units: { character, enemy },
    waves: encounter.waves.map((wave) => wave.map((name) => enemy.get(name)!)),
    endless: poolOf(encounter.endless.map((name) => enemy.get(name)!)),
    roster: poolOf(encounter.roster.map((name) => character.get(name)!)),
    realmRule: realmRule && REALM_RULES[realmRule],
    charms: encounter.charms?.length ? rulebookOf(encounter.charms) : null,
    level: levelOf(encounter, letters),
    lastWave: isEndless(encounter) ? Infinity : encounter.waves.length,
    isPerTile: rules.hit === 'per-tile',
    letters,
    laneOf: Array.from(board.layout[0]!, (_, col) => Math.floor(col / laneWidthOf(encounter))),
    matchups: new Map(),
  };
}

function unitOf(
  { rules, mana, roundsHealth, abilities, elements }: Encounter,
  role: Role,
  design: UnitDesign,
  number: number,
): Unit {
  const { name, style = '', element, boss = false } = design;
  const { color } = elements.find((each) => each.name === element)!;
  const tweak = (stat: string): number =>
    [...new Set([style, element])].reduce((factor, group) => factor * (rules.tweaks[group + stat] ?? 1), 1);
  const health = design.health * tweak('Health') * (role === 'character' ? rules.characterHealth : rules.enemyHealth);
  const ability = abilities.find((each) => each.name === design.ability);
  return {
    role,
    name,
    style,
    element,
    color,
    number,
    letter: letterOf(color),
    strength: design.strength * tweak('Strength'),
    agility: design.agility * tweak('Agility'),
    health: roundsHealth ? Math.max(1, Math.round(health)) : health,
    isBoss: boss,
    ability:
      ability && mana !== null
        ? { name: ability.name, aim: ability.aim, mana: ability.mana ?? mana, effects: ability.effects }
        : null,
  };
}
