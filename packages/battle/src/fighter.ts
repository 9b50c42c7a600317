import type { Color, Unit } from '@campus/unit-factory';
import type { Rules } from './rules';

export type Side = 'player' | 'computer';

export const opponentOf = (side: Side): Side => (side === 'player' ? 'computer' : 'player');

/** Mana and the effects of abilities, which only the Campaign has. */
interface Condition {
  readonly mana: number;
  /** Damage that is taken before health. */
  readonly shield: number;
  /** The moves left without attacking, of double damage taken, and of taking `burn`. */
  readonly frozen: number;
  readonly exposed: number;
  readonly burning: number;
  readonly burn: number;
  /** The lane at which an enemy will use its ability, at the start of its next move. */
  readonly warning: number | null;
}

export const UNAFFECTED: Condition = { mana: 0, shield: 0, frozen: 0, exposed: 0, burning: 0, burn: 0, warning: null };

/** A unit in a battle. */
export interface Fighter extends Condition {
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

/** As a new wave finds it: only its mana is kept. */
export const healed = ({ unit, mana }: Fighter): Fighter => ({ unit, health: unit.health, ...UNAFFECTED, mana });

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
    ...UNAFFECTED,
  };
}
