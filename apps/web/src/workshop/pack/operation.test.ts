import { generateLevel, parseLevel, playtest, tuneLevel } from '@campus/match3-engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { openPack, SMALL } from '../../../test/packs';
import { finishAll, stubWorkers } from '../../../test/workers';
import { review } from '../draft/review';
import { withRates } from './curve';

const SETTINGS = { player: 'greedy', seed: '1', attempts: 100 };
const tune = ({ level, ...options }) => tuneLevel(level, { ...options, attempts: 100 });

let workers, tasks;

beforeEach(() => {
  vi.spyOn(navigator, 'hardwareConcurrency', 'get').mockReturnValue(2);
  tasks = { playtest, tuneLevel: tune, generateLevel };
  workers = stubWorkers((input, task) => tasks[task](input));
});

async function openWanting(names, rates) {
  const tab = await openPack(names);
  tab.editor.edit('the curve', (pack) => withRates(pack, rates));
  return { ...tab, moves: () => tab.editor.pack.levels.map(({ draft }) => Number(draft.moves)) };
}

test("tuning gives the tuner's levels and measures them, tells what it had to leave, and is one step to undo", async () => {
  const { PackOperation, editor, drafts, draw, moves, curvePointsOf } = await openWanting('ABCD', [
    0.8,
    0.3,
    null,
    0.5,
  ]);
  draw('D', { moves: '0' });
  const operation = PackOperation.tune(editor, SETTINGS);
  await finishAll(workers);
  const tuned = [0.8, 0.3].map((winRate, i) => tune({ level: { ...SMALL, name: 'AB'[i] }, winRate, seed: '1' }).level);
  expect([...'AB'].map((id) => ({ ...review(drafts.get(id)).level, tiles: SMALL.tiles }))).toEqual(tuned);
  expect(curvePointsOf(editor.pack).map(({ winRate }) => winRate)).toEqual([
    ...tuned.map((level) => playtest({ level, seed: '1', attempts: 100 }).winRate),
    undefined,
    undefined,
  ]);
  expect([operation.text, operation.remarks]).toEqual([
    'Tuned 2 of 3 levels. 1 had no wanted rate.',
    [
      { id: 'B', name: 'B', text: expect.stringMatching(/^Its stars reward slow play/) },
      { id: 'D', name: 'D', text: expect.stringMatching(/^It has a mistake. Moves must be/) },
    ],
  ]);
  editor.undo();
  expect([moves(), editor.toUndo]).toEqual([[3, 3, 3, 0], 'the curve']);
});

test('a level that is drawn on while it is tuned is left as it is, but a new name is kept beside the tuning', async () => {
  const { PackOperation, editor, draw, moves, order } = await openWanting('AB', [0.8, 0.8]);
  const operation = PackOperation.tune(editor, SETTINGS);
  draw('A', { moves: '4' });
  draw('B', { name: 'b' });
  await finishAll(workers);
  const { level } = tune({ level: SMALL, winRate: 0.8, seed: '1' });
  expect([order(), moves(), operation.remarks.map(({ text }) => text)]).toEqual([
    'Ab',
    [4, level.moves],
    ['It was changed meanwhile, and is left as it is.'],
  ]);
});

test('Cancel keeps what is done, and nothing comes after it', async () => {
  const { PackOperation, editor, moves } = await openWanting('ABCD', Array(4).fill(0.8));
  const operation = PackOperation.tune(editor, SETTINGS);
  await workers[0].finish();
  await workers[0].finish();
  expect(operation.text).toBe('Tuning 2 of 4 levels…');
  operation.cancel();
  await finishAll(workers);
  expect([operation.text, moves().map((count) => count === 3)]).toEqual([
    'Stopped. Tuned 1 of 4 levels.',
    [false, true, true, true],
  ]);
});

test('only what has changed is measured again, and a measure outlives a reload', async () => {
  const { PackOperation, editor, draw } = await openPack('ABC');
  PackOperation.measure(editor, SETTINGS);
  await finishAll(workers);
  draw('A', { name: 'a', stars: ['1', '2'] });
  draw('B', { moves: '4' });
  const again = await openPack();
  const counts = [SETTINGS, { ...SETTINGS, seed: '2' }, { ...SETTINGS, player: 0.4 }].map(
    (settings) => again.PackOperation.measure(again.editor, settings).total,
  );
  expect(counts).toEqual([1, 3, 3]);
});

test('generated levels stand in their order however they come, are made like their pack, and are one step to undo', async () => {
  const { PackOperation, editor, draw, order } = await openPack('A');
  const pieces = [{ name: 'teacup', mark: 't' }];
  draw('A', { pieces });
  tasks.generateLevel = ({ index, like }) => {
    if (index === 2) throw new Error('None is worth keeping.');
    return { level: parseLevel({ ...SMALL, ...like, name: String(index) }) };
  };
  const operation = PackOperation.generate(editor, SETTINGS, [0.9, 0.8, 0.7, 0.6]);
  await finishAll(workers);
  const { levels } = editor.pack;
  expect([order(), levels.map(({ winRate }) => winRate), levels[1].draft.pieces]).toEqual([
    'A013',
    [null, 0.9, 0.8, 0.6],
    pieces,
  ]);
  expect([operation.text, operation.remarks]).toEqual([
    'Generated 3 of 4 levels.',
    [{ id: null, name: 'New level 3', text: 'None is worth keeping.' }],
  ]);
  editor.undo();
  expect(order()).toBe('A');
});
