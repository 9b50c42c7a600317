import { expect, test } from 'vitest';
import { parseAttempt, parseLevel, startLevel } from '../index';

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
