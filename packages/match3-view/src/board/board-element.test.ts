import { act, chooseAction, parseLevel, startLevel } from '@campus/match3-engine';
import { expect, test, vi } from 'vitest';
import { all, at, cell, click, create, isBusy, LEVEL, namesOf, pass, textOf, useElements } from '../../test/elements';

useElements();

const first = startLevel(parseLevel(LEVEL), { seed: 1 });
const one = act(first, { type: 'swap', from: at(0, 0), to: at(0, 1) });
const two = act(one.attempt, chooseAction(one.attempt));
const boardOf = (state, more) => create('match3-board', { state, ...more });
const namesIn = async (state) => namesOf(await boardOf(state));

test.each([
  ['two neighbours', {}, [at(0, 0), at(0, 1)], [{ type: 'swap', from: at(0, 0), to: at(0, 1) }]],
  [
    'a far cell is picked instead',
    {},
    [at(0, 0), at(2, 3), at(1, 3)],
    [{ type: 'swap', from: at(2, 3), to: at(1, 3) }],
  ],
  ['a second press taps a special', {}, [at(2, 2), at(2, 2)], [{ type: 'tap', cell: at(2, 2) }]],
  ['a second press lets a plain gem go', {}, [at(0, 0), at(0, 0), at(0, 1)], []],
  ['the hammer', { booster: 'hammer' }, [at(2, 1)], [{ type: 'hammer', cell: at(2, 1) }]],
  ['the free swap', { booster: 'swap' }, [at(1, 0), at(1, 1)], [{ type: 'free-swap', from: at(1, 0), to: at(1, 1) }]],
  ['a disabled board', { disabled: true }, [at(0, 0), at(0, 1)], []],
  ['a busy board', { busy: true }, [at(0, 0), at(0, 1)], []],
  ['an attempt that is over', { state: { ...first, status: 'won' } }, [at(0, 0), at(0, 1)], []],
])('%s', async (_, more, cells, actions) => {
  const board = await boardOf(first, more);
  await click(board, ...cells);
  expect(board.heard.action.map(({ action }) => action)).toEqual(actions);
});

test('the keys move the one cell that Tab stops at, and choose', async () => {
  const board = await boardOf(first);
  board.focus();
  for (const key of ['End', 'PageDown', 'ArrowDown', 'ArrowLeft', 'Enter', 'Escape', 'Home', ' ', 'ArrowUp', 'Enter']) {
    board.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    await pass();
  }
  expect(board.heard.action).toEqual([{ action: { type: 'swap', from: at(2, 0), to: at(1, 0) } }]);
  expect(board.heard.aim.map(({ picked, aimed }) => [picked, aimed?.to])).toEqual([
    [at(2, 2), undefined],
    [null, undefined],
    [at(2, 0), undefined],
    [at(2, 0), at(1, 0)],
    [null, undefined],
  ]);
  expect(all(board, '[tabindex="0"]')).toEqual([cell(board, at(1, 0))]);
});

test('moves wait their turn, input meanwhile is dropped, and the summary follows', async () => {
  const board = await boardOf(first);
  const done = Promise.all([board.play(one.events), board.play(two.events)]);
  await click(board, at(0, 0), at(0, 1), at(1, 1));
  expect(isBusy(board)).toBe(true);
  await pass(60).then(() => done);
  expect([isBusy(board), board.heard.action, all(board, '[aria-selected=true]')]).toEqual([false, [], []]);
  expect(board.heard.beat.flatMap(({ events }) => events)).toEqual([...one.events, ...two.events]);
  expect(namesOf(board)).toEqual(await namesIn(two.attempt));
  expect(textOf(board, '[aria-live]')).toMatch(/^\d+ points\. Points: [\d,]+ to go\. 3 moves left\.$/);
});

test('a state that is set during a move is shown after it', async () => {
  const board = await boardOf(first);
  void board.play(one.events);
  board.state = first;
  await pass(60);
  expect([board.heard.beat.length > 1, namesOf(board)]).toEqual([true, await namesIn(first)]);
});

test.each([
  ['a skip', (board) => board.skip(), 0],
  ['its removal', (board) => board.remove(), 0],
  ['a hidden tab', () => vi.spyOn(document, 'hidden', 'get').mockReturnValue(true), 0.3],
])('%s ends all play at once and in silence, and leaves no timer', async (_, cut, seconds) => {
  const match = vi.fn();
  const board = await boardOf(first, { sounds: { match } });
  const done = vi.fn();
  void board.play(one.events);
  void board.play(two.events).then(done);
  await pass(0.1);
  cut(board);
  await pass(seconds);
  expect([done.mock.calls.length, match.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0, 0]);
  document.body.append(board);
  expect(namesOf(board)).toEqual(await namesIn(two.attempt));
});

test('a refused swap slides there and back', async () => {
  const board = await boardOf(first);
  const colorAt = (place) => cell(board, place).getAttribute('aria-label').split(' ')[0];
  void board.refuse({ type: 'swap', from: at(1, 0), to: at(1, 1) });
  await pass(0.1);
  const midway = colorAt(at(1, 0));
  await pass(1);
  expect([midway, colorAt(at(1, 0)), isBusy(board)]).toEqual(['blue', 'green', false]);
});

test('a sound that throws is reported, and the move goes on', async () => {
  vi.stubGlobal('reportError', vi.fn());
  const board = await boardOf(first, { sounds: { swap: () => JSON.parse('') } });
  void board.play(one.events);
  await pass(60);
  expect([reportError.mock.calls.length, namesOf(board)]).toEqual([1, await namesIn(one.attempt)]);
});

test('what is no state is refused at once', () => {
  expect(() => (document.createElement('match3-board').state = one)).toThrow('an attempt or a game');
});
