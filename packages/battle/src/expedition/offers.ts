// The choices between battles. The seed deals a topic's options, from how the expedition stands.
import { plural } from '@campus/input';
import { shuffle, type Random } from '@campus/random';
import { Chance } from '../core/state/chance';
import {
  charmOf,
  factorAt,
  foesIn,
  pricesAt,
  type Charm,
  type Edition,
  type GainDesign,
  type OptionDesign,
} from './edition';
import { editionOf } from './editions/index';
import { withGain } from './gains';
import { CHARACTER_NAMES, colorOf, elementOf, MOST_TRAINING, shareOfHealth } from './party';
import { ROWS_IN_REALM, type Expedition, type Gain, type Member, type Offer, type Option } from './state';

/** The character or the charm that an option is about. */
interface Subject {
  readonly member?: Member;
  readonly charm?: string;
}

/** Deals the gains of one offer. Each charm is dealt once. A gain is undefined where there is none to be had. */
class OfferDealer {
  readonly #expedition: Expedition;
  readonly #edition: Edition;
  readonly #random: Random;
  /** In a random order. */
  readonly #unheld: Charm[];
  readonly #held: string[];
  /** For all that can still learn, in a random order. They are dealt in turn, and then again. */
  #trainings: Gain[] | undefined;
  #trainingsDealt = 0;

  constructor(expedition: Expedition, random: Random) {
    this.#expedition = expedition;
    this.#edition = editionOf(expedition);
    this.#random = random;
    // All are shuffled, so that what is held changes as little as it can of what a seed offers.
    const charms = [...this.#edition.charms];
    shuffle(charms, random);
    const colors = expedition.party.map(({ name }) => colorOf(name));
    this.#unheld = charms.filter(
      ({ id, needs }) => !expedition.charms.includes(id) && (!needs || colors.includes(needs)),
    );
    this.#held = charms.map(({ id }) => id).filter((id) => expedition.charms.includes(id));
  }

  options(design: OptionDesign): Option[] {
    const { party, charms } = this.#expedition;
    const subjects = { character: party.map((member) => ({ member })), charm: charms.map((charm) => ({ charm })) };
    return (design.each ? subjects[design.each] : [{}]).flatMap(
      (subject: Subject) => this.#option(design, subject) ?? [],
    );
  }

  #option({ label, gains: designs, risk, stays }: OptionDesign, subject: Subject): Option | undefined {
    const [gains, good, bad] = [designs, risk?.good.gains ?? [], risk?.bad.gains ?? []].map((each) =>
      this.#gains(each, subject),
    );
    if (!gains || !good || !bad) return undefined;
    const { name } = subject.charm ? charmOf(this.#edition, subject.charm) : (subject.member ?? this.#weakest);
    return {
      label: label.replace('{name}', name),
      gains,
      ...(risk && { risk: { ...risk, good: { ...risk.good, gains: good }, bad: { ...risk.bad, gains: bad } } }),
      ...(stays && { stays }),
    };
  }

  #gains(designs: readonly GainDesign[], subject: Subject): Gain[] | undefined {
    const gains: (Gain | undefined)[] = [];
    for (const design of designs) gains.push(...[this.#gain(design, subject, gains)].flat());
    // One option trains no character twice.
    const isWhole = gains.every((gain, i) => gain && (gain.type !== 'train' || gains.indexOf(gain) === i));
    return isWhole ? (gains as Gain[]) : undefined;
  }

  #gain(
    design: GainDesign,
    { member, charm }: Subject,
    earlier: readonly (Gain | undefined)[],
  ): Gain | (Gain | undefined)[] | undefined {
    const [edition, { rank, path }] = [this.#edition, this.#expedition];
    const coins = (count: number): Gain => ({
      type: 'coins',
      count: Math.trunc(count * pricesAt(edition, path.length - 1)),
    });
    switch (design.type) {
      case 'charm': {
        const index = this.#unheld.findIndex(({ hasDrawback }) => hasDrawback || !design.hasDrawback);
        return index < 0 ? undefined : { type: 'charm', charm: this.#unheld.splice(index, 1)[0]!.id };
      }
      case 'lose': {
        const id = charm ?? this.#held.pop();
        return id === undefined ? undefined : { type: 'lose', charm: id };
      }
      case 'price': {
        const traded = earlier.find((gain) => gain !== undefined && 'charm' in gain);
        return traded && coins(design.times * charmOf(edition, traded.charm).price!);
      }
      case 'heal':
        return { type: 'heal', percent: Math.round(design.percent * factorAt(edition, rank, 'healing')) };
      case 'mend':
        return { type: 'mend', name: this.#weakest.name };
      case 'train':
        return member ? trainingOf(member) : this.#nextTraining();
      case 'train-all':
        return [this.#nextTraining(), ...this.#trainings!.slice(1).map(() => this.#nextTraining())];
      case 'recruit':
        return this.#recruit(member ?? this.#weakest);
      case 'fight': {
        const elites = foesIn(edition, Math.floor((path.length - 1) / ROWS_IN_REALM), 'elite', design.isLurking);
        return { type: 'fight', foe: elites[this.#random.below(elites.length)]!.id };
      }
      case 'coins':
        return coins(design.count);
      case 'hurt':
        return design;
    }
  }

  get #weakest(): Member {
    const shareOf = (member: Member): number => shareOfHealth(this.#edition, member);
    return this.#expedition.party.reduce((weakest, member) => (shareOf(member) < shareOf(weakest) ? member : weakest));
  }

  #nextTraining(): Gain | undefined {
    if (!this.#trainings) {
      this.#trainings = this.#expedition.party.flatMap((member) => trainingOf(member) ?? []);
      shuffle(this.#trainings, this.#random);
    }
    return this.#trainings[this.#trainingsDealt++ % this.#trainings.length];
  }

  /** Another character of the member's element, which is trained once more than it. */
  #recruit({ name: replaces, training }: Member): Gain | undefined {
    const names = CHARACTER_NAMES.filter(
      (name) =>
        elementOf(name) === elementOf(replaces) && this.#expedition.party.every((member) => member.name !== name),
    );
    if (names.length === 0) return undefined;
    const name = names[this.#random.below(names.length)]!;
    return { type: 'recruit', name, training: Math.min(MOST_TRAINING, training + 1), replaces };
  }
}

const trainingOf = ({ name, training }: Member): Gain | undefined =>
  training < MOST_TRAINING ? { type: 'train', name, training: training + 1 } : undefined;

/** It follows from the seed, the row and how the expedition stands, so nothing can deal it anew. */
export function offerOf(expedition: Expedition, topic: string): Offer {
  const dealer = new OfferDealer(expedition, new Chance(expedition.seed).of(topic, expedition.path.length));
  return { topic, options: editionOf(expedition).topics[topic]!.options.flatMap((design) => dealer.options(design)) };
}

/** Why an option cannot be chosen now; null if it can. */
export function refusalOf(expedition: Expedition, { gains, stays }: Option): string | null {
  const edition = editionOf(expedition);
  const cost = gains.reduce((sum, gain) => (gain.type === 'coins' ? sum - gain.count : sum), 0);
  const has = (type: Gain['type']): boolean => gains.some((gain) => gain.type === type);
  if (cost > 0 && has('heal') && expedition.party.every((member) => shareOfHealth(edition, member) === 1)) {
    return 'Nobody is hurt.';
  }
  if (cost > expedition.coins) return `You need ${plural(cost - expedition.coins, 'more coin')}.`;
  const isFull = edition.pack !== null && expedition.charms.length >= edition.pack.size;
  return stays && has('charm') && isFull ? 'Your pack is full. Sell a charm first.' : null;
}

/** Takes the gains of the offer's option, and goes on to what follows it. */
export function withChoice(expedition: Expedition, offer: Offer, index: number): Expedition {
  const { seed, path, due } = expedition;
  const { gains, risk, stays } = offer.options[index]!;
  const next = gains.reduce(withGain, expedition);
  if (stays) return { ...next, offer: { ...offer, options: offer.options.filter((_, i) => i !== index) } };
  if (risk) {
    const isGood = new Chance(seed).of(`risk ${index}`, path.length).below(100) < risk.percent;
    const { text, gains } = isGood ? risk.good : risk.bad;
    return { ...next, offer: { topic: offer.topic, outcome: { isGood, text }, options: [{ label: 'Go on', gains }] } };
  }
  const { pack } = editionOf(expedition);
  const hasTraded = gains.some((gain) => 'charm' in gain);
  const topics = pack && hasTraded && next.charms.length > pack.size ? [pack.topic, ...due] : due;
  // A fight comes before any offer.
  return next.bout ? { ...next, offer: null, due: topics } : withOffers(next, topics);
}

export const withOffers = (expedition: Expedition, [topic, ...due]: readonly string[]): Expedition => ({
  ...expedition,
  offer: topic ? offerOf(expedition, topic) : null,
  due,
});
