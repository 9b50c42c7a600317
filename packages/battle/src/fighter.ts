import type { Color, Unit } from '@campus/unit-factory';
import type { Rules } from './rules';

export type Side = 'player' | 'computer';

export const opponentOf = (side: Side): Side => (side === 'player' ? 'computer' : 'player');

/** A unit in a battle. */
export interface Fighter {
  /** With the stats that the rules give it; its `health` is the full amount. */
  readonly unit: Unit;
  /** Never below 0. */
  readonly health: number;
}

/** Each side's fighters, by lane: the player's characters and the computer's enemies. */
export type Teams = Readonly<Record<Side, readonly Fighter[]>>;

/** The colour of each letter on the board. */
export const TILE_COLORS: Readonly<Record<string, Color>> = { R: 'red', G: 'green', B: 'blue' };

export const isAlive = (fighter: Fighter): boolean => fighter.health > 0;

export const healed = (fighter: Fighter): Fighter => ({ ...fighter, health: fighter.unit.health });

/** `C1` to `C3`, `E1` to `E3` */
export const tagOf = (side: Side, lane: number): string => `${side === 'player' ? 'C' : 'E'}${lane + 1}`;

export function enlist(unit: Unit, rules: Rules): Fighter {
  const tweak = (stat: string): number =>
    (rules.tweaks[unit.style + stat] ?? 1) * (rules.tweaks[unit.element + stat] ?? 1);
  const health =
    unit.health * tweak('Health') * (unit.role === 'character' ? rules.characterHealth : rules.enemyHealth);
  return {
    unit: { ...unit, strength: unit.strength * tweak('Strength'), agility: unit.agility * tweak('Agility'), health },
    health,
  };
}
