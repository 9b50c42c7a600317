import { CHARACTERS } from '../classic/classic';
import type { AbilityDesign, Color, Effect, UnitDesign } from '../core/definition/encounter';
import { compile } from '../core/rules/compile';
import type { Unit } from '../core/state/fighter';
import type { Edition } from './edition';
import type { Member } from './state';

export const MOST_TRAINING = 3;

const NUMERALS = ['', ' II', ' III', ' IV'];

/** The same in every edition. */
export const CHARACTER_NAMES = CHARACTERS.map(({ name }) => name);

export const elementOf = (name: string): string => CHARACTERS.find((each) => each.name === name)!.element;

export const colorOf = (name: string): Color => CHARACTERS.find((each) => each.name === name)!.color;

export function trained(
  { base, training: step }: Edition,
  { name, training }: Omit<Member, 'health'>,
): { unit: UnitDesign; ability: AbilityDesign } {
  const design = base.characters.find((each) => each.name === name)!;
  const own = base.abilities.find((each) => each.name === design.ability)!;
  const grown = (amount: number): number => Math.round(amount * (1 + step.amounts * training));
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
    mana: base.mana! - step.mana * training,
    effects: own.effects.map(improved),
  };
  return {
    unit: { ...design, health: design.health * (1 + step.health * training), ability: ability.name },
    ability,
  };
}

export const fullHealthOf = (edition: Edition, member: Omit<Member, 'health'>): number =>
  Math.round(trained(edition, member).unit.health * edition.base.rules.characterHealth);

export const newMember = (edition: Edition, name: string, training: number): Member => ({
  name,
  training,
  health: fullHealthOf(edition, { name, training }),
});

/** With the stats and the ability that it has in battle. */
export function unitOf(edition: Edition, member: Omit<Member, 'health'>): Unit {
  const { unit, ability } = trained(edition, member);
  return compile({ ...edition.base, characters: [unit], abilities: [ability] }).units.character.get(member.name)!;
}

export const shareOfHealth = (edition: Edition, member: Member): number =>
  member.health / fullHealthOf(edition, member);

/** By a percentage of full health, up or down. It never fells a character. */
export function withHealth(edition: Edition, member: Member, percent: number): Member {
  const full = fullHealthOf(edition, member);
  return { ...member, health: Math.max(1, Math.min(full, member.health + Math.round((full * percent) / 100))) };
}
