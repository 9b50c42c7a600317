import { aimOf, CONDITIONS, type Side, type Teams } from '@campus/battle';
import { topicOf, type Topic } from './topics';

/** A topic as it applies to one unit, under a name such as `Shield 216`. */
export interface Badge extends Topic {
  readonly amount?: number;
}

/** The enemy abilities that are aimed at a unit, and its conditions. */
export function badgesOf(teams: Teams, side: Side, lane: number): Badge[] {
  const threats = teams.computer.filter((enemy) => enemy.warning === lane && aimOf(enemy) === side);
  return [
    ...threats.map(({ unit }) => ({ ...topicOf('warning')!, name: `Next: ${unit.ability!.name}` })),
    ...teams[side][lane]!.conditions.map(({ kind, amount }) => {
      const { label, wearsOff, absorbs } = CONDITIONS[kind];
      return { ...topicOf(kind)!, ...((wearsOff ?? absorbs) && { name: `${label} ${amount}`, amount }) };
    }),
  ];
}
