import { expect, test } from 'vitest';
import { randomLevel, randomTurns } from '../../test/random-levels';
import { seeds } from '../../test/small-levels';
import { act, endReasonOf, isUnderWay, parseAttempt, parseLevel, startLevel } from '../index';

const FILE = { colors: 'RGBY', refill: 'none', tiles: ['R G R R', 'G B Y B'], goals: [{ score: 99 }] };
const SWAP = { type: 'swap', from: { row: 0, col: 0 }, to: { row: 0, col: 1 } };
const FUSE = { name: 'fuse', mark: 'f', matches: true, countdown: 1 };

test.each([
  ['goals', { moves: 1, goals: [{ score: 1 }] }, SWAP],
  ['moves', { moves: 1 }, SWAP],
  ['stuck', { moves: 2 }, SWAP],
  ['stuck', { endless: true }, SWAP],
  ['stuck', { seconds: 5 }, SWAP],
  ['time', { seconds: 5 }, { type: 'wait', seconds: 5 }],
  ['countdown', { moves: 1, pieces: [FUSE], tiles: ['R G R R', 'G Bf Y B'] }, SWAP],
])('a stored attempt tells that it ended by %s: %j', (reason, more, action) => {
  const first = startLevel(parseLevel({ ...FILE, ...more }), { seed: 1 });
  const { attempt, events } = act(first, action);
  expect([endReasonOf(first), endReasonOf(attempt), events.at(-1).reason]).toEqual([null, reason, reason]);
});

test('in random levels, it is always the reason of the event', () => {
  for (const { attempt, events } of seeds(60).flatMap((seed) => [...randomTurns(randomLevel(seed), seed)])) {
    expect(endReasonOf(attempt)).toBe(events.find(({ type }) => type === 'end')?.reason ?? null);
  }
});

test('an attempt is under way from its first move or booster to its end', () => {
  const start = (moves) =>
    startLevel(parseLevel({ ...FILE, moves, tiles: ['RGRR', 'GBYB', 'YPYY'], boosters: { hammer: 1 } }), { seed: 1 });
  const hammer = { type: 'hammer', cell: { row: 0, col: 0 } };
  const attempts = [start(2), act(start(2), hammer).attempt, act(start(2), SWAP).attempt, act(start(1), SWAP).attempt];
  expect(attempts.map(isUnderWay)).toEqual([false, true, true, false]);
});

const curtains = [{ row: 3, col: 3, size: [1, 1], opens: { score: 50 } }];
const ATTEMPT = startLevel(
  parseLevel({ colors: 'RGBY', moves: 5, tiles: Array(4).fill('????'), goals: [{ score: 99 }], curtains }),
  { seed: 1 },
);
const stored = () => JSON.parse(JSON.stringify(ATTEMPT));

test('a stored attempt comes back as it was', () => {
  expect(JSON.stringify(parseAttempt(stored()))).toBe(JSON.stringify(ATTEMPT));
});

test.each([
  [(attempt) => (attempt.goals = []), 'goals must be a list of 1'],
  [(attempt) => (attempt.goals[0].left = -1), 'What is left of a goal must be a whole number'],
  [(attempt) => (attempt.curtains[0].open = 'no'), 'Whether a curtain is open'],
  [(attempt) => (attempt.stars = 4), 'stars must be a whole number from 0 to 3'],
  [(attempt) => (attempt.board.grid[1][1].color = 'red'), 'not a capital letter'],
  [(attempt) => delete attempt.level.tiles, 'tiles is missing'],
  [(attempt) => delete attempt.format, 'This is not an attempt'],
])('a damaged one is refused: %#', (damage, cause) => {
  const attempt = stored();
  damage(attempt);
  expect(() => parseAttempt(attempt)).toThrow(cause);
});
