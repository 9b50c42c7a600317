import { MOMENTS, MULTIPLIERS, type CharmDesign, type CharmRule } from './charm-design';
import type { Effect } from './effects';
import { FACTS, type Fact } from './facts';
import type { Fight } from './fight';
import { isAlive, type Fighter, type LiveFighter, type Side } from './fighter';

/** A charm's rule, ready for play. */
export interface Rule {
  readonly charm: string;
  readonly holder: string | null;
  readonly facts: readonly Fact['of'][];
  readonly every: number;
  readonly percent: number;
  readonly effects: readonly Effect[];
}

/** Each side's rules, by when they act. */
export type Rulebook = Readonly<Record<Side, Readonly<Record<CharmRule['when'], readonly Rule[]>>>>;

export function rulebookOf(charms: readonly CharmDesign[]): Rulebook {
  const rulesOf = (held: readonly CharmDesign[], when: string): Rule[] =>
    held.flatMap(({ name, holder = null, rules }) =>
      rules
        .filter((rule) => rule.when === when)
        .map(({ if: facts = [], every = 1, percent = 0, effects = [] }) => {
          return { charm: name, holder, facts: facts.map((fact) => FACTS[fact].of), every, percent, effects };
        }),
    );
  const pagesOf = (held: readonly CharmDesign[]) =>
    Object.fromEntries([...MULTIPLIERS, ...Object.keys(MOMENTS)].map((when) => [when, rulesOf(held, when)])) as Record<
      CharmRule['when'],
      Rule[]
    >;
  return {
    player: pagesOf(charms.filter(({ holder }) => !holder)),
    computer: pagesOf(charms.filter(({ holder }) => holder)),
  };
}

export function holderOf(fight: Fight, name: string): LiveFighter | undefined {
  return fight.teamOf('computer').find((enemy) => enemy.unit.name === name && isAlive(enemy));
}

/** How many times over a rule holds now; 0 if it does not. */
export function strengthOfRule(fight: Fight, { holder, facts }: Rule, own: Fighter, other: Fighter): number {
  const subject = holder === null ? own : holderOf(fight, holder);
  if (!subject) return 0;
  let strength = 1;
  for (let i = 0; i < facts.length && strength > 0; i++) strength *= +facts[i]!(fight, subject, other);
  return strength;
}
