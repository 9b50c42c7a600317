import { MOMENTS, MULTIPLIERS, type CharmDesign, type CharmRule } from '../definition/charm';
import { isAlive, type Fighter, type LiveFighter } from '../state/fighter';
import type { LiveBattle, Rule, Rulebook } from '../state/live-battle';
import { FACTS } from './facts';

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

export function holderOf(live: LiveBattle, name: string): LiveFighter | undefined {
  return live.teamOf('computer').find((enemy) => enemy.unit.name === name && isAlive(enemy));
}

/** How many times over a rule holds now; 0 if it does not. */
export function strengthOfRule(live: LiveBattle, { holder, facts }: Rule, own: Fighter, other: Fighter): number {
  const subject = holder === null ? own : holderOf(live, holder);
  if (!subject) return 0;
  let strength = 1;
  for (let i = 0; i < facts.length && strength > 0; i++) strength *= +facts[i]!(live, subject, other);
  return strength;
}
