import { act, chooseAction, parseLevel, startLevel } from '@campus/match3-engine';
import { ATTIC, FAIR, oneMoveLevel, ONLY_MOVE } from '@campus/testing';
import { expect, test, vi } from 'vitest';
import {
  all,
  at,
  button,
  click,
  create,
  isBusy,
  LEVEL,
  memoryStore,
  open,
  pass,
  press,
  statusOf,
  textOf,
  useElements,
} from '../../test/elements';

useElements();

const WIN = oneMoveLevel({ moves: 3, goals: [{ score: 30 }], stars: [500, 2000] });
const HARD_HONEY = { ...ATTIC, layers: ATTIC.layers.with(0, { ...ATTIC.layers[0], hitBy: ['match'] }) };
const dealt = (file, index = 0) => startLevel(parseLevel(file), { seed: 1, index });

test('an action is saved before it is shown, and one made meanwhile is dropped', async () => {
  const game = await open(LEVEL, { store: memoryStore() });
  const { attempt } = act(dealt(LEVEL), ONLY_MOVE);
  await press(game, ONLY_MOVE);
  expect([isBusy(game), game.attempt, game.store.load(), textOf(game, '.score b')]).toEqual([
    true,
    attempt,
    attempt,
    '0',
  ]);
  await press(game, chooseAction(attempt));
  await pass(60);
  expect(game.heard.change.map((detail) => detail.attempt)).toEqual([dealt(LEVEL), attempt]);
  expect([isBusy(game), textOf(game, '.score b')]).toEqual([false, `${attempt.score}`]);
});

test('the events alone bring the scoreboard to the next attempt, before the move has ended', async () => {
  const game = await open(FAIR);
  let turn;
  const figures = () =>
    all(game, '.moves b, li .unseen, .score b, [part~=booster]').map(({ textContent }) => textContent);
  async function expectShownInTime() {
    const { attempt, events } = turn;
    let last;
    for (; isBusy(game); await vi.advanceTimersToNextTimerAsync()) last = figures();
    // A finale shows the moves as it spends them.
    const movesLeft = events.findLast(({ type }) => type === 'convert')?.left ?? attempt.movesLeft;
    expect(last).toEqual(figures().with(0, `${movesLeft}`));
  }
  const hammer = { type: 'hammer', cell: at(3, 5) };
  turn = act(game.attempt, hammer);
  await button(game, 'Hammer, 1 left');
  await click(game, hammer.cell);
  await expectShownInTime();
  while (game.attempt.status === 'playing') {
    const action = chooseAction(game.attempt);
    turn = act(game.attempt, action);
    await press(game, action);
    await expectShownInTime();
  }
  expect(turn.events.map(({ type }) => type)).toContain('convert');
});

test('a win is told once it has been shown, its bonus is counted in, and the next try has the next board', async () => {
  const game = await open(WIN);
  await press(game, ONLY_MOVE);
  expect([game.attempt.status, game.heard.end]).toEqual(['won', []]);
  const counts = new Set();
  while (vi.getTimerCount() > 0) {
    await vi.advanceTimersToNextTimerAsync();
    if (all(game, '.ending').length > 0) counts.add(`${textOf(game, '.total')}: ${all(game, '.stars .isWon').length}`);
  }
  expect([...counts]).toEqual(['30 points: 1', '530 points: 2', '1,030 points: 2']);
  expect(game.heard.end).toEqual([{ attempt: game.attempt }]);
  await button(game, 'See the board');
  expect(all(game, '.ending, [inert]')).toEqual([]);
  await button(game, 'Show the result');
  await button(game, 'Try again');
  expect([game.attempt, game.heard.end.length, all(game, '.ending')]).toEqual([dealt(WIN, 1), 1, []]);
});

test.each([
  ['removed', (game) => game.remove()],
  ['started again', (game) => game.restart()],
  ['given another level', (game) => (game.level = LEVEL)],
])('one that is %s during its last move still tells the end, and leaves no timer', async (_, cut) => {
  const game = await open(WIN);
  await press(game, ONLY_MOVE);
  cut(game);
  await pass();
  expect([game.heard.end.map(({ attempt }) => attempt.score), vi.getTimerCount()]).toEqual([[1030], 0]);
});

test('one that is removed stops its bot and its watch on the store, and goes on where it is put', async () => {
  const game = await open(LEVEL, { store: memoryStore(), bot: 'greedy' });
  await pass(1.2);
  game.remove();
  await pass();
  expect([game.attempt.movesPlayed, vi.getTimerCount(), game.store.watchers.size]).toEqual([1, 0, 0]);
  document.body.append(game);
  await pass(200);
  let expected = dealt(LEVEL);
  while (expected.status === 'playing') expected = act(expected, chooseAction(expected)).attempt;
  expect([game.attempt, game.store.watchers.size]).toEqual([expected, 1]);
});

test('a bot stops when told, even while it points, and Skip hurries it', async () => {
  const game = await open(LEVEL, { bot: 'random' });
  await pass(0.4);
  game.bot = null;
  await pass(20);
  expect([game.attempt.movesPlayed, isBusy(game)]).toEqual([0, false]);
  game.bot = 'random';
  await pass();
  await button(game, 'Skip');
  expect(game.attempt.movesPlayed).toBe(1);
});

test.each([
  [LEVEL, null, [at(1, 0), at(1, 1)], 'That makes no match, and costs no move.'],
  [LEVEL, null, [at(2, 0), at(2, 1)], 'Those two cannot be swapped.'],
  [{ ...LEVEL, locks: ['....', '....', '..1.'] }, null, [at(2, 2), at(2, 2)], 'That cannot be set off.'],
  [FAIR, null, [at(4, 2), at(4, 1)], 'Nothing swaps across a wall.'],
  [FAIR, null, [at(4, 3), at(4, 4)], 'Nothing reaches behind a curtain until it opens.'],
  [FAIR, 'Hammer, 1 left', [at(5, 4)], 'Nothing reaches behind a curtain until it opens.'],
  [FAIR, 'Hammer, 1 left', [at(5, 5)], 'There is nothing to break there.'],
  [ATTIC, 'Hammer, 2 left', [at(4, 2)], 'The hammer does nothing to the acorn.'],
  [HARD_HONEY, 'Hammer, 2 left', [at(1, 2)], 'The hammer does nothing to the honey.'],
])('a refusal is put into words, and costs nothing: %#', async (level, booster, cells, text) => {
  const game = await open(level);
  if (booster) await button(game, booster);
  await click(game, ...cells);
  await pass(2);
  expect([statusOf(game).replace(/ Ready.*/, ''), game.attempt, isBusy(game)]).toEqual([text, dealt(level), false]);
});

test.each([
  ['Hammer, 1 left', [at(2, 1)], { type: 'hammer', cell: at(2, 1) }],
  ['Free swap, 1 left', [at(1, 0), at(1, 1)], { type: 'free-swap', from: at(1, 0), to: at(1, 1) }],
  ['Shuffle, 1 left', [], { type: 'shuffle' }],
])('%s is used, and put down', async (booster, cells, action) => {
  const game = await open(LEVEL);
  await button(game, booster);
  await click(game, ...cells);
  await pass(20);
  await button(game, booster.replace('1', '0'));
  expect([game.attempt, all(game, '[aria-pressed=true]')]).toEqual([act(dealt(LEVEL), action).attempt, []]);
});

test("the hint marks the lookahead bot's move", async () => {
  const game = await open(ATTIC);
  await button(game, 'Hint');
  const { from, to } = chooseAction(game.attempt, { bot: 'lookahead' });
  expect(all(game, '[part~=hinted]').map(({ dataset }) => at(+dataset.row, +dataset.col))).toEqual([from, to]);
});

test('an equal level, attempt or store, given anew, changes nothing', async () => {
  const game = await open(LEVEL, { store: memoryStore() });
  game.addEventListener(
    'match3-change',
    ({ detail }) => (game.attempt = new Proxy(structuredClone(detail.attempt), {})),
  );
  await press(game, ONLY_MOVE);
  Object.assign(game, { level: { ...LEVEL }, seed: '1', store: { ...game.store } });
  await pass();
  expect([game.attempt.movesPlayed, isBusy(game), game.heard.change.length]).toEqual([1, true, 2]);
});

test('an earlier attempt that is set undoes a move, is saved, and is no news to the page', async () => {
  const game = await open(LEVEL, { store: memoryStore() });
  await press(game, ONLY_MOVE);
  game.attempt = dealt(LEVEL);
  await pass();
  expect([game.store.load(), isBusy(game), game.heard.change.length]).toEqual([dealt(LEVEL), false, 2]);
});

test.each([
  ['another level', { level: WIN }, dealt(WIN)],
  ['another seed', { seed: 2 }, startLevel(parseLevel(LEVEL), { seed: 2 })],
])("%s starts afresh, and the store's attempt stays until the player acts", async (_, change, fresh) => {
  const game = await open(LEVEL, { store: memoryStore() });
  await press(game, ONLY_MOVE);
  const saved = game.store.load();
  Object.assign(game, change);
  await pass();
  expect([game.attempt, game.store.load()]).toEqual([fresh, saved]);
  expect(Object.assign(game, { level: LEVEL, seed: null }).attempt).toEqual(saved);
  Object.assign(game, change);
  await pass();
  await press(game, ONLY_MOVE);
  expect(game.store.load()).toEqual(game.attempt);
  expect(game.attempt.level).toEqual(fresh.level);
});

test('a store and its level may come one after the other, in either order', async () => {
  const { attempt } = act(dealt(LEVEL), ONLY_MOVE);
  for (const order of [
    ['store', 'level'],
    ['level', 'store'],
  ]) {
    const game = await open(WIN, { store: memoryStore() });
    const [before, next] = [game.store, { level: LEVEL, store: memoryStore(JSON.stringify(attempt)) }];
    for (const name of order) await pass((game[name] = next[name]) && 0);
    expect([game.attempt, next.store.load(), before.load()]).toEqual([attempt, attempt, dealt(WIN)]);
  }
});

test('a store that cannot be read is reported once, and play goes on', async () => {
  const game = await open(LEVEL, { store: memoryStore('{"cut') });
  expect(game.store.load).toThrow();
  await press(game, ONLY_MOVE);
  expect([game.heard.error.map(({ error }) => error.code), game.store.load().movesPlayed]).toEqual([
    ['store-failed'],
    1,
  ]);
});

test('with no level, the next try is at that of the latest attempt', async () => {
  const game = await create('match3-level', { attempt: dealt(WIN) });
  game.attempt = dealt(LEVEL);
  game.restart();
  expect(game.attempt.level).toEqual(parseLevel(LEVEL));
});

test('a translation may be JSON, and a null in it or in a skin is left out', async () => {
  const game = await open(LEVEL, {
    words: { movesUnit: 'coups', boostersLeft: '{0} ({1})', hint: null },
    skin: { R: null },
  });
  expect([
    textOf(game, '.moves'),
    all(game, '[part~=booster]')[0].getAttribute('aria-label'),
    textOf(game, '[part~=hint]'),
  ]).toEqual(['5 coups', 'Hammer (1)', 'Hint']);
  expect(all(game, '[data-color=R] img')).toHaveLength(3);
});

test('the focus stays in it through a smaller level and an error, and Skip does not lead to Try again', async () => {
  const game = await open(ATTIC);
  const focused = () => all(game, ':not(match3-board)').find((each) => each.getRootNode().activeElement === each);
  all(game, '[role=gridcell]').at(-1).focus();
  const places = [];
  for (const level of [LEVEL, {}, WIN]) {
    await pass((game.level = level) && 0);
    places.push(focused().getAttribute('aria-label') ?? focused().className);
  }
  await press(game, ONLY_MOVE);
  all(game, '[part~=skip]')[0].focus();
  await button(game, 'Skip');
  expect([...places, focused().className]).toEqual([
    'green gem, row 3, column 4',
    'notice',
    'red gem, row 1, column 1',
    'cover',
  ]);
});

test('a stored attempt is enough, and one that is over is no news', async () => {
  const { attempt } = act(dealt(WIN), ONLY_MOVE);
  const game = await create('match3-level', { attempt: JSON.parse(JSON.stringify(attempt)) });
  expect([game.attempt, textOf(game, '.total'), game.heard.end]).toEqual([attempt, '1,030 points', []]);
});

test('a damaged attempt is named, and stays in the store until the player starts anew', async () => {
  const text = JSON.stringify({ ...dealt(LEVEL), goals: [] });
  const game = await open(LEVEL, { store: memoryStore(text) });
  expect([game.heard.error[0].error.code, JSON.stringify(game.store.load())]).toEqual(['invalid-attempt', text]);
  expect(textOf(game, '[role=alert] p')).toContain('goals must be a list of 1');
  await button(game, 'Start anew');
  expect(game.store.load()).toEqual(dealt(LEVEL));
});

test('a store that is full is reported, and rolls no move back', async () => {
  const game = await open(LEVEL, { store: memoryStore() });
  game.store.save = () => {
    throw new Error('Full');
  };
  for (let i = 0; i < 2; i++) await press(game, chooseAction(game.attempt)).then(() => pass(20));
  expect([game.attempt.movesPlayed, game.heard.error.map(({ error }) => `${error.code}: ${error.message}`)]).toEqual([
    2,
    ['store-failed: Full', 'store-failed: Full'],
  ]);
});

test('names from a level, a translation or a skin stay text', async () => {
  const markup = '"><img class=planted src=x>';
  const game = await open({ ...ATTIC, name: markup }, { words: { names: { hammer: markup } }, skin: { ivy: markup } });
  expect([all(game, '.planted'), textOf(game, 'h2'), textOf(game, '[data-kind=hammer] .label')]).toEqual([
    [],
    markup,
    markup,
  ]);
  expect(all(game, '[data-kind=ivy] img')[0].getAttribute('src')).toBe(markup);
});
