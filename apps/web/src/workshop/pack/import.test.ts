import { readdirSync, readFileSync } from 'node:fs';
import { parseLevel, parsePack } from '@campus/match3-engine';
import { expect, test, vi } from 'vitest';
import { DEFINING_LEVEL, MECHANICAL_LEVEL } from '../../../test/sample-levels';
import { fileOf as upload, fixture } from '../../../test/fixtures';
import { SMALL, small } from '../../../test/packs';
import { BLANK } from '../draft/draft';
import { draftOf, fileOf } from '../draft/file';
import { review } from '../draft/review';
import { packFile } from './export';
import { readFiles, replacedBy, withReplaced } from './import';
import { levelFilesOf, newEntry, newPack, withExportsNoted } from './pack';

const read = async (json, name = 'a.json') => (await readFiles([upload(name, JSON.stringify(json))]))[0];
const exported = (pack) => JSON.parse(JSON.stringify(packFile(pack)));
const unspaced = (value) => JSON.parse(JSON.stringify(value).replaceAll(' ', ''));

const TEACUP = { name: 'teacup', mark: 't', falls: true };
const FORMAT = { name: 'campus-pack', version: 1 };
const GAME = {
  $schema: 'pack.schema.json',
  format: FORMAT,
  name: 'Tea',
  pieces: [TEACUP],
  scoring: { moveLeft: 1000 },
  meta: { studio: 'ours' },
  levels: [
    { file: 'one.json', winRate: 0.8, level: { ...SMALL, tiles: SMALL.tiles.with(4, '??t??') } },
    { file: 'two.json', level: { ...SMALL, pieces: [{ ...TEACUP, hits: 2 }] } },
    { file: 'three.json', standalone: true, level: SMALL },
  ],
};

test.each([
  ['that shares', GAME],
  ['that is stored', JSON.parse(fixture('pack-v1.json'))],
  [
    'of every mechanic',
    {
      format: FORMAT,
      name: 'All',
      levels: readdirSync('../../examples/mechanics').map((file) => ({
        file,
        level: JSON.parse(readFileSync(`../../examples/mechanics/${file}`, 'utf8')),
      })),
    },
  ],
])('a pack %s is exported as it was imported', async (_, file) => {
  const { pack } = await read(file);
  expect(unspaced(parsePack(exported(pack)))).toEqual(unspaced(parsePack(file)));
});

test('what a pack shares is left out of its levels, and one that it would change stands alone', async () => {
  const { pack } = await read(GAME);
  const { levels } = exported({ ...pack, levels: [...pack.levels, newEntry(small('Four'))] });
  expect(
    levels.map(({ file, standalone, level }) => [file, standalone, level.pieces?.length, level.scoring.moveLeft]),
  ).toEqual([
    ['one.json', undefined, undefined, undefined],
    ['two.json', undefined, 1, undefined],
    ['three.json', true, undefined, 500],
    ['Four.json', true, undefined, 500],
  ]);
});

const [DEFINING, MECHANICAL] = [DEFINING_LEVEL, MECHANICAL_LEVEL].map((level) => draftOf(parseLevel(level)));
const drawn = (draft, ...signs) => ({
  ...draft,
  tiles: draft.tiles.with(
    0,
    draft.tiles[0].map((sign, i) => signs[i] ?? sign),
  ),
});

test.each(
  Object.entries({
    'moves in words': { ...BLANK, moves: 'many' },
    'no moves': { ...BLANK, moves: '' },
    'zero moves': { ...BLANK, moves: '0' },
    'no seconds': { ...MECHANICAL, seconds: '' },
    'zero seconds': { ...MECHANICAL, seconds: '0' },
    'three alike': drawn(BLANK, 'R', 'R', 'R'),
    'a special that is switched off': { ...drawn(BLANK, 'R-'), specials: false },
    'no goal': { ...DEFINING, goals: [] },
    'a goal with no amount': { ...BLANK, goals: [{ verb: 'collect', subject: 'R', count: '' }] },
    'two colours': { ...DEFINING, colors: 'RG', weights: { R: 'heavy' } },
    'one star': { ...BLANK, stars: ['100', ''] },
    'odd numbers': {
      ...BLANK,
      boosters: { hammer: 'x', swap: '0', shuffle: '' },
      scoring: { ...BLANK.scoring, tile: '', hit: '-1' },
      relics: { count: 'some', atOnce: '', piece: '' },
    },
    'a long name': { ...MECHANICAL, name: 'n'.repeat(101) },
    'gravity against a drop': { ...MECHANICAL, gravity: 'up' },
    'a bad queue': { ...BLANK, queues: [{ row: 3, col: 3, tiles: '{' }] },
  }),
)('a draft with %s comes back from its file, alone or in a pack', async (_, draft) => {
  const inPack = await read(exported(newPack('', { shared: { pieces: [TEACUP] }, levels: [newEntry(draft)] })));
  for (const { levels } of [await read(fileOf(draft)), inPack]) {
    expect([fileOf(levels[0].draft), review(levels[0].draft).level]).toEqual([fileOf(draft), null]);
  }
});

test.each([
  [{ ...SMALL, moves: 'many' }, 'Moves must be'],
  [{ ...fileOf({ ...BLANK, moves: '' }), tiles: ['? ? ?', '?'] }, 'In the file, line 1'],
  [{ ...GAME, levels: [{ file: 'x.json', level: { ...SMALL, moves: 0 } }] }, 'x.json: Moves must be'],
  [{ ...fileOf({ ...BLANK, moves: '' }), goals: [{ score: 5, collect: 'R' }] }, 'In the file, line 1'],
  [{ ...fileOf(BLANK), movse: 3 }, 'Did you mean "moves"'],
  [{ levels: [] }, 'A pack must begin with "format"'],
  [JSON.parse(fixture('backup-v1.json')), 'It is a backup.'],
])('a file with a mistake that would need a guess is refused: %#', async (json, cause) => {
  await expect(read(json)).rejects.toThrow(
    new RegExp(`^a.json was not imported.*${cause}.*Nothing has changed.$`, 'i'),
  );
});

test('files come in the order of their numbers, and not at all if there is no room for them', async () => {
  const files = () => ['10.json', '9.json', 'notes.txt'].map((name) => upload(name, JSON.stringify(SMALL)));
  expect((await readFiles(files())).map(({ levels }) => levels[0].file)).toEqual(['9.json', '10.json', null]);
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await expect(readFiles(files())).rejects.toThrow('has no room for that');
});

test('no two levels have one file, and one that came from a file keeps its name', () => {
  const levels = [['Attic'], ['attic'], ['?'], ['Cellar', 'ATTIC.json'], ['Again', 'attic.json']].map(
    ([name, file = null]) => newEntry(small(name), { file }),
  );
  expect(levelFilesOf({ levels })).toEqual([
    'Attic-2.json',
    'attic-3.json',
    'level.json',
    'ATTIC.json',
    'attic-4.json',
  ]);
});

test('a level keeps the file that it left as, and is found by it, wherever it moves', async () => {
  const [first, second] = [11, 12].map((moves) => newEntry(small('Attic', { moves })));
  const noted = withExportsNoted(newPack('', { levels: [first, second] }), new Map([[first.id, 'Attic.json']]));
  const pack = { ...noted, levels: noted.levels.toReversed() };
  expect(levelFilesOf(pack)).toEqual(['Attic-2.json', 'Attic.json']);
  const renamed = { ...pack, levels: pack.levels.with(1, { ...pack.levels[1], draft: small('Loft') }) };
  expect(levelFilesOf(renamed)).toEqual(['Attic.json', 'Loft.json']);
  const { levels } = await read({ ...SMALL, moves: 31 }, 'Attic.json');
  const movesIn = (each) => withReplaced(each, levels).levels.map(({ draft }) => draft.moves);
  expect([pack, renamed, newPack('', { levels: [first] })].map(movesIn)).toEqual([
    ['12', '31'],
    ['12', '31'],
    ['11', '31'],
  ]);
});

test('a revised file takes the place of its draft, which keeps its id and its wanted rate', async () => {
  const { pack } = await read(GAME);
  const [one, two, three] = pack.levels;
  const inserted = [await read({ ...SMALL, moves: 7 }, 'ONE.json'), await read(SMALL, 'new.json')].map(
    ({ levels }) => levels[0],
  );
  const brief = ({ levels }) => levels.map(({ id, winRate, draft }) => [id, winRate, draft.moves]);
  expect(brief(withReplaced(pack, inserted))).toEqual([
    [one.id, 0.8, '7'],
    [two.id, null, '3'],
    [three.id, null, '3'],
    [inserted[1].id, null, '3'],
  ]);
  const revised = await read({ ...GAME, levels: [GAME.levels[2], { ...GAME.levels[0], winRate: 0.5 }] });
  expect(brief(replacedBy(pack, revised.pack))).toEqual([
    [three.id, null, '3'],
    [one.id, 0.5, '3'],
  ]);
});
