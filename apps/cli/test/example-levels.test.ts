import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseLevel, playtest, startLevel } from '@campus/match3-engine';
import { sweep } from '@campus/testing';
import { expect, test } from 'vitest';
import { examples } from './scratch';

const ATTEMPTS = 200;
const read = (...path) => parseLevel(readFileSync(join(examples, ...path), 'utf8'));
const levels = readdirSync(join(examples, 'levels'))
  .sort()
  .map((file) => read('levels', file));

/** Every value that some level has, once and in order. */
const used = (valuesOf) => [...new Set(levels.flatMap(valuesOf))].sort();
const layersIn = (layer) => layer?.join('').match(/\d/g) ?? [];
const gridOf = (level) => startLevel(level, { seed: 1 }).board.grid;

test('the levels start easy, end hard, and never leave the greedy bot without a move', () => {
  const results = levels.map((level) => playtest({ level, bot: 'greedy', seed: 1, attempts: ATTEMPTS }));
  const rates = results.map(({ winRate }) => winRate.value);
  expect(Math.min(...rates.slice(0, 3))).toBeGreaterThanOrEqual(0.9);
  expect(Math.max(...rates.slice(-3))).toBeLessThanOrEqual(0.5);
  expect(Math.min(...rates)).toBeGreaterThanOrEqual(0.15);
  expect(results.filter(({ stuckAttempts }) => stuckAttempts > 0).map(({ level }) => level.name)).toEqual([]);
  // If these change, so does the table in docs/level-game.md.
  expect(Object.fromEntries(results.map(({ level, wins }) => [level.name, wins]))).toMatchInlineSnapshot(`
    {
      "Bonfire Night": 178,
      "Cave-In": 157,
      "Cellar Steps": 176,
      "Coal Chute": 158,
      "Comet Tail": 131,
      "Creeping Moss": 134,
      "Eclipse": 66,
      "Falling Stars": 113,
      "Lamplighter": 200,
      "Lily Pond": 164,
      "Moonflower": 98,
      "Moonlit Lawn": 200,
      "Potting Shed": 119,
      "Puffballs": 158,
      "The Fountain": 198,
      "The Great Dome": 50,
      "The Keyhole": 175,
      "The Moondial": 167,
      "The Old Gate": 141,
      "The Orrery": 81,
      "The Padlock": 134,
      "The Strongroom": 88,
      "Watering Can": 104,
      "Wormhole": 142,
    }
  `);
});

// The sample is level 7.
test.each(sweep([levels[6]], [...levels, read('cellar.json'), read('tea-room.json')]))(
  'in $name, better play earns more stars',
  (level) => {
    const [random, greedy, lookahead] = Object.entries({
      random: sweep(1000, 10_000),
      greedy: sweep(ATTEMPTS, 1000),
      lookahead: sweep(20, ATTEMPTS),
    }).map(([bot, attempts]) => {
      const { count, histogram } = playtest({ level, bot, seed: 2, attempts }).winningScores;
      return histogram.reduce((sum, [score, wins]) => sum + (score >= level.stars[1] ? wins : 0), 0) / count;
    });
    expect(random).toBeLessThan(greedy);
    expect(greedy).toBeLessThan(lookahead);
    // The third star is set for a fifth of the greedy bot's wins.
    expect(Math.abs(greedy - 0.2)).toBeLessThan(0.07);
  },
);

test('there are 24 outlines, none larger than 9 by 9', () => {
  const outlines = levels.map((level) =>
    String(gridOf(level).map((row) => row.map((cell) => (cell === 'hole' ? '#' : '.')).join(''))),
  );
  expect(new Set(outlines).size).toBe(24);
  expect(Math.max(...levels.map(gridOf).flatMap((grid) => [grid.length, grid[0].length]))).toBe(9);
});

test('every piece is drawn in some level', () => {
  const cellsOf = (level) => gridOf(level).flat();
  expect(used((level) => cellsOf(level).map((cell) => (cell === null ? 'empty' : (cell.kind ?? cell)))).join(' ')).toBe(
    'bomb color-bomb column-blaster comet crate empty hole moss plain relic row-blaster stone',
  );
  expect(used((level) => cellsOf(level).flatMap((cell) => cell?.hits ?? []))).toEqual([1, 2, 3, 4, 5]);
  expect(used(({ jelly }) => layersIn(jelly))).toEqual(['1', '2', '3']);
  expect(used(({ locks }) => layersIn(locks))).toEqual(['1', '2', '3']);
});

test('every goal and every booster is used', () => {
  const kindOf = (goal) => goal.clear ?? ('score' in goal ? 'score' : goal.collect === '$' ? 'relics' : 'color');
  expect(used(({ goals }) => goals.map(kindOf)).join(' ')).toBe('color crates jelly locks moss relics score stones');
  expect(used(({ boosters }) => Object.keys(boosters).filter((name) => boosters[name] > 0))).toEqual([
    'hammer',
    'shuffle',
    'swap',
  ]);
});
