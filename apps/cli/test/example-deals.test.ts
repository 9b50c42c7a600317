import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkTranscript, PICKUPS } from '@campus/war-engine';
import { expect, test } from 'vitest';
import { campus, json, stdoutOf } from './campus';
import { examples } from './scratch';

const cwd = join(examples, 'deals');
const read = (name) => readFileSync(join(cwd, name), 'utf8');
const rows = [...read('README.md').matchAll(/^\| \[(\S+)\.deal\.txt\].*?\|.*?\| *(?:`(.+?)`)? *\|/gm)];
const flagsOf = Object.fromEntries(rows.map(([, name, flags = '']) => [name, `--deal ${name}.deal.txt ${flags}`]));

const RESULTS = {
  war: { winner: 1, reason: 'out-of-cards', wars: 1 },
  'double-war': { winner: 2, reason: 'out-of-cards', rounds: 1, wars: 2 },
  'short-player-1': { winner: 2, reason: 'short-in-war' },
  'short-player-2': { winner: 1, reason: 'short-in-war' },
  'short-both': { winner: 1, reason: 'short-in-war' },
  'short-draw': { winner: null, reason: 'short-in-war' },
  'short-last-card': { winner: 1, reason: 'out-of-cards' },
  draw: { winner: null, reason: 'short-in-war' },
  cap: { winner: null, reason: 'round-cap', cycle: null },
  endless: { winner: null, reason: 'round-cap', cycle: { start: 0, period: 6 } },
  'three-players': { winner: 1, reason: 'out-of-cards', wars: 1 },
};

test('the index lists every deal, and each has its transcript', () => {
  const names = Object.keys(RESULTS);
  expect(Object.keys(flagsOf)).toEqual(names);
  const files = names.flatMap((name) => [`${name}.deal.txt`, `${name}.transcript.txt`]);
  expect(readdirSync(cwd).sort()).toEqual(['README.md', ...files].sort());
});

test.each(Object.entries(RESULTS))('%s plays as the index says, and the checker agrees', async (name, result) => {
  const text = read(`${name}.transcript.txt`);
  expect(await campus(`war play ${flagsOf[name]}`, { cwd })).toMatchObject({ status: 0, stdout: text, stderr: '' });
  const { hands, rules, ...played } = await json(`war play ${flagsOf[name]}`, { cwd });
  expect(played).toMatchObject(result);

  const { problem, pickups } = checkTranscript(text, { hands, rules });
  expect(problem).toBeNull();
  expect(pickups.length === PICKUPS.length).toBe(name !== 'endless');
});

test("the index's commands run", async () => {
  const commands = [...read('README.md').matchAll(/^campus (.+?) *#/gm)];
  expect(await Promise.all(commands.map(async ([, command]) => (await campus(command, { cwd })).status))).toEqual([
    0, 0,
  ]);
});

test("the manual's deal files are all one deal", async () => {
  const table = /^\| Layout[^]*?\n\n/m.exec(read('../../packages/war-engine/docs/deal-files.md'))[0];
  const deals = await Promise.all(
    [...table.matchAll(/`(.+?)`/g)].map(([, text]) =>
      stdoutOf('war deal --deal -', { input: text.replaceAll(' / ', '\n') }),
    ),
  );
  expect(deals).toEqual(Array(9).fill('Player 1: AS 10H 3C\nPlayer 2: KD 2S\n'));
});
