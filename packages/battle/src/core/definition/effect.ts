// What abilities and charms are made of. Each name has its row in `rules/effects.ts`.
import type { Color } from './colors';

export const AIMS = ['foe', 'ally'] as const;

export type Aim = (typeof AIMS)[number];

export type ObstacleName = 'lock' | 'crate' | 'moss' | 'ice' | 'chest' | 'toadstool' | 'barrel' | 'time-bomb';

/** What an effect of that name puts on the board. */
export type PieceName = 'blaster' | 'bomb' | 'color-bomb' | 'paint' | ObstacleName;

/** Effects that clear cells, as a blast would. */
export type SweepName = 'sweep-row' | 'sweep-column' | 'sweep-around' | 'zap' | 'set-off';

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

export interface Effect extends Partial<Amounts> {
  readonly do: EffectName;
  /** The target, if left out. */
  readonly on?: ReachName;
}
