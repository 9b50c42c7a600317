import type { Role } from '@campus/unit-factory';
import { levelOf, obstaclesOf } from '../board/puzzle';
import {
  colorsOf,
  effectsIn,
  isEndless,
  laneWidthOf,
  letterOf,
  MOMENTS,
  MULTIPLIERS,
  type CharmDesign,
  type CharmRule,
  type Encounter,
  type UnitDesign,
} from '../definition/encounter';
import type { Unit } from '../state/fighter';
import type { CompiledCharms, CompiledEncounter, CompiledRule, Pool } from '../state/live-battle';
import { EFFECTS } from './effects';
import { FACTS } from './facts';
import { REALM_RULES } from './realm-rules';

const compiledEncounters = new WeakMap<Encounter, CompiledEncounter>();

export function compile(encounter: Encounter): CompiledEncounter {
  let compiled = compiledEncounters.get(encounter);
  if (!compiled) compiledEncounters.set(encounter, (compiled = prepare(encounter)));
  return compiled;
}

function prepare(encounter: Encounter): CompiledEncounter {
  const { board, rules, realmRule, elements, coins, crystals } = encounter;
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
  const letters = colorsOf(encounter).map(letterOf);
  return {
    encounter,
    units: { character, enemy },
    waves: encounter.waves.map((wave) => wave.map((name) => enemy.get(name)!)),
    endless: poolOf(encounter.endless.map((name) => enemy.get(name)!)),
    roster: poolOf(encounter.roster.map((name) => character.get(name)!)),
    realmRule: realmRule && REALM_RULES[realmRule],
    charms: encounter.charms?.length ? compileCharms(encounter.charms) : null,
    level: needsLevel(encounter) ? levelOf(encounter) : null,
    obstacles: obstaclesOf(encounter),
    lastWave: isEndless(encounter) ? Infinity : encounter.waves.length,
    isPerTile: rules.hit === 'per-tile',
    letters,
    collectables:
      coins || crystals
        ? { ...(coins && { [letterOf(coins)]: 'coins' }), ...(crystals && { [letterOf(crystals)]: 'crystals' }) }
        : null,
    scarring: (encounter.scarring ?? 0) / 100,
    laneOf: Array.from(board.layout[0]!, (_, col) => Math.floor(col / laneWidthOf(encounter))),
    matchups: new Map(),
  };
}

/** A plain game has no belt, curtain or weights, and nothing can edit it. */
function needsLevel(encounter: Encounter): boolean {
  const { board, charms = [] } = encounter;
  const isEdited = effectsIn(encounter).some((effect) => EFFECTS[effect.do].isFor === 'board');
  return isEdited || Boolean(board.belts ?? board.curtains) || charms.some(({ lure }) => lure);
}

function compileCharms(charms: readonly CharmDesign[]): CompiledCharms {
  const rulesOf = (held: readonly CharmDesign[], when: string): CompiledRule[] =>
    held.flatMap(({ name, holder = null, rules }) =>
      rules
        .filter((rule) => rule.when === when)
        .map(({ if: facts = [], every = 1, percent = 0, effects = [] }) => {
          return { charm: name, holder, facts: facts.map((fact) => FACTS[fact].of), every, percent, effects };
        }),
    );
  const whens = [...MULTIPLIERS, ...Object.keys(MOMENTS)];
  const byWhen = (held: readonly CharmDesign[]) =>
    Object.fromEntries(whens.map((when) => [when, rulesOf(held, when)])) as Record<CharmRule['when'], CompiledRule[]>;
  return {
    player: byWhen(charms.filter(({ holder }) => !holder)),
    computer: byWhen(charms.filter(({ holder }) => holder)),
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
