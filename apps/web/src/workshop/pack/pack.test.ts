import { parseLevel, playtest } from '@campus/match3-engine';
import { expect, test } from 'vitest';
import { DEFINING_LEVEL, MECHANICAL_LEVEL } from '../../../test/sample-levels';
import { openPack, SMALL, small } from '../../../test/packs';
import { deliverNews } from '../../../test/tabs';
import { changedText } from '../../ui/calendar';
import { draftOf } from '../draft/file';
import { review } from '../draft/review';
import { withDefinitionFrom } from '../draft/selection';
import { followingCurve, strokeOf, suggestedCurve } from './curve';
import { staleStarShares } from './measures';
import { mergeLibraries } from '../library/merge';
import { copyOfEntry, newEntry, newPack } from './pack';
import { searchIn } from './search';
import { blankFor, differingFrom, lackedBy, withPassedOn } from './shared-definitions';

const packOf = (...drafts) => newPack('', { levels: drafts.map((draft) => newEntry(draft)) });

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
  const tuned = (id) => ({ draft: { ...first.drafts.get(id), moves: '9' } });
  editor.edit('tuning', (pack) => withEntry(withEntry(pack, 'A', tuned('A')), 'C', tuned('C')));
  deliverNews();
  second.draw('C', { name: 'c' });
  second.draw('X', { name: 'x' });
  second.move('D', 0);
  second.drafts.add(small('Z'), second.editor.pack);
  expect([1, 2, 3].map(() => (editor.undo(), editor.message))).toEqual([
    'Undid tuning, but for 1 level that had changed since.',
    'Undid deleting B.',
    'Undid adding, but for 1 level that had changed since.',
  ]);
  const { order, drafts } = await openPack();
  expect([order(), drafts.get('A').moves, drafts.get('C').moves]).toEqual(['DABcxZ', '3', '9']);
});

test('a level that has been moved to another pack is not restored to its old one, by undo or from a backup', async () => {
  const { editor, drafts, order, DEFAULT_PACK } = await openPack('AB');
  const [backup, { entry }] = [drafts.store.current, drafts.placeOf('A')];
  editor.remove('A', 'A');
  drafts.putAt({ pack: DEFAULT_PACK, entry, index: 0 });
  editor.undo();
  expect([order(), mergeLibraries(drafts.store.current, backup).packs]).toEqual(['B', drafts.packs]);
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

test('a date says no more than is needed', () => {
  const times = [new Date(2026, 2, 9, 7, 5), new Date(2026, 0, 2), new Date(2025, 2, 9), new Date(0)];
  expect(times.map((time) => changedText(time.getTime(), new Date(2026, 2, 9)))).toEqual([
    'today, 07:05',
    '2 Jan',
    '9 Mar 2025',
    'no date',
  ]);
});
