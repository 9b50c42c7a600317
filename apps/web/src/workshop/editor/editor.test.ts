import { expect, test, vi } from 'vitest';
import { at, DEFINING, MECHANICAL } from '../../../test/brush';
import { savedIn } from '../../../test/drafts';
import { deliverNews, openTab, stored } from '../../../test/tabs';
import { BLANK } from '../draft/draft';
import { resized } from '../draft/resize';
import { goalChoices, goalText, nextGoal } from '../fields/goal-choices';
import { withRulesOfVersion1 } from '../library/read-draft';

async function open(query = {}) {
  const tab = await openTab(
    () => import('./editor.svelte'),
    () => import('./tools/brush.svelte'),
    () => import('../library/drafts.svelte'),
  );
  const editor = tab.editorOf(await tab.openDraft(query));
  const brush = new tab.Brush(editor);
  const use = (name, ...cells) => {
    brush.setTool({ name });
    expect(brush.tool.name).toBe(name);
    for (const cell of cells) brush.choose(cell);
  };
  return { ...tab, editor, brush, use };
}

const rowsOf = (layer, count) => layer.slice(0, count).map((line) => line.join(''));
const saved = () => savedIn(stored('campus-drafts'));

test('a stroke skips no cell, stays on the board, is stored as it is drawn, and is one step to undo', async () => {
  const { editor, brush, use } = await open();
  use('Jelly, 2 layers', at(2, 0));
  for (const over of [at(0, 1), at(0, 12), at(1, 7)]) brush.drag({ from: at(0, 1), over });
  expect(rowsOf(saved()[0].draft.jelly, 3)).toEqual(['.22222222', '.......22', '2........']);
  brush.drop();
  editor.undo();
  expect(rowsOf(saved()[0].draft.jelly, 3)).toEqual(['.........', '.........', '2........']);
  editor.redo();
  expect([editor.draft.jelly[0][8], editor.canRedo]).toEqual(['2', false]);
  editor.undo();
  use('Moss', at(4, 4));
  expect(editor.canRedo).toBe(false);
});

test('typing in a field is one step, and painting what is there is none', async () => {
  const { editor, use } = await open();
  use('Random gem', at(0, 0));
  expect(editor.canUndo).toBe(false);
  for (const name of ['A', 'At', 'Attic']) editor.set({ name }, 'name');
  editor.set({ moves: '7' }, 'moves');
  const steps = [editor.undo, editor.undo].map((undo) => (undo.call(editor), [editor.draft.name, editor.draft.moves]));
  expect(steps).toEqual([
    ['Attic', '20'],
    ['', '20'],
  ]);
});

test('a special keeps the colour under it, and a hole clears its cell and passes its queue on', async () => {
  const { editor, use } = await open();
  use('Red gem', at(0, 0));
  use('Crate of 3 hits', at(0, 1), at(0, 2));
  use('Bomb', at(0, 0), at(0, 1));
  use('Jelly, 1 layer', at(0, 3));
  use('Queue', at(0, 3), at(0, 4));
  use('Hole', at(0, 3));
  const { tiles, jelly, queues } = editor.draft;
  expect([rowsOf(tiles, 1), rowsOf(jelly, 1), queues]).toEqual([
    ['R*?*3#?????'],
    ['.........'],
    [at(1, 3), at(0, 4)].map((cell) => ({ ...cell, tiles: '' })),
  ]);
});

async function openAs(draft) {
  const tab = await open();
  tab.editor.set(draft);
  return tab;
}

test('a larger piece goes whole when a part is painted over, and is put down whole', async () => {
  const { editor, use } = await openAs(DEFINING);
  const bottom = () => rowsOf(editor.draft.tiles, 5).slice(2);
  use('Stone', at(4, 3));
  expect(bottom()).toEqual(['??????', 'm???ww', '???%ww']);
  editor.undo();
  expect(editor.draft).toEqual(DEFINING);
  use('Wardrobe (w)', at(2, 1));
  expect([bottom(), editor.draft.layerMaps.honey[2].join('')]).toEqual([['?ww???', 'mww?ww', '????ww'], '...9..']);
  use('Eraser', at(3, 5));
  use('Wardrobe (w)', at(4, 0));
  expect([bottom(), editor.review.mistakes.map(({ key }) => key)]).toEqual([['??????', 'ww????', 'ww????'], ['goals']]);
});

test("a level's own pieces and layers are painted and erased, and a piece has one cover", async () => {
  const { editor, use } = await openAs(DEFINING);
  use('Blue gem', at(0, 0));
  use('Fuse (f)', at(0, 0), at(0, 1));
  use('Hole (h)', at(0, 3));
  use('7 layers of honey', at(0, 2));
  use('Lock, 2 layers', at(2, 2), at(0, 3));
  use('4 layers of flow', at(0, 5));
  use('Eraser', at(2, 3));
  use('Hole', at(2, 1));
  const { tiles, locks, layerMaps, flow, buried } = editor.draft;
  expect([tiles, locks, layerMaps.honey, layerMaps.flow, flow].map((signs) => rowsOf(signs, 3))).toEqual([
    ['Bf?fth?t(1)', '?Rf(12)????', '?#????'],
    ['...2..', '......', '..2...'],
    ['..7...', '......', '......'],
    ['.....4', '......', '1.....'],
    ['......', '......', '......'],
  ]);
  expect([buried, editor.review.mistakes]).toEqual([[DEFINING.buried[1]], []]);
});

test('a special tile with no colour is painted alone, behind a curtain too', async () => {
  const { editor, use } = await openAs(MECHANICAL);
  use('Red gem', at(4, 4));
  use('Rocket', at(4, 4));
  use('Moth', at(5, 4));
  use('Eraser', at(6, 4));
  const { tiles, curtains } = editor.draft;
  expect([rowsOf(tiles.slice(4), 3), curtains]).toEqual([['????=cc', '?????&cc', '???????'], MECHANICAL.curtains]);
});

test('a hole takes its walls and its place on a belt, and the last behind a curtain takes that. Undo restores them', async () => {
  const { walls, belts } = MECHANICAL;
  const curtains = [{ ...MECHANICAL.curtains[0], row: 6, size: [1, 2] }];
  const { editor, use } = await openAs({ ...MECHANICAL, curtains, goals: BLANK.goals });
  const before = editor.draft;
  use('Hole', at(1, 1), at(3, 1), at(2, 6), at(6, 4));
  expect(editor.review.level).toMatchObject({ walls: [walls[1]], belts: [belts[0].toSpliced(1, 1)], curtains });
  use('Hole', at(6, 5));
  expect([editor.draft.curtains, editor.review.mistakes]).toEqual([[], []]);
  for (let i = 0; i < 5; i++) editor.undo();
  expect(editor.draft).toEqual(before);
});

test("a drop's entries follow the heads of their paths, until they are erased", async () => {
  const { editor, use } = await openAs(MECHANICAL);
  const entries = () => editor.review.level.drops[0].entries;
  use('Hole', at(0, 1), at(1, 1));
  expect(entries()).toEqual([at(2, 1), at(0, 6)]);
  use('Random gem', at(0, 1));
  expect(entries()).toEqual([at(0, 1), at(0, 6)]);
  use('Eraser', at(0, 6));
  expect(entries()).toEqual([at(0, 1)]);
  editor.set({ gravity: 'up', drops: [{ piece: 'k', least: 1, entries: [at(6, 0)] }] });
  editor.edit((draft) => resized(draft, 8, 7));
  expect(entries()).toEqual([at(7, 0)]);
});

test("the goals on offer have the level's own names, and a new one is about what is drawn", () => {
  const texts = goalChoices(DEFINING).map(({ goal }) => goalText(goal));
  expect(texts.filter((text) => /wardrobe|mailbox|\br\b|bone|score/i.test(text))).toEqual([
    'Clear the wardrobe',
    'Spread the r',
    'Collect bone',
    'Collect score',
    'Collect wardrobe',
    'Score',
  ]);
  expect(goalChoices(BLANK).map(({ goal }) => goalText(goal))).toEqual(
    expect.arrayContaining(['red', 'relics', 'colour bombs', 'crates', 'locks'].map((name) => `Collect ${name}`)),
  );
  expect(goalText(nextGoal({ ...DEFINING, locks: BLANK.locks }))).toBe('Clear the teacup');
});

test('a blank draft is no work, in either version', async () => {
  const { drafts } = await open();
  drafts.add(withRulesOfVersion1(BLANK));
  expect(drafts.hasWork).toBe(false);
  drafts.add(DEFINING);
  expect(drafts.hasWork).toBe(true);
});

test('portals take two presses, and exits start from those that the engine chooses', async () => {
  const { editor, use } = await open();
  use('Portal', at(8, 0), at(0, 1), at(8, 1), at(0, 2), at(5, 5), at(5, 5), at(8, 0));
  expect(editor.draft.portals).toEqual([{ from: at(8, 1), to: at(0, 2) }]);
  use('Exit', at(8, 8));
  expect(editor.draft.exits.map(({ col }) => col).sort()).toEqual([0, 2, 3, 4, 5, 6, 7]);
});

test('a draft with mistakes outlives a reload', async () => {
  const { editor, use } = await open();
  use('Red gem', at(0, 0), at(0, 1), at(0, 2));
  editor.set({ moves: '' });
  const again = await open();
  expect([again.editor.draft, again.editor.review.mistakes.length]).toEqual([editor.draft, 2]);
});

test('two tabs draw on one draft, and neither a stroke nor undo rolls the other back', async () => {
  const [first, second] = [await open(), await open()];
  first.use('Stone', at(0, 0));
  second.use('Moss', at(0, 1));
  first.editor.undo();
  expect(rowsOf(saved()[0].draft.tiles, 1)).toEqual(['%~???????']);
  first.use('Relic', at(0, 2));
  first.editor.undo();
  first.editor.undo();
  expect(saved().map(({ draft }) => rowsOf(draft.tiles, 1))).toEqual([['%~???????']]);
});

test('a draft that another tab deletes stays as it was last seen, and comes back with the next stroke', async () => {
  const [first, second] = [await open(), await open()];
  second.use('Stone', at(0, 0));
  deliverNews();
  expect(first.editor.draft.tiles[0][0]).toBe('%');
  second.drafts.change(() => []);
  deliverNews();
  expect(first.editor.isDeleted).toBe(true);
  first.use('Moss', at(0, 1));
  expect(saved().map(({ draft }) => rowsOf(draft.tiles, 1))).toEqual([['%~???????']]);
});

test('a draft that is added twice is two drafts, and full storage is known until it has room again', async () => {
  const { editor, drafts, use } = await open();
  drafts.add(editor.draft);
  const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  use('Stone', at(0, 0));
  expect(drafts.areStored).toBe(false);
  full.mockRestore();
  use('Moss', at(0, 1));
  expect([drafts.areStored, saved().map(({ draft }) => rowsOf(draft.tiles, 1))]).toEqual([
    true,
    [['%~???????'], ['?????????']],
  ]);
});

test('a copy of a level is a draft of its own, made once until it is changed', async () => {
  const from = '03-the-fountain';
  const { editor, use, openDraft } = await open({ from });
  expect([editor.draft.name, await openDraft({ from })]).toEqual(['The Fountain', editor.id]);
  use('Stone', at(3, 3));
  expect(await openDraft({ from })).not.toBe(editor.id);
  const before = saved();
  await expect(openDraft({ draft: 'x' })).rejects.toThrow('This browser has no such draft.');
  await expect(openDraft({ from: 'x' })).rejects.toThrow('No level has that name.');
  await expect(openDraft({ v: '1' })).rejects.toThrow('It holds no level');
  expect([saved(), before.length]).toEqual([before, 2]);
});
