import { Blob } from 'node:buffer';
import { createHash } from 'node:crypto';
import { parseLevel } from '@campus/match3-engine';
import { expect, test, vi } from 'vitest';
import { fixture } from '../../../test/fixtures';
import { parseQuery } from '../../ui/links';
import { CATALOG } from '../catalog';
import { levelOf, queryOf } from './link';

// jsdom's own has no stream.
vi.stubGlobal('Blob', Blob);

const query = parseQuery(fixture('level-link-v1.txt').trim());
const CUT = 'It has been cut short or altered. Ask for the whole link again.';

test('every level comes back from its link, and so does one that was shared earlier', async () => {
  for (const { level } of CATALOG) expect(await levelOf(await queryOf(level))).toEqual(level);
  expect(await levelOf(query)).toEqual(parseLevel(fixture('level-v1.json')));
});

test('a link that is cut anywhere, or has any one letter changed, is never misread', async () => {
  const { level } = query;
  const whole = JSON.stringify(await levelOf(query));
  const outcomes = new Set();
  for (let i = 1; i < level.length; i++) {
    for (const text of [
      level.slice(0, i),
      `${level.slice(0, i)}${level[i] === 'A' ? 'B' : 'A'}${level.slice(i + 1)}`,
    ]) {
      outcomes.add(await levelOf({ v: '1', level: text }).then(JSON.stringify, ({ message }) => message));
    }
  }
  outcomes.delete(whole);
  expect([...outcomes]).toEqual([CUT]);
});

test.each([
  [{}, 'It holds no level: it has been cut short, or mistyped.'],
  [{ ...query, v: '2' }, 'It is from a newer release. Update the game to open it.'],
  [{ v: '1', level: 'A'.repeat(16_001) }, 'It is longer than 16,000 characters.'],
])('a bad link is refused', async (bad, message) => {
  await expect(levelOf(bad)).rejects.toThrow(message);
});

test('a whole link to a bad level names the mistake, and a huge level gets no link', async () => {
  await expect(levelOf(await queryOf({ ...CATALOG[0].level, moves: 0 }))).rejects.toThrow('moves must be');
  expect(await queryOf({ noise: createHash('shake256', { outputLength: 13_000 }).digest('hex') })).toBeNull();
});
