import { LANES, type RealmRuleName } from '../definition/encounter';
import { isAlive } from '../state/fighter';
import type { RealmRule } from '../state/live-battle';
import { heal } from './fighter-changes';

const floodedLane = (moves: number): number => Math.floor(moves / 2) % LANES;

export const REALM_RULES: Readonly<Record<RealmRuleName, RealmRule>> = {
  tide: {
    name: 'High tide',
    text: 'Hits in the flooded lane do double damage. The tide moves on every second move.',
    marks: { lane: floodedLane, message: (lane) => `The tide floods lane ${lane + 1}.` },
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
    afterMove(live): void {
      if (live.side !== 'player') return;
      for (const foe of live.foes) {
        if (!isAlive(foe) || foe.isHurt || foe.health === foe.unit.health) continue;
        heal(live, foe, 0.05 * foe.unit.health);
        live.recorder?.lasting(live, 'Regrowth', foe.unit.color);
      }
    },
  },
};
