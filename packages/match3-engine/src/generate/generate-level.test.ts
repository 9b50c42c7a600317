import { readdirSync } from 'node:fs';
import { mixSeed } from '@campus/random';
import { LONG, sweep } from '@campus/testing';
import { expect, test } from 'vitest';
import { refusalOf, seeds } from '../../test/small-levels';
import { example, rateOf } from '../../test/studio-levels';
import { generateLevel, MECHANICS, parseLevel } from '../index';
import { RandomPicker } from './picker';
import { ownMechanics, standardMechanics } from './mechanics';
import { outlinesFor } from './outlines';
import { LevelBuilder } from './builder';

const picker = (seed) => new RandomPicker(mixSeed(seed));
const isSymmetric = (rows) => rows.every((row) => row.split(/ +/).join() === row.split(/ +/).reverse().join());

test.each(sweep([1], seeds(40)))(
  'level %i is symmetric, has the wanted rate, and is seldom won by luck',
  LONG,
  (index) => {
    const { level, file, mechanics } = generateLevel({ winRate: 0.4, seed: 1, index });
    expect(parseLevel(JSON.stringify(file))).toEqual(level);
    expect([level.tiles, level.jelly ?? [], level.locks ?? []].every(isSymmetric)).toBe(true);
    expect([level.moves >= 12 && level.moves <= 40, level.stars.length]).toEqual([true, 2]);
    expect([2, 3]).toContain(mechanics.length);
    expect(Math.abs(rateOf(level) - 0.4)).toBeLessThan(0.05);
    expect(rateOf(level, { bot: 'random' }, 500)).toBeLessThan(0.12);
  },
);

test("a caller chooses the size, and the mechanics among a game's own", LONG, () => {
  const like = { colors: 'ACDEF', pieces: [{ name: 'red-pot', mark: 'p', hitBy: ['F'] }], scoring: { tile: 3 } };
  expect(generateLevel({ winRate: 0.7, seed: 1, rows: 6, cols: 7, like, mechanics: ['red-pot', 'jelly'] }).file)
    .toMatchInlineSnapshot(`
    {
      "colors": "ACDF",
      "format": {
        "name": "campus-level",
        "version": 2,
      },
      "goals": [
        {
          "clear": "red-pot",
        },
        {
          "clear": "jelly",
        },
      ],
      "jelly": [
        ". . . . . . .",
        ". . . . . . .",
        ". . . . . . .",
        ". . . . . . .",
        "2 1 . . . 1 2",
        "2 2 1 . 1 2 2",
      ],
      "moves": 22,
      "name": "Glazed Hourglass",
      "pieces": [
        {
          "hitBy": [
            "F",
          ],
          "mark": "p",
          "name": "red-pot",
        },
      ],
      "scoring": {
        "tile": 3,
      },
      "slide": true,
      "specials": true,
      "stars": [
        4740,
        6510,
      ],
      "tiles": [
        "? ? ? ? ? ? ?",
        "? ? ? ? ? ? ?",
        "# ? ? ? ? ? #",
        "# ? ? ? ? ? #",
        "p ? p ? p ? p",
        "? ? ? ? ? ? ?",
      ],
    }
  `);
});

test('every size has outlines, and the usual ones have no twins', () => {
  for (const rows of [5, 6, 11, 16]) {
    for (const cols of [5, 6, 11, 16]) expect(outlinesFor([{ rows, cols }], picker(1)).length).toBeGreaterThan(4);
  }
  const outlines = outlinesFor(
    [
      { rows: 9, cols: 9 },
      { rows: 9, cols: 8 },
    ],
    picker(1),
  );
  expect(new Set(outlines.slice(0, 20).map(({ name }) => name)).size).toBe(20);
  expect(new Set(outlines.map(({ positions }) => JSON.stringify(positions))).size).toBe(outlines.length);
});

const OWN = readdirSync(new URL('../../../../examples/mechanics', import.meta.url))
  .map((name) => example(`mechanics/${name}`))
  .flatMap((level) => ownMechanics(level).map((mechanic) => [mechanic.name, mechanic, level]));

test.each([...standardMechanics().map((mechanic) => [mechanic.name, mechanic, {}]), ...OWN])(
  '%s draws valid levels',
  (_, mechanic, { pieces, layers }) => {
    const valid = outlinesFor(
      [
        { rows: 9, cols: 9 },
        { rows: 8, cols: 8 },
      ],
      picker(1),
    )
      .slice(0, 20)
      .filter((outline, i) => {
        const builder = new LevelBuilder(outline, 'RGBY', picker(i));
        if (!mechanic.draw(builder)) return false;
        const {
          tiles,
          layers: { jelly, locks, ...layerMaps },
        } = builder.maps();
        const goals = mechanic.givesGoal ? builder.goals : [{ score: 1 }];
        return parseLevel({
          colors: 'RGBYP',
          moves: 9,
          specials: true,
          pieces,
          layers,
          tiles,
          jelly,
          locks,
          layerMaps,
          goals,
          ...builder.extras,
        });
      });
    expect(valid.length).toBeGreaterThanOrEqual(5);
  },
);

test('MECHANICS lists all of ours', () => expect(standardMechanics().map(({ name }) => name)).toEqual([...MECHANICS]));

test.each([
  [{ mechanics: ['jely'] }, 'A mechanic cannot be "jely". Did you mean "jelly"?'],
  [{ rows: 4 }, 'rows must be a whole number from 5 to 16, not 4.'],
  [{ like: { pieces: [{ name: 'cup' }] } }, 'pieces[0].mark is missing.'],
  [
    { rows: 5, cols: 5, like: { pieces: [{ name: 'hall', mark: 'h', size: [4, 4] }] }, mechanics: ['hall'] },
    'None of 600 levels that were drawn is worth keeping. Most had no room for their mechanics: try a larger board.',
  ],
])('%j is refused', (options, message) =>
  expect(refusalOf(() => generateLevel({ winRate: 0.4, seed: 1, ...options })).message).toBe(message),
);
