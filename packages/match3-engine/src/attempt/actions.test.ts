import { expect, test } from 'vitest';
import { hammer, refusalOf, stored, swap } from '../../test/small-levels';
import { example, pond } from '../../test/studio-levels';
import { act, chooseAction, replayLevel, startLevel } from '../index';

function playedOut(level, waits = []) {
  const actions = [];
  let attempt = startLevel(level, { seed: 'a', index: 3 });
  while (attempt.status === 'playing') {
    actions.push(waits[actions.length % 2] ?? chooseAction(attempt, { boosters: true }));
    attempt = act(attempt, actions.at(-1)).attempt;
  }
  return { attempt, actions: stored(actions) };
}

const level = pond({ boosters: { hammer: 1 } });
const { actions } = playedOut(level);
const replay = (list, more) => replayLevel(level, { seed: 'a', index: 3, actions: list, ...more });

test.each([
  ['boosters', level, []],
  ['waits', example('mechanics/25-time-limit.json'), [{ type: 'wait', seconds: 2.5 }]],
])('a list with %s gives the attempt that act gave', (_, each, waits) => {
  const played = playedOut(each, waits);
  expect(replayLevel(each, { seed: 'a', index: 3, actions: played.actions })).toEqual(played.attempt);
});

test('a list that stops early is still playing', () =>
  expect(replay(actions.slice(0, 2))).toMatchObject({ status: 'playing', movesPlayed: 2, stars: 0 }));

test.each([
  ['a swap of cells apart', actions.with(2, swap(3, 3, 5, 5)), 'not-adjacent', 2],
  ['a second hammer', [hammer(3, 3), hammer(3, 3)], 'no-booster', 1],
  ['no action', [actions[0], null], 'invalid-move', 1],
  ['a wait with no time limit', [{ type: 'wait', seconds: 1 }], 'invalid-move', 0],
  ['an action after the end', [...actions, actions[0]], 'attempt-over', actions.length],
])('%s is refused at its place', (_, list, code, index) =>
  expect(refusalOf(() => replay(list))).toMatchObject({
    code,
    path: ['actions', index],
    message: expect.stringContaining(`actions[${index}]: `),
  }),
);

test('a huge list is refused before any of it is read', () => {
  const huge = new Proxy(new Array(4e9), {
    get: (list, key) => (key === 'length' ? list.length : expect.unreachable()),
  });
  expect(refusalOf(() => replay(huge))).toMatchObject({
    code: 'too-many-actions',
    message: 'There are 4,000,000,000 actions, but the limit is 10,000.',
  });
  expect(refusalOf(() => replay(actions, { maxActions: 2 })).code).toBe('too-many-actions');
});
