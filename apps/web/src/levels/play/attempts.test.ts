import { act, chooseAction, parseLevel } from '@campus/match3-engine';
import '@campus/match3-view';
import { oneMoveLevel, ONLY_MOVE } from '@campus/testing';
import { beforeEach, expect, test, vi } from 'vitest';
import { fixture } from '../../../test/fixtures';
import { deliverNews, openTab, stored } from '../../../test/tabs';

const at = (row, col) => ({ row, col });
const LEVEL = {
  colors: 'RGBYP',
  moves: 5,
  tap: true,
  tiles: ['R G R R', 'G B Y B', 'Y 1 P- G'],
  goals: [{ score: 100_000 }],
  boosters: { hammer: 1, swap: 1, shuffle: 1 },
};
const MATCH = { type: 'swap', from: at(0, 0), to: at(0, 1) };

beforeEach(() => {
  vi.useFakeTimers();
  return () => document.body.replaceChildren();
});

async function open() {
  const tab = await openTab(
    () => import('../game/saves'),
    () => import('../save-summary'),
    () => import('../catalog'),
    () => import('./tab-attempts'),
  );
  function gameOf(entry, level = entry.level) {
    const store = tab.storeOf(entry);
    const game = Object.assign(document.createElement('match3-level'), {
      level,
      seed: 1,
      store,
      attempt: store.load(),
    });
    document.body.append(game);
    expect(game.attempt).not.toBeNull();
    return game;
  }
  return { ...tab, gameOf };
}

/** Presses the cells of an action, and says whether it was made. */
async function play(game, { from, to }) {
  await vi.advanceTimersByTimeAsync(0);
  const before = game.attempt.movesPlayed;
  const cells = game.shadowRoot.querySelector('match3-board').shadowRoot;
  for (const { row, col } of [from, to]) cells.querySelector(`[data-row="${row}"][data-col="${col}"]`).click();
  return game.attempt.movesPlayed === before + 1;
}

const saved = () => stored('campus-level-attempts').saved;

test('an action is saved before it is shown, and each level keeps its own attempt', async () => {
  const { gameOf, CATALOG, saveSummary } = await open();
  const game = gameOf(CATALOG[0]);
  expect(saveSummary().resume).toBeUndefined();
  const action = chooseAction(game.attempt);
  const { attempt } = act(game.attempt, action);
  expect([await play(game, action), await play(game, chooseAction(attempt)), saved()[0].attempt]).toEqual([
    true,
    false,
    attempt,
  ]);
  gameOf(CATALOG[1]);

  const again = await open();
  expect(again.gameOf(CATALOG[0]).attempt).toEqual(attempt);
  expect(again.saveSummary().resume).toEqual({
    hash: '#/levels?level=01-moonlit-lawn',
    text: 'Moonlit Lawn, with 14 moves left.',
  });
});

test.each([
  ['a move', (game) => play(game, chooseAction(game.attempt))],
  ['a hint', (game) => game.showHint()],
  ['a new start', (game) => game.restart()],
  ['the news', deliverNews],
])('%s in a stale tab catches it up, and rolls nothing back', async (_, use) => {
  const [first, second] = [await open(), await open()];
  const [ahead, stale] = [first, second].map(({ gameOf, CATALOG }) => gameOf(CATALOG[0]));
  await play(ahead, chooseAction(ahead.attempt));
  await use(stale);
  await vi.advanceTimersByTimeAsync(0);
  expect([stale.attempt, saved()[0].attempt, stale.shadowRoot.querySelector('.moves b').textContent]).toEqual([
    ahead.attempt,
    ahead.attempt,
    '14',
  ]);
  expect(stale.shadowRoot.querySelector('[role=status]').textContent).toBe(
    'This level has gone on in another tab, and this one has caught up.',
  );
});

test("another tab's play in another level does not get in the way", async () => {
  const [first, second] = [await open(), await open()];
  const [one, two] = [first.gameOf(first.CATALOG[0], LEVEL), second.gameOf(second.CATALOG[1])];
  // The first attempt is read anew, and its level, of version 1, must come out the same.
  expect([await play(two, chooseAction(two.attempt)), await play(one, MATCH)]).toEqual([true, true]);
  expect(saved().map(({ attempt }) => attempt.movesPlayed)).toEqual([1, 1]);
});

test('a win opens the next level, and a worse one takes nothing away', async () => {
  const { gameOf, CATALOG, progress } = await open();
  const win = async (stars) => {
    const game = gameOf(CATALOG[0], { ...LEVEL, goals: [{ score: 10 }], stars });
    game.restart();
    await play(game, MATCH);
    game.remove();
    return game.attempt.score;
  };
  expect(CATALOG.filter((entry) => progress.isOpen(entry)).length).toBe(1);
  const scores = [await win([10, 20]), await win([1e6, 1e6])];
  expect(stored('campus-level-progress').levels).toEqual({
    '01-moonlit-lawn': { stars: 3, score: Math.max(...scores) },
  });
  expect([CATALOG.filter((entry) => progress.isOpen(entry)).length, progress.next.number]).toEqual([2, 2]);
});

test('the best score has the points for the moves left', async () => {
  const { gameOf, CATALOG, progress } = await open();
  const level = oneMoveLevel({ moves: 5, goals: [{ score: 30 }], stars: [1000, 3000] });
  await play(gameOf(CATALOG[0], level), ONLY_MOVE);
  expect(progress.bestOf(CATALOG[0])).toEqual({ stars: 2, score: 2030 });
});

test('an attempt at a level of version 1 plays on by that level, and the next is at the new one', async () => {
  const document = JSON.parse(fixture('level-attempts-v1.json'));
  localStorage.setItem('campus-level-attempts', JSON.stringify(document));
  const { gameOf, entryOf } = await open();
  const [{ key, attempt }] = document.saved;
  const entry = entryOf(key);
  const game = gameOf(entry, { ...entry.level, scoring: { moveLeft: 700 }, stars: [1, 2] });
  expect(await play(game, chooseAction(game.attempt))).toBe(true);
  expect(game.attempt).toMatchObject({
    movesLeft: attempt.movesLeft - 1,
    level: { scoring: { moveLeft: 0 }, stars: attempt.level.stars },
  });
  game.restart();
  expect(game.attempt.level).toMatchObject({ scoring: { moveLeft: 700 }, stars: [1, 2] });
});

test("a tab's own attempt at a level of version 1 is found, but not for a bot or for other scoring", async () => {
  sessionStorage.setItem('campus-level-trials', fixture('level-trials-v1.json'));
  const { tabAttemptStore } = await open();
  const level = parseLevel(fixture('level-v1.json'));
  const stores = [
    tabAttemptStore(level),
    tabAttemptStore(level, 'bot'),
    tabAttemptStore(parseLevel({ ...level, scoring: {} })),
  ];
  const { board } = JSON.parse(fixture('level-trials-v1.json')).saved[0].attempt;
  expect(stores.map((store) => store.load()?.board)).toEqual([board, undefined, undefined]);
});

test('a result is kept while the next levels are begun, but not for ever', async () => {
  const { gameOf, CATALOG } = await open();
  await play(gameOf(CATALOG[0], { ...LEVEL, moves: 1 }), MATCH);
  const kept = CATALOG.slice(1, 5).map((entry) => (gameOf(entry), saved().at(-1).attempt.status));
  expect(kept).toEqual(['lost', 'lost', 'lost', 'playing']);
});

test('a damaged attempt is kept aside', async () => {
  const first = await open();
  first.gameOf(first.CATALOG[0]).remove();
  const document = stored('campus-level-attempts');
  document.saved[0].attempt.goals = [];
  localStorage.setItem('campus-level-attempts', JSON.stringify(document));
  const { notices } = await openTab(
    () => import('../game/saves'),
    () => import('../../ui/notices.svelte'),
  );
  expect([notices.list, stored('campus-level-attempts.kept-1')]).toEqual([
    [expect.stringContaining('goals must be a list of 1')],
    document,
  ]);
});
