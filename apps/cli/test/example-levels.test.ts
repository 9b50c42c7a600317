import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { act, parseLevel, playtest, startLevel } from '@campus/match3-engine';
import { sweep } from '@campus/testing';
import { expect, test } from 'vitest';
import { examples } from './scratch';

const ATTEMPTS = 200;
const read = (...path) => parseLevel(readFileSync(join(examples, ...path), 'utf8'));
const files = readdirSync(join(examples, 'levels')).sort();
const levels = files.map((file) => read('levels', file));
const results = levels.map((level) => playtest({ level, bot: 'greedy', seed: 1, attempts: ATTEMPTS }));
const rates = results.map(({ winRate }) => winRate.value);

/** Every value that some level has, once and in order. */
const used = (valuesOf) => [...new Set(levels.flatMap(valuesOf))].sort();
const layersIn = (layer) => layer?.join('').match(/\d/g) ?? [];
const threeStarShare = (level, { count, histogram }) =>
  histogram.reduce((sum, [score, wins]) => sum + (score >= level.stars[1] ? wins : 0), 0) / (count || 1);
const gridOf = (level) => startLevel(level, { seed: 1 }).board.grid;

test('the levels start easy, end hard, and never leave the greedy bot without a move', () => {
  expect(Math.min(...rates.slice(0, 3))).toBeGreaterThanOrEqual(0.9);
  expect(Math.max(...rates.slice(-2))).toBeLessThanOrEqual(0.5);
  expect(Math.min(...rates)).toBeGreaterThanOrEqual(0.15);
  expect(results.filter(({ stuckAttempts }) => stuckAttempts > 0).map(({ level }) => level.name)).toEqual([]);
  // If these change, so does the table in docs/level-game.md.
  expect(Object.fromEntries(results.map(({ level, wins }) => [level.name, wins]))).toMatchInlineSnapshot(`
    {
      "A Short Fuse": 137,
      "Bonfire Night": 178,
      "Cave-In": 157,
      "Cellar Steps": 176,
      "Coal Chute": 158,
      "Comet Tail": 131,
      "Creeping Moss": 134,
      "Drum Roll": 143,
      "Eclipse": 66,
      "Falling Stars": 113,
      "Graduation": 49,
      "High Table": 79,
      "Kite Flying": 141,
      "Lamplighter": 200,
      "Layer Cake": 110,
      "Lemonade": 165,
      "Lift-Off": 155,
      "Lily Pond": 164,
      "Moonflower": 98,
      "Moonlit Lawn": 200,
      "Moving Day": 147,
      "Old Bones": 161,
      "Pigeonholes": 118,
      "Potting Shed": 119,
      "Puffballs": 158,
      "Second Post": 150,
      "Tea Time": 169,
      "The Big Wheel": 91,
      "The Dinosaur": 50,
      "The Fountain": 198,
      "The Great Dome": 50,
      "The Honey Jar": 163,
      "The Hourglass": 123,
      "The Keyhole": 175,
      "The Moondial": 167,
      "The Old Gate": 141,
      "The Orrery": 81,
      "The Padlock": 134,
      "The Pillar Box": 167,
      "The Powder Store": 148,
      "The Sealed Tomb": 150,
      "The Sorting Office": 67,
      "The Strongroom": 88,
      "The Tea Trolley": 145,
      "The Treasury": 109,
      "Wall to Wall": 111,
      "Watering Can": 104,
      "Wormhole": 142,
    }
  `);
});

test('the levels from 25 on follow their curve, on which each chapter starts easy and ends at its hardest', () => {
  const [, ...rows] = readFileSync(join(examples, 'levels-curve.csv'), 'utf8').trim().split(/\r?\n/);
  const curve = rows.map((row) => row.split(','));
  expect(curve.map(([file]) => file)).toEqual(files.slice(24));
  const wanted = curve.map(([, rate]) => parseFloat(rate) / 100);
  // That is three standard deviations of so few attempts.
  expect(files.slice(24).filter((_, i) => Math.abs(rates[24 + i] - wanted[i]) > 0.1)).toEqual([]);
  for (let first = 0; first < wanted.length; first += 6) {
    const chapter = wanted.slice(first, first + 6);
    expect([chapter[0], chapter[5]]).toEqual([Math.max(...chapter), Math.min(...chapter)]);
  }
});

test('the third star is for about a fifth of the wins', () => {
  // Within three standard deviations.
  const isOff = ({ level, wins, winningScores }) =>
    Math.abs(threeStarShare(level, winningScores) - 0.2) > 3 * Math.sqrt((0.2 * 0.8) / wins);
  expect(results.filter(isOff).map(({ level }) => level.name)).toEqual([]);
});

test('a name has one definition in all levels', () => {
  const definitions = used(({ pieces = [], layers = [], specials }) =>
    [...pieces, ...layers, ...(Array.isArray(specials) ? specials : [])]
      .filter((each) => typeof each === 'object')
      .map((each) => JSON.stringify(each)),
  );
  const names = definitions.map((each) => JSON.parse(each).name);
  expect(names).toEqual([...new Set(names)]);
});

test.each([
  [25, { type: 'damage', tiles: [{ tile: { kind: 'teacup', hits: 1 } }] }],
  [26, { type: 'peel', layer: 'honey' }],
  [27, { type: 'peel', layer: 'bubble' }],
  [28, { type: 'belt' }],
  [29, { type: 'collect', tile: { kind: 'cake' } }],
  [31, { type: 'give', item: 'letter' }],
  [32, { type: 'damage', tiles: [5, 4].map((hits) => ({ tile: { kind: 'wardrobe', hits } })) }],
  [33, { type: 'jelly' }],
  [34, { type: 'become' }],
  [35, { type: 'lay', layer: 'carpet' }],
  [37, { type: 'dig', item: 'bone' }],
  [38, { type: 'blast', effect: 'keg' }],
  [39, { type: 'goal' }],
  [40, { type: 'curtain' }],
  [41, { type: 'blast', effect: 'keg' }],
  [43, { type: 'blast', effect: 'row-rocket', origin: { row: 4, col: 4 } }],
  [44, { type: 'create', tiles: [{ tile: { kind: 'kite' } }] }],
  [45, { type: 'peel', layer: 'sand' }],
  [46, { type: 'give', item: 'note' }],
])("the marked move of level %i shows its lesson's idea", (number, event) => {
  const level = levels[number - 1];
  const { events } = act(startLevel(level, { seed: 1 }), level.lesson.move);
  expect(events.find(({ type }) => type === event.type)).toMatchObject(event);
});

// The sample is level 7.
test.each(sweep([levels[6]], [...levels, read('cellar.json'), read('tea-room.json')]))(
  'in $name, better play earns more stars',
  (level) => {
    const [random, greedy, lookahead] = Object.entries({
      random: sweep(1000, 10_000),
      greedy: sweep(ATTEMPTS, 1000),
      lookahead: sweep(20, ATTEMPTS),
    }).map(([bot, attempts]) => threeStarShare(level, playtest({ level, bot, seed: 2, attempts }).winningScores));
    expect(random).toBeLessThan(greedy);
    expect(greedy).toBeLessThan(lookahead);
    // The third star is set for a fifth of the greedy bot's wins.
    expect(Math.abs(greedy - 0.2)).toBeLessThan(0.07);
  },
);

test('there are 48 outlines, none larger than 9 by 9', () => {
  const outlines = levels.map((level) =>
    String(gridOf(level).map((row) => row.map((cell) => (cell === 'hole' ? '#' : '.')).join(''))),
  );
  expect(new Set(outlines).size).toBe(48);
  expect(Math.max(...levels.map(gridOf).flatMap((grid) => [grid.length, grid[0].length]))).toBe(9);
});

test('every piece is drawn in some level', () => {
  const cellsOf = (level) => gridOf(level).flat();
  expect(used((level) => cellsOf(level).map((cell) => (cell === null ? 'empty' : (cell.kind ?? cell)))).join(' ')).toBe(
    'balloon bomb cake color-bomb column-blaster comet crate curtain drum empty fuse hole keg key kite mailbox moss parcel plain relic row-blaster row-rocket safe stone teacup wardrobe',
  );
  expect(used((level) => cellsOf(level).flatMap((cell) => cell?.hits ?? []))).toEqual([1, 2, 3, 4, 5, 6]);
  expect(used(({ jelly }) => layersIn(jelly))).toEqual(['1', '2', '3']);
  expect(used(({ locks }) => layersIn(locks))).toEqual(['1', '2', '3']);
});

test('every goal and every booster is used', () => {
  const kindOf = (goal) => (goal.clear ?? goal.cover ?? goal.collect ?? 'score').replace(/^[A-Z]$/, 'color');
  expect(used(({ goals }) => goals.map(kindOf)).join(' ')).toBe(
    '$ balloon bone bubble cake carpet color crates fuse honey jelly keg letter locks moss note parcel safe sand scarab score skull stones teacup wardrobe',
  );
  expect(used(({ boosters }) => Object.keys(boosters).filter((name) => boosters[name] > 0))).toEqual([
    'hammer',
    'shuffle',
    'swap',
  ]);
});
