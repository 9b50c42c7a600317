import { aimOf, conditionLabels, type Side, type Teams } from '@campus/battle';
import { conditionTopic, WARNING, type Topic } from './rule-topics';

/** A topic as it applies to one unit, under a name such as `Shield 216`. */
export interface Badge extends Topic {
  /** What stands for the name beside its emblem, if it has an amount. */
  readonly figure?: string;
}

/** The enemy abilities that are aimed at a unit, and its conditions. */
export function badgesOf(teams: Teams, side: Side, lane: number): Badge[] {
  const threats = teams.computer.filter((enemy) => enemy.warning === lane && aimOf(enemy) === side);
  return [
    ...(threats.length > 0
      ? [{ ...WARNING, name: `Next: ${threats.map(({ unit }) => unit.ability!.name).join(', ')}` }]
      : []),
    ...conditionLabels(teams[side][lane]!).map(({ kind, label, figure }) => ({
      ...conditionTopic(kind),
      name: label,
      figure,
    })),
  ];
}
