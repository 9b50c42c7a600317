import { expect, test } from 'vitest';
import { exitingPiecesOf, parseLevel } from '../index';

const FILE = { colors: 'RGBY', moves: 5, tiles: ['R G R R', 'G B Y B'], goals: [{ score: 99 }] };
const ACORN = { name: 'acorn', mark: 'a', falls: true, exits: true };

test.each([
  [{}, []],
  [{ tiles: ['R G R R', '$ B Y B', 'G B Y B'] }, ['relic']],
  [{ queues: [{ row: 0, col: 0, tiles: '$' }] }, ['relic']],
  [{ relics: { count: 1 } }, ['relic']],
  [{ pieces: [ACORN], relics: { count: 1 } }, ['relic']],
  [{ pieces: [ACORN], relics: { count: 1, piece: 'acorn' } }, ['acorn']],
])('the pieces that exit in %j', (more, names) => {
  expect(exitingPiecesOf(parseLevel({ ...FILE, ...more }))).toEqual(names);
});
