// A row gives a gain's words and its rule.
import { plural } from '@campus/input';
import { charmOf, foeOf, type Edition } from './edition';
import { editionOf } from './editions/index';
import { newMember, fullHealthOf, trained, withHealth } from './party';
import { recipeAt } from './recipe';
import type { Expedition, Gain, Member, Risk } from './state';

interface Traits<Own> {
  readonly text: (gain: Own, edition: Edition) => string;
  /** What a risk says of it beforehand, if less than its text. */
  readonly hint?: string;
  readonly apply: (expedition: Expedition, gain: Own, edition: Edition) => Partial<Expedition>;
}

const changing = ({ party }: Expedition, name: string, change: (member: Member) => Member) => ({
  party: party.map((member) => (member.name === name ? change(member) : member)),
});

const GAINS: { readonly [Type in Gain['type']]: Traits<Gain & { readonly type: Type }> } = {
  charm: {
    text: ({ charm }, edition) => `Gain the ${charmOf(edition, charm).name}`,
    hint: 'Gain a charm',
    apply: ({ charms }, { charm }) => ({ charms: [...new Set([...charms, charm])] }),
  },
  lose: {
    text: ({ charm }, edition) => `Lose the ${charmOf(edition, charm).name}`,
    hint: 'Lose a charm',
    apply: ({ charms }, { charm }) => ({ charms: charms.filter((id) => id !== charm) }),
  },
  heal: {
    text: ({ percent }) => `Everyone heals by ${percent}%`,
    apply: ({ party }, { percent }, edition) => ({
      party: party.map((member) => withHealth(edition, member, percent)),
    }),
  },
  hurt: {
    text: ({ percent }) => `Everyone loses ${percent}% of full health`,
    apply: ({ party }, { percent }, edition) => ({
      party: party.map((member) => withHealth(edition, member, -percent)),
    }),
  },
  mend: {
    text: ({ name }) => `${name} heals fully`,
    apply: (expedition, { name }, edition) => changing(expedition, name, (member) => withHealth(edition, member, 100)),
  },
  train: {
    text: (gain, edition) => `${gain.name} learns ${trained(edition, gain).ability.name}`,
    hint: 'Gain a training',
    apply: (expedition, { name, training }, edition) =>
      changing(expedition, name, (member) => {
        const health = member.health + fullHealthOf(edition, { name, training }) - fullHealthOf(edition, member);
        return { name, training, health: Math.max(1, health) };
      }),
  },
  recruit: {
    text: ({ name, replaces }) => `${name} joins at full health, in place of ${replaces}`,
    apply: (expedition, { name, training, replaces }, edition) =>
      changing(expedition, replaces, () => newMember(edition, name, training)),
  },
  fight: {
    text: ({ foe }, edition) => `Fight an elite, the ${foeOf(edition, foe).name}, and take its spoils`,
    hint: 'Fight an elite',
    apply: (expedition, { foe }) => ({ bout: recipeAt(expedition, foe, expedition.path.length - 1) }),
  },
  coins: {
    text: ({ count }) => `${count < 0 ? 'Pay' : 'Gain'} ${plural(Math.abs(count), 'coin')}`,
    apply: ({ coins }, { count }) => ({ coins: coins + count }),
  },
};

const traitsOf = ({ type }: Gain) => GAINS[type] as Traits<Gain>;

export const gainText = (edition: Edition, gain: Gain): string => traitsOf(gain).text(gain, edition);

/** What is stated of a risk before it is taken: its good outcome, and then its bad one. */
export function oddsOf(edition: Edition, { percent, good, bad }: Risk): { percent: number; lines: string[] }[] {
  const linesOf = (gains: readonly Gain[]): string[] => {
    const hints = gains.map((gain) => traitsOf(gain).hint ?? gainText(edition, gain));
    const lines = [...new Set(hints)].map((hint) => {
      const count = hints.filter((each) => each === hint).length;
      return count === 1 ? hint : hint.replace(/ a (\w+)$/, ` ${count} $1s`);
    });
    return lines.length > 0 ? lines : ['Nothing'];
  };
  return [
    { percent, lines: linesOf(good.gains) },
    { percent: 100 - percent, lines: linesOf(bad.gains) },
  ];
}

export const withGain = (expedition: Expedition, gain: Gain): Expedition => ({
  ...expedition,
  ...traitsOf(gain).apply(expedition, gain, editionOf(expedition)),
});
