import { parseLevel, parsePack, playtest } from '@campus/match3-engine';
import { expect, test, vi } from 'vitest';
import { DEFINING_LEVEL } from '../../../test/defining-level';
import { fixture } from '../../../test/fixtures';
import { MECHANICAL_LEVEL } from '../../../test/mechanical-level';
import { openPack, SMALL, small } from '../../../test/packs';
import { deliverNews, openTab } from '../../../test/tabs';
import { draftOf } from '../draft/file';
import { readDraft } from '../draft/read-draft';
import { review } from '../draft/review';
import { withDefinitionFrom } from '../draft/selection';
import { commandOf } from '../playtest/command';
import { followingCurve, strokeOf, suggestedCurve } from './curve';
import { changedText } from './dates';
import { blankFor } from './definitions';
import { packFile } from './export-pack';
import { staleStarShares } from './measures';
import { mergeLibraries } from './merge';
import { copyOfEntry, newEntry, newPack } from './pack';
import { differingFrom, lackedBy, withPassedOn } from './pass-definitions';
import { searchIn } from './search';

const KEY = 'campus-drafts';
const packOf = (...drafts) => newPack('', { levels: drafts.map((draft) => newEntry(draft)) });
const fillStorage = () =>
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

test.each([1, 2, 3])(
  'the drafts of version %i become one pack, and stay whole when they are stored anew',
  async (version) => {
    const text = fixture(`drafts-v${version}.json`);
    const saved = JSON.parse(text).saved.map(({ id, draft }) => ({ id, draft: readDraft(draft, version) }));
    localStorage.setItem(KEY, text);
    const { drafts } = await openPack();
    expect([drafts.lastChanged.id, localStorage.getItem(KEY)]).toEqual([saved[0].id, text]);
    drafts.change((packs) => packs);
    const [{ name, levels }] = (await openPack()).drafts.packs;
    expect([name, levels.map(({ id, draft }) => ({ id, draft }))]).toEqual(['My levels', saved]);
  },
);

test('the stored packs of version 4 open, and their measures still hold', async () => {
  localStorage.setItem(KEY, fixture('drafts-v4.json'));
  localStorage.setItem('campus-measures', fixture('measures-v1.json'));
  const { drafts, stopsOf } = await openPack();
  const [imported, loose] = drafts.packs;
  const read = (file) => JSON.parse(JSON.stringify(parsePack(file)).replaceAll(' ', ''));
  expect([read(packFile(imported)), imported.player]).toEqual([read(fixture('pack-v1.json')), 0.4]);
  const { measures } = JSON.parse(fixture('measures-v1.json'));
  expect(stopsOf(imported).map(({ winRate }) => winRate)).toEqual(
    imported.levels.map(({ id }) => measures[id].winRate),
  );
  expect(loose.levels.map(({ draft }) => [draft.lesson.title, review(draft).mistakes.length])).toEqual([
    ['Round and round', 0],
    ['Curtains', 1],
  ]);
});

test('moving and deleting are undone and redone, each to its own place', async () => {
  const { editor, order, move } = await openPack('ABCDE');
  move('A', 3);
  editor.remove('C', 'C');
  move('E', 0);
  const orders = [order()];
  for (const step of ['undo', 'undo', 'undo', 'undo', 'redo', 'redo', 'redo']) {
    editor[step]();
    orders.push(order());
  }
  expect(orders).toEqual(['EBDA', 'BDAE', 'BCDAE', 'ABCDE', 'ABCDE', 'BCDAE', 'BDAE', 'EBDA']);
});

test('undo keeps all that another tab has done since', async () => {
  const [first, second] = [await openPack('ABCD'), await openPack()];
  const { editor, withEntryAt, withEntry } = first;
  editor.edit('adding', (pack) =>
    withEntryAt(withEntryAt(pack, newEntry(small('X'), { id: 'X' })), newEntry(small('Y'))),
  );
  editor.remove('B', 'B');
  const tuned = (entry) => ({ ...entry, draft: { ...entry.draft, moves: '9' } });
  editor.edit('tuning', (pack) => withEntry(withEntry(pack, 'A', tuned), 'C', tuned));
  deliverNews();
  second.draw('C', { name: 'c' });
  second.draw('X', { name: 'x' });
  second.move('D', 0);
  second.drafts.add(small('Z'), second.editor.pack);
  expect([1, 2, 3].map(() => (editor.undo(), editor.news))).toEqual([
    'Undid tuning, but for 1 level that had changed since.',
    'Undid deleting B.',
    'Undid adding, but for 1 level that had changed since.',
  ]);
  const { order, drafts } = await openPack();
  expect([order(), drafts.get('A').moves, drafts.get('C').moves]).toEqual(['DABcxZ', '3', '9']);
});

test('a level that has been moved to another pack is not restored to its old one, by undo or from a backup', async () => {
  const { editor, drafts, order, LOOSE } = await openPack('AB');
  const [backup, { entry }] = [drafts.store.current, drafts.placeOf('A')];
  editor.remove('A', 'A');
  drafts.putAt({ pack: LOOSE, entry, index: 0 });
  editor.undo();
  expect([order(), mergeLibraries(drafts.store.current, backup).packs]).toEqual(['B', drafts.packs]);
});

test('a backup brings a deleted level back to its place, and its other versions to a pack of their own', async () => {
  const { editor, drafts, draw } = await openPack('ABC');
  const backup = drafts.store.current;
  editor.remove('B', 'B');
  draw('C', { moves: '9' });
  const merged = mergeLibraries(drafts.store.current, backup);
  expect(
    merged.packs.map(({ name, levels }) => [name, ...levels.map(({ draft }) => `${draft.name} ${draft.moves}`)]),
  ).toEqual([
    ['Game', 'A 3', 'B 3', 'C 9'],
    ['Game (restored)', 'C (restored) 3'],
  ]);
  expect(mergeLibraries(merged, backup)).toEqual(merged);
});

test("the editor takes a pack's player on coming to it, and keeps a choice that is made there", async () => {
  const open = async () => (await openTab(() => import('../playtest/setup'))).setup;
  const [easy, hard] = [newPack('', { player: 'random' }), newPack('')];
  const playerIn = async (pack) => {
    const setup = await open();
    setup.enter(pack);
    return setup.current.player;
  };
  expect([await playerIn(easy), await playerIn(hard)]).toEqual(['random', 'greedy']);
  (await open()).choose(0.3);
  expect([await playerIn(hard), await playerIn({ ...hard, player: 'lookahead' })]).toEqual([0.3, 'lookahead']);
});

test('of two tabs that write in one moment, the one that was written over writes again, and only once', async () => {
  const [first, second] = [await openPack('AB'), await openPack()];
  const before = localStorage.getItem(KEY);
  first.drafts.add(small('C'), first.editor.pack);
  first.draw('A', { name: 'a' });
  // The second has not heard of it.
  localStorage.setItem(KEY, before);
  second.draw('B', { name: 'b' });
  deliverNews();
  deliverNews();
  expect([first.order(), second.order(), (await openPack()).order()]).toEqual(['abC', 'abC', 'abC']);
});

test('what full storage refused holds up the closing of its tab, and is stored once another tab makes room', async () => {
  const [first, second] = [await openPack('AB'), await openPack()];
  const mayClose = () => window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const full = fillStorage();
  first.draw('A', { name: 'a' });
  expect([first.drafts.areStored, mayClose()]).toEqual([false, false]);
  full.mockRestore();
  vi.useFakeTimers({ now: Date.now() + 3_600_000, toFake: ['Date'] });
  second.editor.remove('B', 'B');
  deliverNews();
  expect([(await openPack()).order(), mayClose()]).toEqual(['a', true]);
});

test("a stroke in another tab leaves this one's other drafts the same objects, so that none is drawn again", async () => {
  const [first, second] = [await openPack('AB'), await openPack()];
  const kept = first.drafts.get('A');
  second.draw('B', { name: 'b' });
  deliverNews();
  expect([first.order(), first.drafts.get('A') === kept]).toEqual(['Ab', true]);
});

test('a level from a link is not added again, even after a reload', async () => {
  const draft = () => draftOf(parseLevel(DEFINING_LEVEL));
  const id = (await openPack()).drafts.addOnce(draft());
  expect((await openPack()).drafts.addOnce(draft())).toBe(id);
});

test.each([
  ['Attic', 'Attic (copy)'],
  ['n'.repeat(95), `${'n'.repeat(93)} (copy)`],
  ['🙂'.repeat(50), `${'🙂'.repeat(46)} (copy)`],
])('a copy of %s is valid', (name, expected) => {
  expect(review(copyOfEntry(newEntry(small(name))).draft).level.name).toBe(expected);
});

test("a new level has the pieces and layers of its pack's others, but for those that clash", () => {
  const defining = draftOf(parseLevel(DEFINING_LEVEL));
  const clashing = small('A', { pieces: [{ name: 'tin', mark: defining.pieces[0].mark }] });
  const more = small('A', { pieces: [defining.pieces[0], { name: 'zither', mark: 'z' }] });
  const pack = { ...packOf(defining, clashing, more), shared: { scoring: { tile: 7 } } };
  const { pieces, layers, scoring } = review(blankFor(pack)).level;
  expect([pieces, layers, scoring.tile]).toEqual([[...defining.pieces, more.pieces[1]], defining.layers, 7]);
});

test("a level takes a definition of another's, with those that it names, under marks that are free", () => {
  const source = small('A', {
    pieces: [
      { name: 'urn', mark: 'u', onBreak: [{ do: 'become', piece: 't' }] },
      { name: 'tea', mark: 't' },
      { name: 'zither', mark: 'z' },
    ],
  });
  const draft = small('B', { pieces: [{ name: 'tin', mark: 't' }] });
  expect([...lackedBy(draft, packOf(source, draft)).keys()]).toEqual(['urn', 'tea', 'zither']);
  expect(withDefinitionFrom(draft, source, 'urn').pieces).toEqual([
    { name: 'tin', mark: 't' },
    { name: 'urn', mark: 'u', onBreak: [{ do: 'become', piece: 'e' }] },
    { name: 'tea', mark: 'e' },
  ]);
});

test('a changed definition is passed on, but not to a level that it would spoil', () => {
  const tin = (mark, more) => ({ pieces: [{ name: 'tin', mark, ...more }], tiles: SMALL.tiles.with(4, `??${mark}??`) });
  const source = small('A', tin('t', { hitBy: [] }));
  const others = [small('B', tin('n')), small('C', { ...tin('t'), goals: [{ clear: 'tin' }] }), small('D')];
  const pack = withPassedOn({ ...packOf(source, ...others), shared: { pieces: tin('t').pieces } }, source, 'tin');
  expect([pack.shared, ...pack.levels.slice(1).map(({ draft }) => draft)].map(({ pieces }) => pieces)).toEqual([
    source.pieces,
    tin('n', { hitBy: [] }).pieces,
    tin('t').pieces,
    [],
  ]);
  expect(differingFrom(source, pack)).toEqual(new Map([['tin', [pack.levels[2]]]]));
});

test('nor to one in which its signs mean other pieces', () => {
  const piecesOf = (hits, other) => ({
    pieces: [
      { name: 'urn', mark: 'u', hits, onBreak: [{ do: 'become', piece: 't' }] },
      { name: other, mark: 't' },
    ],
  });
  const drafts = [small('A', piecesOf(2, 'tea')), small('B', piecesOf(1, 'tea')), small('C', piecesOf(1, 'tin'))];
  expect(withPassedOn(packOf(...drafts), drafts[0], 'urn').levels.map(({ draft }) => draft.pieces[0].hits)).toEqual([
    2, 2, 1,
  ]);
});

test('levels are found by name, number and what is in them, in any case and with any accent', () => {
  const pack = packOf(
    { ...small('Café Noir'), moves: '' },
    draftOf(parseLevel(DEFINING_LEVEL)),
    draftOf(parseLevel(MECHANICAL_LEVEL)),
  );
  const found = (query) => searchIn(pack, query).map(({ index }) => index + 1);
  expect([' noir CAFE ', '3', 'teacups', 'belt', 'cafe belt', '', 'timed', 'mistake'].map(found)).toEqual([
    [1],
    [3],
    [2],
    [3],
    [],
    [1, 2, 3],
    [3],
    [1],
  ]);
});

test('a curve falls with a peak at every fifth level, and new levels go on from it', () => {
  const rates = suggestedCurve(10);
  expect(rates).toEqual([0.95, 0.86, 0.76, 0.67, 0.52, 0.73, 0.63, 0.54, 0.44, 0.3]);
  const levels = rates.slice(0, 4).map((winRate) => ({ winRate }));
  expect(followingCurve({ levels }, 3)).toEqual([0.62, 0.85, 0.78]);
  expect(followingCurve({ levels: [] }, 10)).toEqual(rates);
});

test('a quick drag gives the levels that it skips the rates between', () => {
  expect(strokeOf([0.9], { index: 4, rate: 0.2 }, { index: 1, rate: 0.5 })).toEqual([0.9, 0.5, 0.4, 0.3]);
});

test('stars are stale once the budget has changed, and not as a playtest suggests them', () => {
  const play = (moves, seed) =>
    playtest({ level: { ...SMALL, moves, scoring: { moveLeft: 5000 } }, attempts: 300, seed });
  const stars = play(8, 1).suggestedStars;
  expect([staleStarShares(stars, play(8, 2)), staleStarShares(undefined, play(8, 2))]).toEqual([null, null]);
  expect(staleStarShares(stars, play(20, 2))).toEqual([299 / 300, 294 / 300]);
  const alike = { wins: 400, winningScores: { histogram: [[500, 400]] } };
  expect([staleStarShares([500, 500], alike), staleStarShares([500, 501], alike)]).toEqual([null, [1, 0]]);
});

test('the command is one that a shell takes as it is', () => {
  expect(commandOf('a.json', { player: 'greedy', seed: '1', attempts: 200 })).toBe(
    'campus level sim a.json --bot greedy --seed 1 --attempts 200',
  );
  expect(commandOf('-my $1.json', { player: 0.4, seed: "-it's", attempts: 200 }, 0.07)).toBe(
    "campus level sim './-my $1.json' --skill 0.4 --seed='-it'\\''s' --attempts 200 --win-rate 7%",
  );
});

test('a date says no more than is needed', () => {
  const times = [new Date(2026, 2, 9, 7, 5), new Date(2026, 0, 2), new Date(2025, 2, 9), new Date(0)];
  expect(times.map((time) => changedText(time.getTime(), new Date(2026, 2, 9)))).toEqual([
    'today, 07:05',
    '2 Jan',
    '9 Mar 2025',
    'no date',
  ]);
});
