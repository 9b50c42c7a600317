import { chooseAction } from '@campus/match3-engine';
import { ONLY_MOVE } from '@campus/testing';
import { expect, test } from 'vitest';
import { all, at, button, click, LEVEL, open, pass, press, statusOf, textOf, useElements } from '../../test/elements';

useElements();

const marked = (game) => [
  ...all(game, '[part~=pointed]').map((each) => each.title),
  ...all(game, '[part~=hinted]').map(({ dataset }) => at(+dataset.row, +dataset.col)),
];

test("a lesson's move is marked until the first action, its words stay for three moves, and a new try has both again", async () => {
  const game = await open({ ...LEVEL, lesson: { title: 'Matching', text: 'Line up <b>three</b>.', move: ONLY_MOVE } });
  const seen = () => [textOf(game, '.withLesson:not(.isOver) [role=note]'), marked(game)];
  const words = 'Matching. Line up <b>three</b>.';
  expect(statusOf(game)).toBe('Hint: swap the two marked pieces. row 1, column 1 and row 1, column 2');
  const states = [seen()];
  for (let i = 0; i < 3; i++) {
    await press(game, chooseAction(game.attempt));
    await pass(30);
    states.push(seen());
  }
  await pass(game.restart());
  const first = [words, [ONLY_MOVE.from, ONLY_MOVE.to]];
  expect([...states, seen()]).toEqual([first, [words, []], [words, []], [undefined, []], first]);
});

test.each([
  [{ title: 'Ready?', text: 'Go.' }, 'Ready? Go.'],
  [{ title: 'Alone' }, 'Alone'],
  [{ move: ONLY_MOVE }, undefined],
])('%j reads %j', async (lesson, words) => {
  expect(textOf(await open({ ...LEVEL, lesson }), '[role=note]')).toBe(words);
});

test.each([
  ['Hammer', 'Free swap', { type: 'hammer', cell: at(2, 1) }, [at(2, 1)]],
  ['Free swap', 'Hammer', { type: 'free-swap', from: at(1, 0), to: at(1, 1) }, [at(1, 0), at(1, 1)]],
  ['Shuffle', 'Hammer', { type: 'shuffle' }, []],
])('for %s, the button is marked, and then the cells', async (name, other, move, cells) => {
  const game = await open({ ...LEVEL, lesson: { move } });
  expect([marked(game), statusOf(game)]).toEqual([[name], `Hint: press the marked button, ${name}.`]);
  await button(game, `${other}, 1 left`);
  expect(marked(game)).toEqual([]);
  await button(game, `${name}, 1 left`);
  expect(marked(game)).toEqual(cells);
  await click(game, ...cells);
  await pass(30);
  expect([marked(game), all(game, `[aria-label="${name}, 0 left"]`).length]).toEqual([[], 1]);
});

test("Hint takes the place of the lesson's marks, and a bot gets none", async () => {
  const level = { ...LEVEL, lesson: { move: { type: 'shuffle' } } };
  const game = await open(level);
  await button(game, 'Hint');
  const { from, to, cell } = chooseAction(game.attempt, { bot: 'lookahead' });
  expect(marked(game)).toEqual(cell ? [cell] : [from, to]);
  expect(marked(await open(level, { bot: 'greedy' }))).toEqual([]);
});
