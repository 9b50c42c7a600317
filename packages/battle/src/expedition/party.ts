import { choice, integer, list, record, type Shape } from '@campus/input/shape';
import { LIBRARY } from '../campaign/abilities';
import { USUAL_RULES } from '../campaign/stage-file';
import type { Effect } from '../core/definition/effect';
import { LANES, type AbilityDesign, type UnitDesign } from '../core/definition/encounter';
import { compile } from '../core/rules/compile';
import type { Unit } from '../core/state/fighter';
import { BASE } from './base';

/** A character on the way. */
export interface Member {
  readonly name: string;
  /** How often it has been trained. */
  readonly training: number;
  /** Never below 1 between battles. */
  readonly health: number;
}

export const MOST_TRAINING = 3;

/** What each training adds to a character's health and its ability's amounts, and takes off the ability's mana. */
const TRAINING = { health: 0.1, amounts: 0.2, mana: 2 };
const NUMERALS = ['', ' II', ' III', ' IV'];

export const CHARACTER_NAMES = LIBRARY.characters.map(({ name }) => name);

export const designNamed = (name: string): UnitDesign => LIBRARY.characters.find((each) => each.name === name)!;

export function trained({ name, training }: Omit<Member, 'health'>): { unit: UnitDesign; ability: AbilityDesign } {
  const design = designNamed(name);
  const own = LIBRARY.abilities.find((each) => each.name === design.ability)!;
  const grown = (amount: number): number => Math.round(amount * (1 + TRAINING.amounts * training));
  const improved = ({ tiles, percent, moves, ...effect }: Effect): Effect => ({
    ...effect,
    ...(tiles && { tiles: grown(tiles) }),
    ...(percent && { percent: grown(percent) }),
    // Moves grow only where there is nothing else to.
    ...(moves && { moves: own.effects.length === 1 && !tiles ? grown(moves) : moves }),
  });
  const ability = {
    ...own,
    name: own.name + NUMERALS[training]!,
    mana: BASE.mana! - TRAINING.mana * training,
    effects: own.effects.map(improved),
  };
  return {
    unit: { ...design, health: design.health * (1 + TRAINING.health * training), ability: ability.name },
    ability,
  };
}

export const fullHealthOf = (member: Omit<Member, 'health'>): number =>
  Math.round(trained(member).unit.health * USUAL_RULES.characterHealth);

export const fresh = (name: string, training: number): Member => ({
  name,
  training,
  health: fullHealthOf({ name, training }),
});

/** With the stats and the ability that it has in battle. */
export function unitOf(member: Omit<Member, 'health'>): Unit {
  const { unit, ability } = trained(member);
  return compile({ ...BASE, characters: [unit], abilities: [ability] }).units.character.get(member.name)!;
}

/** By a percentage of full health, up or down. It never fells a character. */
export function withHealth(member: Member, percent: number): Member {
  const full = fullHealthOf(member);
  return { ...member, health: Math.max(1, Math.min(full, member.health + Math.round((full * percent) / 100))) };
}

export const CHARACTER: Shape<string> = choice(CHARACTER_NAMES);
export const TRAININGS: Shape<number> = integer(0, MOST_TRAINING);

const MEMBERS = list(record<Member>({ name: CHARACTER, training: TRAININGS, health: integer(1, 1e6) }), LANES, LANES);

export const PARTY: Shape<readonly Member[]> = {
  schema: MEMBERS.schema,
  read(value, place) {
    const party = MEMBERS.read(value, place);
    if (new Set(party.map(({ name }) => name)).size < LANES) place.fail('A team is three different characters.');
    return party;
  },
};
