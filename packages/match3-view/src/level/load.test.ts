import { parseLevel } from '@campus/match3-engine';
import { oneMoveLevel } from '@campus/testing';
import { expect, test, vi } from 'vitest';
import { button, create, pass, textOf, useElements } from '../../test/elements';

useElements();

const FILE = oneMoveLevel({ name: 'Café // "à" /* la */ #1, ]', moves: 3, goals: [{ score: 30 }] });
const TEXT = JSON.stringify(FILE, null, 2);

const answer = (body, status = 200) => ({
  ok: status === 200,
  status,
  statusText: '',
  blob: async () => new Blob([body]),
});

async function opened(game) {
  await vi.waitFor(() => expect(game.heard.change.length + game.heard.error.length).toBeGreaterThan(0));
  return game;
}

async function fetched(fetch) {
  vi.stubGlobal('fetch', fetch);
  return opened(await create('match3-level', { src: 'level.json' }));
}

// The browser's decoding of UTF-16 is tested in a browser.
test.each([
  ['a BOM and CRLF', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  [
    'comments',
    `// A level\n# by me\n${TEXT.replace('"moves"', '/* a "few" */ "moves"').replace('"RGBY",', '"RGBY", // "four')}`,
  ],
  ['trailing commas', TEXT.replace(/\n *[\]}]/g, ', // last$&')],
])('a file with %s is the same level', async (_, text) => {
  expect((await fetched(async () => answer(text))).attempt.level).toEqual(parseLevel(FILE));
});

test.each([
  ['fetch-failed', () => Promise.reject(new TypeError()), 'level.json cannot be fetched: the network is down'],
  ['fetch-failed', () => answer('', 404), 'level.json cannot be fetched: the server answers 404.'],
  ['invalid-level', () => answer(' \n'), 'level.json is empty.'],
  ['invalid-level', () => answer('<!doctype html>'), 'level.json is a web page'],
  ['invalid-level', () => answer(new Uint8Array([137, 80, 0])), 'level.json is not a text file'],
  ['invalid-level', () => answer(TEXT.padEnd(2 ** 20 + 1)), 'level.json is larger than 1 MB.'],
  ['invalid-level', () => answer(TEXT.slice(0, 40)), 'level.json is not whole JSON: '],
  ['invalid-level', () => answer(TEXT.replace('"moves"', '"movs"')), /^level\.json: .*"movs".*moves/],
])('%s is shown and raised: %#', async (code, respond, cause) => {
  const game = await fetched(async () => respond());
  const [{ error }, ...more] = game.heard.error;
  expect([error.code, textOf(game, '[role=alert] p'), more, game.attempt]).toEqual([code, error.message, [], null]);
  expect(error.message).toMatch(cause);
});

test('a fetch that failed can be tried again', async () => {
  const game = await fetched(vi.fn().mockResolvedValueOnce(answer('', 503)).mockResolvedValue(answer(TEXT)));
  await button(game, 'Try again');
  await vi.waitFor(() => expect(game.attempt?.level.name).toBe(FILE.name));
});

test('of two addresses the later counts, whichever answers last', async () => {
  const answers = {};
  vi.stubGlobal('fetch', (address) => new Promise((resolve) => (answers[address] = resolve)));
  const game = await create('match3-level', { src: 'slow' });
  game.setAttribute('src', 'quick');
  await pass();
  answers.quick(answer(TEXT));
  await opened(game);
  answers.slow(answer('', 500));
  await pass(1);
  expect([game.attempt.level.name, game.heard.error]).toEqual([FILE.name, []]);
});

test('a level that is given with a mistake is refused as a file is', async () => {
  const game = await create('match3-level', { level: { ...FILE, tiles: [] } });
  expect(game.heard.error.map(({ error }) => [error.code, error.cause.path])).toEqual([['invalid-level', ['tiles']]]);
});
