import type { GainDesign, OptionDesign, OfferDesign } from '../../edition';
import type { Risk } from '../../state';
import { FIRST_OFFERS } from '../first/offers';
import { A_CHARM, A_LOSS, A_TRAINING, harm, healing, option, REPLACE_EACH, TRAIN_EACH } from '../builders';

type Outcome = Risk<GainDesign>['good'];

const coins = (count: number): GainDesign => ({ type: 'coins', count });

const outcome = (text: string, ...gains: GainDesign[]): Outcome => ({ text, gains });

const risky = (sure: OptionDesign, percent: number, good: Outcome, bad: Outcome): OptionDesign => ({
  ...sure,
  risk: { percent, good, bad },
});

const BUY: OptionDesign = { label: 'Buy', gains: [A_CHARM, { type: 'price', times: -1 }], stays: true };

export const SECOND_OFFERS = {
  ...FIRST_OFFERS,
  spoils: {
    name: 'Spoils',
    text: 'Three charms lie where the enemy stood. There is time to take one.',
    options: [
      option('Take it', A_CHARM),
      option('Take it', A_CHARM),
      option('Take it', A_CHARM),
      option('Search for coins instead', coins(20)),
    ],
  },
  shop: {
    name: 'The Shop',
    text: 'She sells charms, salves and lessons, and she buys a charm for half its price.',
    options: [
      BUY,
      BUY,
      BUY,
      BUY,
      { ...option('Mend', healing(35), coins(-30)), stays: true },
      { ...TRAIN_EACH, gains: [A_TRAINING, coins(-45)], stays: true },
      { label: 'Sell the {name}', each: 'charm', gains: [A_LOSS, { type: 'price', times: 0.5 }], stays: true },
      option('Leave'),
    ],
  },
  'full-pack': {
    name: 'A Full Pack',
    text: 'There is no room for one more charm. One of them must stay behind.',
    options: [{ label: 'Leave the {name}', each: 'charm', gains: [A_LOSS] }],
  },
} satisfies Record<string, OfferDesign>;

export const SECOND_EVENTS = {
  'wishing-well': {
    name: 'The Wishing Well',
    text: 'Something glints far down. Some wishes are answered, they say.',
    options: [
      risky(
        option('Throw coins in', coins(-15)),
        60,
        outcome('The bucket comes up heavy.', A_CHARM),
        outcome('A splash, and nothing more.'),
      ),
      risky(
        option('Climb down'),
        50,
        outcome('The bottom is paved with old wishes.', coins(50)),
        outcome('The rope was older than it looked.', harm(20)),
      ),
      option('Drink', healing(15)),
    ],
  },
  'old-master': {
    name: 'The Old Master',
    text: 'He has not lost a duel in sixty years, and he does not pull his blows.',
    options: [
      risky(
        option('Spar with him'),
        55,
        outcome('A blow lands. He is so pleased that he teaches until dawn.', A_TRAINING, A_TRAINING),
        outcome('Sixty-one years.', harm(25)),
      ),
      option('Pay for a lesson', A_TRAINING, coins(-20)),
      option('Share his tea', healing(15)),
    ],
  },
  peddler: {
    name: 'The Peddler',
    text: 'His pack is bigger than he is, and nobody may look inside.',
    options: [
      risky(
        option('Trade blind', A_LOSS),
        70,
        outcome('Out of the pack come two for your one.', A_CHARM, A_CHARM),
        outcome('He is gone, and has left a few coins on the stump.', coins(15)),
      ),
      risky(
        option('Buy the sealed box', coins(-20)),
        50,
        outcome('Under the straw lies a charm.', A_CHARM),
        outcome('It is full of bandages.', healing(20)),
      ),
      option('Beg a bandage', healing(10)),
    ],
  },
  'hot-spring': {
    name: 'The Hot Spring',
    text: 'Warm pools ring a scalding one, and a charm lies at the bottom of that.',
    options: [
      risky(
        option('Dive'),
        60,
        outcome('A breath, a grab, and out again.', A_CHARM),
        outcome('It is deeper than it looked, and hotter.', harm(25)),
      ),
      option('Bathe', healing(30)),
    ],
  },
  'sleeping-beast': {
    name: 'The Sleeping Beast',
    text: 'It sleeps with a charm between its paws. It sleeps lightly.',
    options: [
      risky(
        option('Snatch the charm'),
        50,
        outcome('It snores on.', A_CHARM),
        outcome('You have the charm. It has one eye open.', A_CHARM, { type: 'fight', isLurking: true }),
      ),
      option('Creep past', healing(10)),
    ],
  },
  'stranded-hero': {
    name: 'The Stranded Heroes',
    text: 'What is left of another expedition is camped here. One of them would go on, if one of you stays behind.',
    options: [
      REPLACE_EACH,
      risky(
        option('Look for their lost purse'),
        60,
        outcome('It hangs in a thorn bush, and they tell you to keep it.', coins(45)),
        outcome('You find what they ran from.', harm(15)),
      ),
      option('Share their supper', healing(20)),
    ],
  },
  forge: {
    name: 'The Cold Forge',
    text: 'The hearth would burn again, given a charm to feed it or arms to work the bellows.',
    options: [
      option('Melt a charm down', A_LOSS, { type: 'train-all' }),
      risky(
        option('Work the bellows'),
        70,
        outcome('The hearth roars, and the work hardens an arm.', A_TRAINING),
        outcome('The flue was blocked.', harm(20)),
      ),
      option('Shelter for the night', healing(15)),
    ],
  },
  shrine: {
    name: 'The Dark Shrine',
    text: 'Its gifts are strong, and none of them is free.',
    options: [
      option('Take its gift', { type: 'charm', hasDrawback: true }, harm(10)),
      risky(
        option('Pray'),
        60,
        outcome('Something listens.', healing(60)),
        outcome('Something listens, and is hungry.', harm(10)),
      ),
      option('Walk on'),
    ],
  },
  gambler: {
    name: 'The Gambler',
    text: 'She has two dice, a cup and all night.',
    options: [
      risky(
        option('Stake coins', coins(-20)),
        50,
        outcome('Two sixes. She pays without a word.', coins(60)),
        outcome('Two ones. She had them ready, you think.'),
      ),
      risky(
        option('Stake a charm', A_LOSS),
        60,
        outcome('She pushes her whole side of the barrel across.', A_CHARM, coins(60)),
        outcome('It looks well on her.'),
      ),
      option('Hold her coat', coins(10)),
    ],
  },
  'locked-chest': {
    name: 'The Locked Chest',
    text: 'It stands in the middle of the path. It seems to be breathing.',
    options: [
      risky(
        option('Force the lid'),
        65,
        outcome('It was only a chest, and a full one.', coins(55)),
        outcome('Those were not hinges.', harm(25)),
      ),
      option('Pick up what has spilled', coins(15)),
    ],
  },
  chasm: {
    name: 'The Chasm',
    text: 'Beyond a bridge of three frayed ropes, something shines.',
    options: [
      risky(
        option('Cross the bridge'),
        65,
        outcome('The last plank holds.', A_CHARM, coins(15)),
        outcome('The ledge below breaks the fall, and little else does.', harm(30)),
      ),
      option('Rest, and go round', healing(10)),
    ],
  },
  'mushroom-ring': {
    name: 'The Mushroom Ring',
    text: 'Red ones and white ones, and no book to tell which is which.',
    options: [
      risky(
        option('Eat the red ones'),
        40,
        outcome('By morning everyone knows things.', { type: 'train-all' }),
        outcome('It is a long night.', harm(25)),
      ),
      risky(
        option('Eat the white ones'),
        75,
        outcome('They taste of bread, and wounds close.', healing(45)),
        outcome('They only looked white.', harm(10)),
      ),
      option('Walk on'),
    ],
  },
} satisfies Record<string, OfferDesign>;
