// The topics that a battle's cards and scoreboard show at first sight. A replay loads the rest only when it is asked.
import {
  aimOf,
  conditionLabels,
  CONDITIONS,
  effectsIn,
  REALM_RULES,
  STAGES,
  type Battle,
  type Encounter,
  type Side,
  type Teams,
} from '@campus/battle';
import type { Diagram, Look } from './diagram';
import { help } from './help.svelte';

export interface Topic {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** Without any of these three, its picture is the emblem of its id. */
  readonly diagram?: Diagram;
  readonly look?: Look;
  readonly picture?: string;
  /** Whether a battle shows it now. */
  readonly isIn?: (battle: Battle) => boolean;
  /** Whether an encounter can show it, if few can. The help leaves it out elsewhere. */
  readonly isOf?: (encounter: Encounter) => boolean;
  /** Whether it is picked so often that the coach explains it only the first time. */
  readonly isCommon?: true;
}

export function conditionTopic(id: keyof typeof CONDITIONS): Topic {
  const { label, text } = CONDITIONS[id];
  const isIn = ({ teams }: Battle): boolean =>
    [...teams.player, ...teams.computer].some(({ conditions }) => conditions.some(({ kind }) => kind === id));
  return { id, name: label, text, isIn };
}

export const WARNING: Topic = {
  id: 'warning',
  name: 'Warning',
  text: 'An enemy with a red bar uses its ability on the marked unit next, unless it falls, freezes or loses its mana first.',
  isIn: ({ teams }) => teams.computer.some(({ warning }) => warning !== null),
};

export const hasEffect =
  (name: string) =>
  (encounter: Encounter): boolean =>
    effectsIn(encounter).some((effect) => effect.do === name);

export const paysCoins = (encounter: Encounter): boolean => Boolean(encounter.coins) || hasEffect('pay')(encounter);

export const RULES: Topic[] = [
  ...Object.entries(REALM_RULES).map(([id, { name, text }]): Topic => {
    return { id, name, text, isIn: ({ encounter }) => encounter.realmRule === id };
  }),
  {
    id: 'overtime',
    name: 'Overtime',
    get text() {
      const own = help.rules?.overtime;
      const { after, percent } = own ?? STAGES[0]!.encounter.overtime!;
      return `${own ? 'After' : 'In the Campaign, after'} ${after} moves of both sides together, all damage grows by ${percent}% with every move.`;
    },
    isIn: ({ encounter, moves }) => moves >= (encounter.overtime?.after ?? Infinity),
  },
];

export const rulesIn = (battle: Battle): Topic[] => RULES.filter(({ isIn }) => isIn!(battle));

export const lineOf = ({ name, text }: Topic): string => `${name}: ${text}`;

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
