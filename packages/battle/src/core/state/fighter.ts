import type { Unit as Product } from '@campus/unit-factory';
import type { AbilityDesign, Color } from '../definition/encounter';

/** `team.map`, whose lists V8 lays out in two ways, and so compiles all that reads them twice. */
export const byLane = <From, To>(team: readonly From[], make: (member: From, lane: number) => To): To[] => [
  make(team[0]!, 0),
  make(team[1]!, 1),
  make(team[2]!, 2),
];

export type Side = 'player' | 'computer';

export const opponentOf = (side: Side): Side => (side === 'player' ? 'computer' : 'player');

export type Ability = Required<AbilityDesign>;

/** A unit with the stats that an encounter's rules give it. Its `health` is the full amount. */
export interface Unit extends Product<string, Color> {
  /** Its own among the encounter's characters and enemies, from 1. */
  readonly number: number;
  /** Its colour's, on the board. */
  readonly letter: string;
  readonly isBoss: boolean;
  readonly ability: Ability | null;
}

export type ConditionName = 'shielded' | 'frozen' | 'exposed' | 'burning' | 'steadfast' | 'enraged';

/** Something that lasts on a fighter. */
export interface Condition {
  readonly kind: ConditionName;
  /** The moves left, or for one that absorbs, the damage that it still can. */
  readonly amount: number;
  /** The blow that it repeats: the lane of the foe who laid it, and its tiles. */
  readonly source: { readonly lane: number; readonly tiles: number } | null;
}

/** A unit in a battle, which changes it in place. */
export interface LiveFighter {
  readonly unit: Unit;
  readonly lane: number;
  /** Never below 0. */
  health: number;
  /** The part of its full health that no healing in this wave brings back. */
  scar: number;
  mana: number;
  /** Replaced at each change, so that copies can share it. */
  conditions: readonly Condition[];
  /** The lane at which an enemy will use its ability, at the start of its next move. */
  warning: number | null;
  /** Whether it has lost health in the other side's turn, which is under way. */
  isHurt: boolean;
}

export type Fighter = Readonly<LiveFighter>;

/** Each side's fighters, by lane: the player's characters and the computer's enemies. */
export type Teams = Readonly<Record<Side, readonly Fighter[]>>;

/** It is cut from a list of objects. V8 lays out `[]` as one of numbers, and would compile all that reads both twice. */
export const NO_CONDITIONS: readonly Condition[] = [{} as Condition].slice(1);

export const isAlive = (fighter: Fighter): boolean => fighter.health > 0;

/** What healing can still give it. */
export const healableOf = ({ unit, health, scar }: Fighter): number => unit.health - scar - health;

export const sideOf = ({ unit }: Fighter): Side => (unit.role === 'character' ? 'player' : 'computer');

/** `atlantis fire`, or just the element of a unit that has no style. */
export const kindOf = ({ style, element }: Unit): string => `${style} ${element}`.trim();

/** `C1` to `C3`, `E1` to `E3` */
export const tagOf = (side: Side, lane: number): string => `${side === 'player' ? 'C' : 'E'}${lane + 1}`;

/** A unit as a wave finds it. */
export function createFighter(unit: Unit, lane: number): LiveFighter {
  return { unit, lane, health: unit.health, scar: 0, mana: 0, conditions: NO_CONDITIONS, warning: null, isHurt: false };
}

export const copyOf = (fighter: Fighter): LiveFighter => restore(createFighter(fighter.unit, fighter.lane), fighter);

/** Makes a fighter as it was, in place, since bots do so millions of times. */
export function restore(fighter: LiveFighter, was: Fighter): LiveFighter {
  fighter.health = was.health;
  fighter.scar = was.scar;
  fighter.mana = was.mana;
  fighter.conditions = was.conditions;
  fighter.warning = was.warning;
  fighter.isHurt = was.isHurt;
  return fighter;
}

/** Folds some units, in order, into one number. An encounter has fewer than 256. */
export const keyOf = (key: number, { number }: Unit): number => key * 256 + number;
