import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { refusalOf, stored, VERSION_2 } from '../../test/small-levels';
import { parseLevel, parsePack, playtest } from '../index';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const CUP = { name: 'cup', mark: 'c', falls: true };
const JUG = { name: 'jug', mark: 'j', hits: 2 };
const SAND = { name: 'sand', lies: 'under' };
const LEVEL = {
  ...VERSION_2,
  colors: 'RGBY',
  moves: 5,
  tiles: ['?????', '?????', '?????', '?c?c?'],
  goals: [{ score: 500 }],
};
const SHARED = { pieces: [CUP, JUG], layers: [SAND], specials: ['bomb'], scoring: { tile: 7, hit: 9 } };
const packOf = (levels, more = {}) => ({
  format: { name: 'campus-pack', version: 1 },
  ...SHARED,
  levels: levels.map((entry, i) => ({ file: `${i}.json`, level: LEVEL, ...entry })),
  ...more,
});
const levelWith = (more, entry) => parsePack(packOf([{ level: { ...LEVEL, ...more }, ...entry }])).levels[0].level;

test('a level takes what the pack shares, and plays as that file would', () => {
  const whole = parseLevel({ ...LEVEL, ...SHARED });
  expect(levelWith({})).toEqual(whole);
  expect(playtest({ level: levelWith({}), attempts: 9, seed: 1 })).toEqual(
    playtest({ level: whole, attempts: 9, seed: 1 }),
  );
});

test.each([
  [{ pieces: [{ name: 'pot', mark: 'p' }] }, { pieces: [{ name: 'pot', mark: 'p' }, CUP, JUG] }],
  [{ pieces: [{ name: 'jug', mark: 'k' }] }, { pieces: [{ name: 'jug', mark: 'k' }, CUP] }],
  [{ pieces: [{ name: 'cat', mark: 'c' }] }, { pieces: [{ name: 'cat', mark: 'c' }, JUG] }],
  [{ layers: [{ name: 'ice', lies: 'over' }] }, { layers: [{ name: 'ice', lies: 'over' }, SAND] }],
  [{ specials: false }, { specials: false }],
  [{ scoring: { hit: 1 } }, { scoring: { tile: 7, hit: 1, relic: 100, moveLeft: 500 } }],
])('its own %j come first', (own, found) => expect(levelWith(own)).toEqual({ ...levelWith({}), ...found }));

test('a standalone level takes nothing', () =>
  expect(levelWith({ pieces: [CUP] }, { standalone: true })).toEqual(parseLevel({ ...LEVEL, pieces: [CUP] })));

test("the manual's pack, and the stored one, fit the schema and are their own parse", () => {
  const fits = new Ajv({ strictTypes: false }).compile(JSON.parse(read('../../pack.schema.json')));
  for (const text of [
    /```json game.json\n(.*?)```/s.exec(read('../../docs/packs.md'))[1],
    read('../../../../compatibility/stored/pack-v1.json'),
  ]) {
    const pack = parsePack(text);
    expect([fits(JSON.parse(text)), fits(stored(pack))]).toEqual([true, true]);
    expect(parsePack(stored(pack))).toEqual(pack);
  }
  expect([fits(packOf([{ winRate: 40 }])), fits(packOf([{ level: { ...LEVEL, colours: 'R' } }]))]).toEqual([
    false,
    false,
  ]);
});

test.each([
  [
    packOf([{ winRate: 40 }]),
    ['levels', 0, 'winRate'],
    'levels[0].winRate must be above 0 and up to 1, such as 0.4 for 40%, not 40.',
  ],
  [packOf([{ file: '../a.json' }]), ['levels', 0, 'file'], 'must be a name with no folder'],
  [
    packOf([{ file: 'A.json' }, { file: 'a.json' }]),
    ['levels', 1, 'file'],
    'levels[0] and levels[1] are both "a.json".',
  ],
  [packOf([{}, { level: undefined }]), ['levels', 1, 'level'], '1.json: its level is missing.'],
  [packOf([{}, { level: { ...LEVEL, moves: 0 } }]), ['levels', 1, 'level', 'moves'], '1.json: moves must be'],
  [
    packOf([{ level: { ...LEVEL, pieces: [JUG] } }], { pieces: [{ ...CUP, countdown: 3 }] }),
    ['pieces', 0, 'countdown'],
    'only a piece that matches',
  ],
  [packOf([], { format: { name: 'campus-pack', version: 2 } }), ['format'], 'from a newer release'],
  [LEVEL, ['format'], 'This is not a campus-pack but a "campus-level".'],
  [{ levels: [] }, [], 'A pack must begin with "format"'],
])('mistake %# is refused at its place', (pack, path, message) =>
  expect(refusalOf(() => parsePack(pack))).toMatchObject({ path, message: expect.stringContaining(message) }),
);

test('text may have comments and trailing commas, but not in its strings', () => {
  const pack = packOf([{}], { name: 'a // b, ] /* c' });
  const text = `# One\n${JSON.stringify(pack, null, 1).replaceAll(/\n *[\]}]/g, ', /* "two */ // "three$&')}`;
  expect(parsePack(text)).toEqual(parsePack(pack));
  expect(parseLevel(`// A\n${JSON.stringify({ ...LEVEL, pieces: [CUP] })}`).moves).toBe(5);
  expect(refusalOf(() => parsePack(`${text} /* never closed`)).message).toMatch(/not whole JSON/);
});

test('with onMistake, a bad level costs only itself', () => {
  const told = [];
  const { levels } = parsePack(packOf([{}, { level: {} }, {}]), {
    onMistake: ({ code }, index) => told.push([code, index]),
  });
  expect([levels.map(({ file }) => file), told]).toEqual([['0.json', '2.json'], [['invalid-level', 1]]]);
});
