// The choices between battles. A topic gives its words, and makes its options from how the expedition stands.
import { shuffle, type Random } from '@campus/random';
import { Chance } from '../core/state/chance';
import { CHARMS, type Charm } from './charms';
import type { Expedition } from './expedition';
import { foeOf, foesIn } from './foes';
import type { Gain } from './gains';
import { CHARACTER_NAMES, designNamed, fullHealthOf, MOST_TRAINING, type Member } from './party';
import { factorAt } from './ranks';

export interface Option {
  readonly label: string;
  readonly gains: readonly Gain[];
}

export interface Offer {
  readonly topic: TopicId;
  readonly options: readonly Option[];
}

/** What the seed deals a topic to make its options of. A gain is undefined where there is none to be had. */
class Stock {
  /** In a random order. */
  readonly #unheld: Charm[];
  readonly #held: string[];
  readonly #expedition: Expedition;
  readonly #random: Random;

  constructor(expedition: Expedition, random: Random) {
    this.#expedition = expedition;
    this.#random = random;
    // All are shuffled, so that what is held changes as little as it can of what a seed offers.
    const charms = [...CHARMS];
    shuffle(charms, random);
    this.#unheld = charms.filter(({ id }) => !expedition.charms.includes(id));
    this.#held = charms.map(({ id }) => id).filter((id) => expedition.charms.includes(id));
  }

  get party(): readonly Member[] {
    return this.#expedition.party;
  }

  get weakest(): Member {
    const shareOf = (member: Member): number => member.health / fullHealthOf(member);
    return this.party.reduce((weakest, member) => (shareOf(member) < shareOf(weakest) ? member : weakest));
  }

  /** Another each time. */
  charm(test: (charm: Charm) => boolean | undefined = () => true): Gain | undefined {
    const index = this.#unheld.findIndex(test);
    return index < 0 ? undefined : { type: 'charm', charm: this.#unheld.splice(index, 1)[0]!.id };
  }

  loss(): Gain | undefined {
    const charm = this.#held.pop();
    return charm === undefined ? undefined : { type: 'lose', charm };
  }

  heal(percent: number): Gain {
    return { type: 'heal', percent: Math.round(percent * factorAt(this.#expedition.rank, 'healing')) };
  }

  /** For all that can still learn, in a random order. */
  lessons(): Gain[] {
    const lessons = this.party.flatMap((member) => lessonOf(member) ?? []);
    shuffle(lessons, this.#random);
    return lessons;
  }

  /** Another character of the member's element, which is trained once more than it. */
  recruit({ name: replaces, training }: Member): Gain | undefined {
    const { element } = designNamed(replaces);
    const names = CHARACTER_NAMES.filter(
      (name) => designNamed(name).element === element && this.party.every((member) => member.name !== name),
    );
    if (names.length === 0) return undefined;
    const name = names[this.#random.below(names.length)]!;
    return { type: 'recruit', name, training: Math.min(MOST_TRAINING, training + 1), replaces };
  }

  elite(): Gain {
    const { map, path } = this.#expedition;
    const boss = map
      .slice(path.length)
      .flat()
      .find(({ kind }) => kind === 'boss')!;
    const elites = foesIn(foeOf(boss.id).realm, 'elite');
    return { type: 'fight', foe: elites[this.#random.below(elites.length)]!.id };
  }
}

const lessonOf = ({ name, training }: Member): Gain | undefined =>
  training < MOST_TRAINING ? { type: 'train', name, training: training + 1 } : undefined;

const hurt = (percent: number): Gain => ({ type: 'hurt', percent });

/** A label and its gains. It is left out if one of them is not to be had, so each topic has one that always is. */
type Draft = readonly [string, ...(Gain | undefined)[]];

interface Topic {
  readonly name: string;
  readonly text: string;
  readonly options: (stock: Stock) => readonly Draft[];
}

const trainings = ({ party }: Stock): Draft[] => party.map((member) => [`Train ${member.name}`, lessonOf(member)]);
const recruits = (stock: Stock): Draft[] =>
  stock.party.map((member) => [`Replace ${member.name}`, stock.recruit(member)]);

const USUAL = {
  spoils: {
    name: 'Spoils',
    text: 'Three charms lie where the enemy stood. There is time to take one.',
    options: (stock) => [
      ['Take it', stock.charm()],
      ['Take it', stock.charm()],
      ['Take it', stock.charm()],
      ['Bind your wounds instead', stock.heal(15)],
    ],
  },
  training: {
    name: 'A Hard Lesson',
    text: 'That fight has taught one of you something.',
    options: (stock) => [...trainings(stock), ['Rest instead', stock.heal(15)]],
  },
  recruit: {
    name: 'The Crossroads',
    text: 'Word of the victory has spread. Three veterans wait by the road, and you have room for one.',
    options: (stock) => [...recruits(stock), ['Stay together', stock.heal(15)]],
  },
  camp: {
    name: 'Camp',
    text: 'A fire, and one quiet night: to sleep, or to practise.',
    options: (stock) => [['Rest', stock.heal(40)], ...trainings(stock)],
  },
} satisfies Record<string, Topic>;

const EVENT_TOPICS = {
  'wishing-well': {
    name: 'The Wishing Well',
    text: 'Something glints far down. The well is said to repay a gift twice over, though it bites the hand.',
    options: (stock) => [
      ['Throw a charm in', stock.loss(), stock.charm(), stock.charm(), hurt(10)],
      ['Drink', stock.heal(20)],
    ],
  },
  'old-master': {
    name: 'The Old Master',
    text: 'He has not lost a duel in sixty years, and he does not pull his blows.',
    options(stock) {
      const [first, second, third] = stock.lessons();
      return [
        ['Spar with him', first, second, hurt(20)],
        ['Watch and learn', third ?? first],
        ['Share his tea', stock.heal(15)],
      ];
    },
  },
  peddler: {
    name: 'The Peddler',
    text: 'His pack is bigger than he is. He has no use for coins.',
    options: (stock) => [
      ['Pay in blood', stock.charm(), hurt(20)],
      ['Barter', stock.loss(), stock.charm(), stock.heal(10)],
      ['Beg a bandage', stock.heal(10)],
    ],
  },
  'hot-spring': {
    name: 'The Hot Spring',
    text: 'Warm pools ring a scalding one, and a charm lies at the bottom of that.',
    options: (stock) => [
      ['Bathe', stock.heal(30)],
      [`Give ${stock.weakest.name} the best pool`, { type: 'mend', name: stock.weakest.name }],
      ['Dive', stock.charm(), hurt(25)],
    ],
  },
  'sleeping-beast': {
    name: 'The Sleeping Beast',
    text: 'It sleeps with a charm between its paws. It sleeps lightly.',
    options: (stock) => [
      ['Snatch the charm', stock.charm(), stock.elite()],
      ['Creep past', stock.heal(10)],
    ],
  },
  'stranded-hero': {
    name: 'The Stranded Heroes',
    text: 'What is left of another expedition is camped here. One of them would go on, if one of you stays behind.',
    options: (stock) => [...recruits(stock), ['Share their supper', stock.heal(20)]],
  },
  forge: {
    name: 'The Cold Forge',
    text: 'The hearth would burn again, given a charm to feed it or arms to work the bellows.',
    options(stock) {
      const [first, ...others] = stock.lessons();
      return [
        ['Melt a charm down', stock.loss(), first, ...others],
        ['Work the bellows', first, hurt(10)],
        ['Shelter for the night', stock.heal(15)],
      ];
    },
  },
  shrine: {
    name: 'The Dark Shrine',
    text: 'Its gifts are strong, and none of them is free.',
    options: (stock) => [
      ['Take the left gift', stock.charm(({ hasPrice }) => hasPrice), hurt(10)],
      ['Take the right gift', stock.charm(({ hasPrice }) => hasPrice), hurt(10)],
      ['Pray', stock.heal(20)],
    ],
  },
} satisfies Record<string, Topic>;

export type TopicId = keyof typeof USUAL | keyof typeof EVENT_TOPICS;

export const OFFER_TOPICS: Readonly<Record<TopicId, Topic>> = { ...USUAL, ...EVENT_TOPICS };

export const EVENTS = Object.keys(EVENT_TOPICS);

/** It follows from the seed, the row and how the expedition stands, so nothing can deal it anew. */
export function offerOf(expedition: Expedition, topic: TopicId): Offer {
  const stock = new Stock(expedition, new Chance(expedition.seed).of(topic, expedition.path.length));
  const options = OFFER_TOPICS[topic]
    .options(stock)
    .flatMap(([label, ...gains]) => (gains.every((gain) => gain !== undefined) ? { label, gains } : []));
  return { topic, options };
}
