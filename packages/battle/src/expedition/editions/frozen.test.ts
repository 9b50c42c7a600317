// Links name an edition and hold none of its numbers. If a test here fails, undo the change, or make it a new edition.
import { createHash } from 'node:crypto';
import { IS_FULL } from '@campus/testing';
import { expect, test } from 'vitest';
import { playExpedition } from '../../batch/expeditions';
import { EDITIONS } from './index';

/** These decide nothing, so they may be reworded. */
const WORDS = ['text', 'advice', 'label'];

function digestOf(edition) {
  const sorted = (value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const json = JSON.stringify(edition, (key, value) => (WORDS.includes(key) ? undefined : sorted(value)));
  return createHash('sha256').update(json).digest('hex').slice(0, 16);
}

const DIGESTS = [
  [1, '2dc9f433bf370a99'],
  [2, '5600869a117449b7'],
];

test.each(DIGESTS)('the data of edition %i is as it was released', (number, digest) => {
  expect(digestOf(EDITIONS[number - 1])).toBe(digest);
});

// Each has its result, the stop and the foe at which it ended, its figures, and its charms.
const RUNS = [
  [1, 'random', 0, 'lost at 3, old-ironclaw: 39 4033 2575 3 196 10', 'hoarfrost'],
  [
    1,
    'greedy',
    1,
    'lost at 18, mother-moss: 108 81323 17291 38 1477 20',
    'glass-dagger sledgehammer powder-keg blood-quill falling-star long-spear pincers ice-pick keystone set-square short-fuse hourglass trophy-horn aegis',
  ],
  [
    1,
    'lookahead',
    0,
    'won at 18, mother-moss: 144 86357 18084 39 432 20',
    'rope-bridge spiked-shield pincers set-square plumb-line hourglass tinderbox sledgehammer bellows blood-quill prism',
  ],
  [2, 'random', 0, 'lost at 3, crab-nest: 24 561 2044 3 69 3', ''],
  [
    2,
    'greedy',
    1,
    'won at 18, deathwatch-beetle: 85 25090 14014 28 511 6',
    'tinderbox dragon-scale echo-shell rope-bridge prism lodestone firefly-jar short-fuse',
  ],
  [
    2,
    'lookahead',
    1,
    'won at 18, deathwatch-beetle: 98 31603 12550 36 311 6',
    'tinderbox dragon-scale blood-quill glass-dagger sledgehammer thunder-bell spark-wand lodestone',
  ],
];

test.each(RUNS.filter(([, bot]) => IS_FULL || bot !== 'lookahead'))(
  'under edition %i, the run of %s with index %i ends as it always has',
  (edition, bot, index, summary, charms) => {
    const { foes, end } = playExpedition({ edition, seed: 'frozen', bot }, index);
    const { playerMoves, damageDealt, damageTaken, enemiesDefeated, hardestHit, longestCascade } = end.figures;
    const figures = [playerMoves, damageDealt, damageTaken, enemiesDefeated, hardestHit, longestCascade].join(' ');
    expect([`${end.result} at ${end.path.length}, ${foes.at(-1)}: ${figures}`, end.charms.join(' ')]).toEqual([
      summary,
      charms,
    ]);
  },
);
