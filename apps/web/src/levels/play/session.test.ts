import { act, chooseAction, parseLevel, startLevel } from '@campus/match3-engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { fixture } from '../../../test/fixtures';
import { oneMoveLevel, ONLY_MOVE } from '../../../test/own-levels';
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
const rest = () => vi.advanceTimersByTimeAsync(20_000);

beforeEach(() => void vi.useFakeTimers());

async function open() {
  const tab = await openTab(
    () => import('./session.svelte'),
    () => import('./hand.svelte'),
    () => import('../game/saves'),
    () => import('../game/progress'),
    () => import('../catalog'),
    () => import('./trials'),
  );
  let index = 0;
  const sessionOf = (entry, level = entry.level) =>
    new tab.LevelSession(() => startLevel(parseLevel(level), { seed: 1, index: index++ }), tab.keeperOf(entry));
  return { ...tab, sessionOf };
}

const saved = () => stored('campus-level-attempts').saved;

test('an action is saved before it is shown, and each level keeps its own attempt', async () => {
  const { sessionOf, CATALOG, bookmark } = await open();
  const session = sessionOf(CATALOG[0]);
  expect(bookmark().resume).toBeUndefined();
  const action = chooseAction(session.attempt);
  const { attempt } = act(session.attempt, action);
  expect([session.play(action), session.play(chooseAction(attempt)), saved()[0].attempt]).toEqual([
    true,
    false,
    attempt,
  ]);
  sessionOf(CATALOG[1]);

  const again = await open();
  expect(again.sessionOf(CATALOG[0]).attempt).toEqual(attempt);
  expect(again.bookmark().resume).toEqual({
    hash: '#/levels?level=01-moonlit-lawn',
    text: 'Moonlit Lawn, with 14 moves left.',
  });
});

test.each([
  ['a move', (session) => session.play(chooseAction(session.attempt))],
  ['a hint', (session) => session.showHint()],
  ['a new start', (session) => session.restart()],
  ['the news', deliverNews],
])('%s in a stale tab catches it up, and rolls nothing back', async (_, use) => {
  const [first, second] = [await open(), await open()];
  const [ahead, stale] = [first, second].map(({ sessionOf, CATALOG }) => sessionOf(CATALOG[0]));
  ahead.play(chooseAction(ahead.attempt));
  use(stale);
  expect([stale.attempt, saved()[0].attempt, stale.scene.scoreboard.movesLeft]).toEqual([
    ahead.attempt,
    ahead.attempt,
    14,
  ]);
  expect(stale.news).toBe('This level has gone on in another tab, and this one has caught up.');
});

test("another tab's play in another level does not get in the way", async () => {
  const [first, second] = [await open(), await open()];
  const [one, two] = [first.sessionOf(first.CATALOG[0], LEVEL), second.sessionOf(second.CATALOG[1])];
  // The first attempt is read anew, and its level, of version 1, must come out the same.
  expect([two, one].map((session) => session.play(chooseAction(session.attempt)))).toEqual([true, true]);
  expect(saved().map(({ attempt }) => attempt.movesPlayed)).toEqual([1, 1]);
});

test('a win opens the next level, and a worse one takes nothing away', async () => {
  const { sessionOf, CATALOG, progress } = await open();
  const win = (stars) => {
    const session = sessionOf(CATALOG[0], { ...LEVEL, goals: [{ score: 10 }], stars });
    session.restart();
    session.play(MATCH);
    session.close();
    return session.attempt.score;
  };
  expect(CATALOG.filter((entry) => progress.isOpen(entry)).length).toBe(1);
  const scores = [win([10, 20]), win([1e6, 1e6])];
  expect(stored('campus-level-progress').levels).toEqual({
    '01-moonlit-lawn': { stars: 3, score: Math.max(...scores) },
  });
  expect([CATALOG.filter((entry) => progress.isOpen(entry)).length, progress.next.number]).toEqual([2, 2]);
});

test('the best score has the points for the moves left', async () => {
  const { sessionOf, CATALOG, progress } = await open();
  const level = oneMoveLevel({ moves: 5, goals: [{ score: 30 }], stars: [1000, 3000] });
  sessionOf(CATALOG[0], level).play(ONLY_MOVE);
  expect(progress.bestOf(CATALOG[0])).toEqual({ stars: 2, score: 2030 });
});

test('an attempt at a level of version 1 plays on by that level, and the next is at the new one', async () => {
  const document = JSON.parse(fixture('level-attempts-v1.json'));
  localStorage.setItem('campus-level-attempts', JSON.stringify(document));
  const { sessionOf, entryOf } = await open();
  const [{ key, attempt }] = document.saved;
  const entry = entryOf(key);
  const session = sessionOf(entry, { ...entry.level, scoring: { moveLeft: 700 }, stars: [1, 2] });
  expect(session.play(chooseAction(session.attempt))).toBe(true);
  expect(session.attempt).toMatchObject({
    movesLeft: attempt.movesLeft - 1,
    level: { scoring: { moveLeft: 0 }, stars: attempt.level.stars },
  });
  session.restart();
  expect(session.attempt.level).toMatchObject({ scoring: { moveLeft: 700 }, stars: [1, 2] });
});

test("a tab's trial of a level of version 1 is found, but not for a bot or for other scoring", async () => {
  sessionStorage.setItem('campus-level-trials', fixture('level-trials-v1.json'));
  const { trialKeeper } = await open();
  const level = parseLevel(fixture('level-v1.json'));
  const keepers = [trialKeeper(level), trialKeeper(level, 'bot'), trialKeeper(parseLevel({ ...level, scoring: {} }))];
  const { board } = JSON.parse(fixture('level-trials-v1.json')).saved[0].attempt;
  expect(keepers.map((keeper) => keeper.latest()?.board)).toEqual([board, undefined, undefined]);
});

test.each([
  [{ type: 'swap', from: at(1, 0), to: at(1, 1) }, 'That makes no match, and costs no move.'],
  [{ type: 'swap', from: at(2, 0), to: at(2, 1) }, 'Those two cannot be swapped.'],
])('%j is refused in words, and costs nothing', async (action, news) => {
  const { sessionOf, CATALOG } = await open();
  const session = sessionOf(CATALOG[0], LEVEL);
  const before = session.attempt;
  expect([session.play(action), session.news]).toEqual([false, news]);
  await rest();
  expect([session.attempt, session.canPlay]).toEqual([before, true]);
});

test.each([
  ['a second press taps a special', null, [at(2, 2), at(2, 2)], { type: 'tap', cell: at(2, 2) }],
  ['a second press lets a plain gem go', null, [at(0, 0), at(0, 0)], null],
  ['the hammer', 'hammer', [at(2, 1)], { type: 'hammer', cell: at(2, 1) }],
  ['the free swap', 'swap', [at(1, 0), at(1, 1)], { type: 'free-swap', from: at(1, 0), to: at(1, 1) }],
  ['the shuffle', 'shuffle', [], { type: 'shuffle' }],
])('%s', async (_, booster, cells, action) => {
  const { sessionOf, CATALOG, LevelHand } = await open();
  const session = sessionOf(CATALOG[0], LEVEL);
  const hand = new LevelHand(session);
  const expected = action ? act(session.attempt, action).attempt : session.attempt;
  if (booster) hand.take(booster);
  for (const cell of cells) hand.choose(cell);
  expect([session.attempt, hand.booster, hand.picked]).toEqual([expected, null, null]);
});

test('a bot plays the attempt of its playtest: it stops when told, even while it points, and Skip hurries it', async () => {
  const { sessionOf, CATALOG } = await open();
  const session = sessionOf(CATALOG[0]);
  let expected = session.attempt;
  session.letPlay('random');
  await vi.advanceTimersByTimeAsync(400);
  session.letPlay(null);
  await rest();
  expect(session.attempt.movesPlayed).toBe(0);
  session.letPlay('random');
  session.skip();
  await vi.advanceTimersByTimeAsync(1);
  expect(session.attempt.movesPlayed).toBe(1);
  await vi.advanceTimersByTimeAsync(200_000);
  while (expected.status === 'playing') expected = act(expected, chooseAction(expected, { bot: 'random' })).attempt;
  expect(session.attempt).toEqual(expected);
});

test('a result is kept while the next levels are begun, but not for ever', async () => {
  const { sessionOf, CATALOG } = await open();
  sessionOf(CATALOG[0], { ...LEVEL, moves: 1 }).play(MATCH);
  const kept = CATALOG.slice(1, 5).map((entry) => (sessionOf(entry), saved().at(-1).attempt.status));
  expect(kept).toEqual(['lost', 'lost', 'lost', 'playing']);
});

test.each([
  [(attempt) => (attempt.goals = []), 'goals must be a list of 1'],
  [(attempt) => (attempt.board.grid[1][1].color = 'red'), 'not a capital letter'],
  [(attempt) => delete attempt.level.tiles, 'tiles is missing'],
])('a damaged attempt is kept aside', async (damage, cause) => {
  const first = await open();
  first.sessionOf(first.CATALOG[0]).close();
  const document = stored('campus-level-attempts');
  damage(document.saved[0].attempt);
  localStorage.setItem('campus-level-attempts', JSON.stringify(document));
  const { notices } = await openTab(
    () => import('../game/saves'),
    () => import('../../ui/notices.svelte'),
  );
  expect([notices.list, stored('campus-level-attempts.kept-1')]).toEqual([[expect.stringContaining(cause)], document]);
});
