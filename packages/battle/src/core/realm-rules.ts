import type { Fight } from './fight';
import { isAlive, LANES, type Fighter } from './fighter';

export interface RealmRule {
  /** Also the name of its multiplier. */
  readonly name: string;
  readonly text: string;
  /** The lane that it singles out after so many moves of both sides, and what the status bar says when that changes. */
  readonly marks?: { readonly lane: (moves: number) => number; readonly news: (lane: number) => string };
  /** Multiplies an attacker's own share of a hit. */
  readonly dealt?: (attacker: Fighter) => number;
  /** Multiplies a hit on a fighter. */
  readonly taken?: (target: Fighter, fight: Fight) => number;
  /** Acts at the end of each move, after the conditions. */
  readonly afterMove?: (fight: Fight) => void;
}

const floodedLane = (moves: number): number => Math.floor(moves / 2) % LANES;

const ROWS = {
  tide: {
    name: 'High tide',
    text: 'Hits in the flooded lane do double damage. The tide moves on every second move.',
    marks: { lane: floodedLane, news: (lane) => `The tide floods lane ${lane + 1}.` },
    taken: ({ lane }, { moves }): number => (lane === floodedLane(moves) ? 2 : 1),
  },
  fury: {
    name: 'Fury',
    text: 'A unit at half health or less hits half as hard again.',
    dealt: (attacker): number => (isAlive(attacker) && attacker.health <= attacker.unit.health / 2 ? 1.5 : 1),
  },
  regrowth: {
    name: 'Regrowth',
    text: 'An enemy that your turn leaves unhurt heals by 5%.',
    afterMove(fight): void {
      if (fight.side !== 'player') return;
      for (const foe of fight.foes) {
        if (!isAlive(foe) || foe.isHurt || foe.health === foe.unit.health) continue;
        fight.heal(foe, 0.05 * foe.unit.health);
        fight.recorder?.lasting(fight, 'Regrowth', foe.unit.color);
      }
    },
  },
} satisfies Record<string, RealmRule>;

export type RealmRuleName = keyof typeof ROWS;

export const REALM_RULES: Readonly<Record<RealmRuleName, RealmRule>> = ROWS;
