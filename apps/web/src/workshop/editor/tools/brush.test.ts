import { expect, test } from 'vitest';
import { at, brushOn, DEFINING, MECHANICAL, rowsOf, SMALL } from '../../../../test/brush';
import { resized } from '../../draft/resize';
import { cut, flip, paste } from '../board/selection-actions';

const wall = (a, b, c, d) => ({ from: at(a, b), to: at(c, d) });

test('a layer passes over holes, and a cover over all but pieces of one cell', () => {
  const { editor, press, drag } = brushOn({ ...DEFINING, goals: SMALL.goals });
  press('Hole', at(4, 0));
  press('Empty cell', at(4, 1));
  drag('Jelly, 1 layer', at(4, 0), at(4, 5));
  drag('Lock, 1 layer', at(3, 0), at(3, 5), at(4, 5), at(4, 0));
  press('Empty cell', at(3, 1));
  const { jelly, locks } = editor.draft;
  expect([rowsOf(jelly)[4], rowsOf(locks).slice(3), editor.review.mistakes]).toEqual([
    '.11111',
    ['1.....', '......'],
    [],
  ]);
});

test('queues, exits, entries and portals stay at the endpoints of their paths', () => {
  const { editor, press } = brushOn(SMALL);
  press('Queue', at(2, 0));
  press('Exit', at(0, 0), at(1, 1), at(3, 2));
  press('Relic entry', at(1, 3));
  press('Portal', at(3, 1), at(0, 2));
  const endpoints = () => ['queues', 'exits', 'entries', 'portals'].map((key) => editor.draft[key]);
  const between = (top, bottom) => [
    [{ ...at(top, 0), tiles: '' }],
    [at(bottom, 3), at(bottom, 4)],
    [at(top, 4)],
    [wall(bottom, 1, top, 2)],
  ];
  expect(endpoints()).toEqual(between(0, 3));
  editor.edit((draft) => resized(draft, 6, 5, at(-1, 0)));
  expect(endpoints()).toEqual(between(0, 5));
  press('Hole', ...[0, 5].flatMap((row) => [0, 1, 2, 3, 4].map((col) => at(row, col))));
  expect(endpoints()).toEqual(between(1, 4));
  editor.edit((draft) => resized(draft, 2, 5, at(2, 0)));
  expect(endpoints()).toEqual(between(0, 1));
  editor.edit((draft) => ({ ...draft, gravity: 'up' }));
  expect(endpoints().slice(0, 3)).toEqual(between(1, 0).slice(0, 3));
});

test('a new row carries on the arrows of a column, and two queues that meet become one', () => {
  const queues = [0, 1].map((col) => ({ ...at(0, col), tiles: 'RG'[col] }));
  const { editor, press, drag } = brushOn({ ...SMALL, queues });
  drag('Flow up', at(0, 4), at(3, 4));
  editor.edit((draft) => resized(draft, 5, 6, at(0, -1)));
  expect(rowsOf(editor.draft.flow)).toEqual(Array(5).fill('.....^'));
  press('Portal', at(4, 1), at(0, 2));
  expect(editor.draft.queues).toEqual([{ ...at(0, 1), tiles: 'RG' }]);
});

test('a mirror repeats a stroke in one step, and turns its arrows, walls, belts and larger pieces', () => {
  const { editor, brush, press, drag } = brushOn({ ...resized(SMALL, 6, 5), pieces: [DEFINING.pieces[1]] });
  brush.mirror = { rows: false, cols: true };
  drag('Flow right', at(0, 0), at(0, 2));
  press('Wall on the right', at(1, 0));
  drag('Belt', at(2, 0), at(2, 1));
  press('Wardrobe (w)', at(4, 0));
  press('Exit', at(5, 2), at(5, 0));
  expect(editor.draft).toMatchObject({
    walls: [wall(1, 3, 1, 4), wall(1, 0, 1, 1)],
    belts: [
      [at(2, 4), at(2, 3)],
      [at(2, 0), at(2, 1)],
    ],
    exits: [at(5, 1), at(5, 3)],
  });
  expect([rowsOf(editor.draft.flow)[0], rowsOf(editor.draft.tiles)[5], editor.steps]).toEqual(['>>><<', 'ww?ww', 6]);
  brush.mirror = { rows: true, cols: true };
  press('Jelly, 3 layers', at(1, 1));
  expect(rowsOf(editor.draft.jelly)).toEqual(['.....', '.3.3.', '.....', '.....', '.3.3.', '.....']);
});

test('a fill stops at holes and at other counts, or fills the selection', () => {
  const { editor, brush, press, drag } = brushOn(SMALL);
  drag('Hole', at(0, 2), at(2, 2));
  press('Jelly, 1 layer', at(3, 2));
  press('Stone', at(1, 1));
  brush.isFilling = true;
  press('Jelly, 2 layers', at(0, 0));
  brush.select(null);
  drag(null, at(1, 4), at(0, 3));
  press('Jelly, 3 layers', at(0, 4));
  expect([rowsOf(editor.draft.jelly), editor.steps]).toEqual([['22.33', '22.33', '22...', '221..'], 5]);
});

test('a belt is dragged, pressed or keyed, backs up, and takes its cells from another', () => {
  const { editor, brush, press, drag } = brushOn(SMALL);
  drag('Belt', at(0, 0), at(0, 3), at(0, 2), at(1, 3));
  press('Belt', at(3, 0), at(3, 4), at(0, 1), at(0, 1));
  press('Belt');
  for (const col of [1, 2]) brush.point(at(2, col), at(2, col - 1));
  brush.choose(at(2, 2));
  expect(editor.draft.belts).toEqual([
    [at(0, 0), at(0, 2), at(0, 3), at(1, 3)],
    [at(3, 0), at(3, 4), at(0, 1)],
    [at(2, 0), at(2, 1), at(2, 2)],
  ]);
  press('Belt', at(3, 4));
  expect([editor.draft.belts.length, editor.steps]).toEqual([2, 4]);
});

test('a curtain takes in a larger piece whole, replaces another but for its goal, and a belt closes up under it', () => {
  const { editor, press, drag } = brushOn(MECHANICAL);
  drag('Curtain', at(4, 5), at(3, 3));
  const { curtains, belts } = editor.draft;
  expect(curtains).toEqual([{ ...at(3, 3), size: [3, 4], opens: { collect: 'key', count: 2 } }]);
  expect([belts[0], editor.review.mistakes]).toEqual([MECHANICAL.belts[0].slice(0, 3), []]);
  press('Chest (c)', at(5, 2));
  press('Curtain', at(3, 3));
  expect([editor.draft.curtains, editor.draft.tiles]).toEqual([[], MECHANICAL.tiles]);
});

test('a piece is painted with the hits that are typed, and a thing is buried under its name', () => {
  const { editor, brush, press } = brushOn({ ...SMALL, pieces: DEFINING.pieces });
  for (const [name, setting, ...cells] of [
    ['Wardrobe (w)', '3', at(0, 0)],
    ['Fuse (f)', '4', at(0, 2)],
    ['Teacup (t)', '', at(0, 3)],
    ['Teacup (t)', '100', at(0, 4)],
    ['Buried thing', ' Gold coin', at(3, 1), at(2, 0)],
  ]) {
    press(name);
    brush.setting = setting;
    press(null, ...cells);
  }
  expect([rowsOf(editor.draft.tiles)[0], editor.draft.buried]).toEqual([
    'w(3)w?f(4)t?',
    [{ name: 'gold-coin', ...at(2, 0), size: [2, 2] }],
  ]);
});

test('a first move is a mistake until its gems are drawn, follows a resize, and goes when it is drawn over', () => {
  const { editor, press, drag } = brushOn(SMALL);
  drag('First move: swap', at(1, 2), at(2, 2));
  expect(editor.review.mistakes.map(({ text }) => text)).toEqual([
    'The first move: the drawn tiles alone make no match of this swap. Paint the gems of its match in their colours.',
  ]);
  press('Red gem', at(2, 0), at(2, 1), at(1, 2));
  editor.edit((draft) => resized(draft, 5, 6, at(-1, -1)));
  expect(editor.review.level.lesson).toEqual({ move: { type: 'swap', ...wall(2, 3, 3, 3) } });
  press('Stone', at(3, 1));
  expect(editor.review.level.lesson).toBeUndefined();
  press('First move: hammer', at(3, 1));
  expect(editor.review.level).toMatchObject({ boosters: { hammer: 1 }, lesson: { move: { cell: at(3, 1) } } });
});

test('a curtain that overlaps its reflection becomes one with it', () => {
  const { editor, brush, drag } = brushOn(resized(SMALL, 6, 9));
  brush.mirror = { rows: true, cols: true };
  drag('Curtain', at(0, 1), at(1, 4));
  expect(editor.draft.curtains).toMatchObject([4, 0].map((row) => ({ row, col: 1, size: [2, 7] })));
});

test('a stroke that does nothing says why, and one that does something does not', () => {
  const { editor, brush, press, drag } = brushOn({ ...SMALL, pieces: DEFINING.pieces });
  const remarkOn = (...stroke) => (drag(...stroke), brush.message);
  press('Hole', at(1, 1));
  expect([
    remarkOn('Buried thing', at(0, 0), at(1, 1)),
    remarkOn('Wall below', at(3, 0), at(3, 2)),
    remarkOn('First move: swap', at(2, 0), at(2, 2)),
    editor.steps,
    remarkOn('Wall below', at(2, 0), at(3, 0)),
    remarkOn('Wall below', at(2, 0), at(2, 0)),
  ]).toEqual([
    'It cannot lie on a hole.',
    'A wall needs a cell on each side.',
    'A swap needs two cells side by side.',
    1,
    '',
    '',
  ]);
  press('Fuse (f)');
  brush.setting = '100';
  expect(brush.message).toBe('Moves left must be from 1 to 99.');
});

test('what a change does beside the board is said, until the next change', () => {
  const context = brushOn({ ...SMALL, queues: [{ ...at(0, 4), tiles: 'RG' }] });
  const { editor, brush, press, drag } = context;
  const remarkOn = (...presses) => (press(...presses), brush.message);
  expect(remarkOn('Queue', at(2, 4))).toBe('A queue is gone, with what was typed in it.');
  press('Red gem', at(2, 0), at(2, 1), at(1, 2));
  press('Bomb', at(0, 0));
  expect(remarkOn('First move: hammer', at(0, 0))).toBe('The level gets a hammer booster.');
  expect(remarkOn('First move: tap', at(0, 0))).toBe('The hammer booster stays. Taps are now on.');
  expect(remarkOn('First move: swap', at(1, 2), at(2, 2))).toBe('Taps stay on.');
  drag('Stone', at(2, 0), at(3, 0), at(3, 1));
  expect(brush.message).toBe('The first move is gone.');
  expect(remarkOn('Flow right', at(0, 1))).toBe('');
  flip(context, { rows: true, cols: false });
  expect(brush.message).toBe('Gravity is now up.');
  editor.edit((draft) => ({ ...draft, name: 'Attic' }));
  expect(brush.message).toBe('');
});

test('a cut takes a larger piece whole, and is pasted in another draft in one step', () => {
  const [from, to] = [brushOn(DEFINING), brushOn(SMALL)];
  const told = [];
  paste({ ...to, onproblem: (problem) => told.push(problem) }, 'campus-cells 4\n{"tiles"');
  from.brush.select(null);
  from.drag(null, at(2, 2), at(3, 2));
  cut(from);
  expect(rowsOf(from.editor.draft.tiles).slice(3)).toEqual(['m???ww', '????ww']);
  paste(to);
  to.press(null, at(3, 4));
  expect([rowsOf(to.editor.draft.tiles), to.editor.steps, to.brush.selection, told]).toEqual([
    ['?????', '?????', '???w(3)w', '???ww'],
    1,
    { ...at(1, 3), size: [3, 2] },
    ['Nothing was pasted, since the copy has been altered. Copy the cells again.'],
  ]);
});
