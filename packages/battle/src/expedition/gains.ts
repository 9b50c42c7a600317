// What a choice between battles can bring. A row gives a gain's place in saves, its words and its rule.
import { choice, integer, record, tagged, type Fields, type Shape } from '@campus/input/shape';
import { charmOf } from './charms';
import type { Expedition } from './expedition';
import { foeOf } from './foes';
import { CHARACTER, fresh, fullHealthOf, trained, TRAININGS, withHealth, type Member } from './party';
import { CHARM_ID, FOE, recipeAt } from './recipe';

export type Gain =
  | { readonly type: 'charm' | 'lose'; readonly charm: string }
  /** Of each character's full health. */
  | { readonly type: 'heal' | 'hurt'; readonly percent: number }
  | { readonly type: 'mend'; readonly name: string }
  /** `training` is what the character has afterwards. */
  | { readonly type: 'train'; readonly name: string; readonly training: number }
  | { readonly type: 'recruit'; readonly name: string; readonly training: number; readonly replaces: string }
  | { readonly type: 'fight'; readonly foe: string };

interface Traits<Own> {
  readonly fields: () => Omit<Fields<Own>, 'type'>;
  readonly text: (gain: Own) => string;
  readonly apply: (expedition: Expedition, gain: Own) => Partial<Expedition>;
}

const changing = ({ party }: Expedition, name: string, change: (member: Member) => Member) => ({
  party: party.map((member) => (member.name === name ? change(member) : member)),
});

const GAINS: { readonly [Type in Gain['type']]: Traits<Gain & { readonly type: Type }> } = {
  charm: {
    fields: () => ({ charm: CHARM_ID }),
    text: ({ charm }) => `Gain the ${charmOf(charm).name}`,
    apply: ({ charms }, { charm }) => ({ charms: [...new Set([...charms, charm])] }),
  },
  lose: {
    fields: () => ({ charm: CHARM_ID }),
    text: ({ charm }) => `Lose the ${charmOf(charm).name}`,
    apply: ({ charms }, { charm }) => ({ charms: charms.filter((id) => id !== charm) }),
  },
  heal: {
    fields: () => ({ percent: integer(1, 100) }),
    text: ({ percent }) => `Everyone heals by ${percent}%`,
    apply: ({ party }, { percent }) => ({ party: party.map((member) => withHealth(member, percent)) }),
  },
  hurt: {
    fields: () => ({ percent: integer(1, 100) }),
    text: ({ percent }) => `Everyone loses ${percent}% of full health`,
    apply: ({ party }, { percent }) => ({ party: party.map((member) => withHealth(member, -percent)) }),
  },
  mend: {
    fields: () => ({ name: CHARACTER }),
    text: ({ name }) => `${name} heals fully`,
    apply: (expedition, { name }) => changing(expedition, name, (member) => withHealth(member, 100)),
  },
  train: {
    fields: () => ({ name: CHARACTER, training: TRAININGS }),
    text: (gain) => `${gain.name} learns ${trained(gain).ability.name}`,
    apply: (expedition, { name, training }) =>
      changing(expedition, name, (member) => {
        const health = member.health + fullHealthOf({ name, training }) - fullHealthOf(member);
        return { name, training, health: Math.max(1, health) };
      }),
  },
  recruit: {
    fields: () => ({ name: CHARACTER, training: TRAININGS, replaces: CHARACTER }),
    text: ({ name, replaces }) => `${name} joins at full health, in place of ${replaces}`,
    apply: (expedition, { name, training, replaces }) => changing(expedition, replaces, () => fresh(name, training)),
  },
  fight: {
    fields: () => ({ foe: FOE }),
    text: ({ foe }) => `Fight an elite, the ${foeOf(foe).name}, and take its spoils`,
    apply: (expedition, { foe }) => ({ bout: recipeAt(expedition, foe, expedition.path.length - 1) }),
  },
};

const traitsOf = ({ type }: Gain) => GAINS[type] as Traits<Gain>;

export const gainText = (gain: Gain): string => traitsOf(gain).text(gain);

export const withGain = (expedition: Expedition, gain: Gain): Expedition => ({
  ...expedition,
  ...traitsOf(gain).apply(expedition, gain),
});

export const gainShape = (): Shape<Gain> =>
  tagged(
    'type',
    Object.fromEntries(
      Object.entries(GAINS).map(([type, { fields }]) => [
        type,
        record({ type: choice([type]), ...fields() } as Fields<Gain>),
      ]),
    ),
  );
