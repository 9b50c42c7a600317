import type { OfferDesign } from '../../edition';
import { A_CHARM, A_LOSS, A_TRAINING, harm, healing, option, REPLACE_EACH, TRAIN_EACH } from '../builders';

export const FIRST_OFFERS = {
  spoils: {
    name: 'Spoils',
    text: 'Three charms lie where the enemy stood. There is time to take one.',
    options: [
      option('Take it', A_CHARM),
      option('Take it', A_CHARM),
      option('Take it', A_CHARM),
      option('Bind your wounds instead', healing(15)),
    ],
  },
  training: {
    name: 'A Hard Lesson',
    text: 'That fight has taught one of you something.',
    options: [TRAIN_EACH, option('Rest instead', healing(15))],
  },
  recruit: {
    name: 'The Crossroads',
    text: 'Word of the victory has spread. Three veterans wait by the road, and you have room for one.',
    options: [REPLACE_EACH, option('Stay together', healing(15))],
  },
  camp: {
    name: 'Camp',
    text: 'A fire, and one quiet night: to sleep, or to practise.',
    options: [option('Rest', healing(40)), TRAIN_EACH],
  },
} satisfies Record<string, OfferDesign>;

export const FIRST_EVENTS = {
  'wishing-well': {
    name: 'The Wishing Well',
    text: 'Something glints far down. The well is said to repay a gift twice over, though it bites the hand.',
    options: [option('Throw a charm in', A_LOSS, A_CHARM, A_CHARM, harm(10)), option('Drink', healing(20))],
  },
  'old-master': {
    name: 'The Old Master',
    text: 'He has not lost a duel in sixty years, and he does not pull his blows.',
    options: [
      option('Spar with him', A_TRAINING, A_TRAINING, harm(20)),
      option('Watch and learn', A_TRAINING),
      option('Share his tea', healing(15)),
    ],
  },
  peddler: {
    name: 'The Peddler',
    text: 'His pack is bigger than he is. He has no use for coins.',
    options: [
      option('Pay in blood', A_CHARM, harm(20)),
      option('Barter', A_LOSS, A_CHARM, healing(10)),
      option('Beg a bandage', healing(10)),
    ],
  },
  'hot-spring': {
    name: 'The Hot Spring',
    text: 'Warm pools ring a scalding one, and a charm lies at the bottom of that.',
    options: [
      option('Bathe', healing(30)),
      option('Give {name} the best pool', { type: 'mend' }),
      option('Dive', A_CHARM, harm(25)),
    ],
  },
  'sleeping-beast': {
    name: 'The Sleeping Beast',
    text: 'It sleeps with a charm between its paws. It sleeps lightly.',
    options: [option('Snatch the charm', A_CHARM, { type: 'fight' }), option('Creep past', healing(10))],
  },
  'stranded-hero': {
    name: 'The Stranded Heroes',
    text: 'What is left of another expedition is camped here. One of them would go on, if one of you stays behind.',
    options: [REPLACE_EACH, option('Share their supper', healing(20))],
  },
  forge: {
    name: 'The Cold Forge',
    text: 'The hearth would burn again, given a charm to feed it or arms to work the bellows.',
    options: [
      option('Melt a charm down', A_LOSS, { type: 'train-all' }),
      option('Work the bellows', A_TRAINING, harm(10)),
      option('Shelter for the night', healing(15)),
    ],
  },
  shrine: {
    name: 'The Dark Shrine',
    text: 'Its gifts are strong, and none of them is free.',
    options: [
      option('Take the left gift', { type: 'charm', hasDrawback: true }, harm(10)),
      option('Take the right gift', { type: 'charm', hasDrawback: true }, harm(10)),
      option('Pray', healing(20)),
    ],
  },
} satisfies Record<string, OfferDesign>;
