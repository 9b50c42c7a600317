// What abilities and charms are made of. Each name has its row in `rules/effects.ts`.

export const AIMS = ['foe', 'ally'] as const;

export type Aim = (typeof AIMS)[number];

export type PieceName = 'blaster' | 'bomb' | 'color-bomb' | 'lock' | 'crate' | 'moss';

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
  | PieceName;

export type ReachName = 'target' | 'neighbours' | 'self' | 'allies' | 'foes';

export interface Amounts {
  readonly tiles: number;
  readonly percent: number;
  readonly moves: number;
  readonly mana: number;
  readonly count: number;
  readonly layers: number;
}

export interface Effect extends Partial<Amounts> {
  readonly do: EffectName;
  /** The target, if left out. */
  readonly on?: ReachName;
}
