import { mkdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { checkTranscript, transcript } from '@campus/war-engine';
import { expect, test } from 'vitest';
import { campus, expectRefusal, json, read, save, scratch } from './campus';

const textOf = (options) => `${[...transcript(options)].join('\n')}\n`;
const GOOD = textOf({ seed: 7 });
const BAD = GOOD.replace('player 2 wins the round', 'player 1 wins the round');

function verdictsOf(command, options) {
  const { status, stdout } = campus(`war check ${command} --json`, options);
  return { status, files: JSON.parse(stdout).files };
}

test("files get the library's verdicts, in their order", () => {
  expect(verdictsOf(`${save('z.txt', BAD)} - ${save('a.txt', GOOD)}`, { input: GOOD })).toEqual({
    status: 1,
    files: [
      { file: 'z.txt', ...checkTranscript(BAD) },
      { file: '-', ...checkTranscript(GOOD) },
      { file: 'a.txt', valid: true, line: null, problem: null, pickups: ['winner-first', 'shuffled', 'won-pile'] },
    ],
  });
});

test('one file is told in full, with the lines up to its mistake', () => {
  const { line, problem } = checkTranscript(BAD);
  const { stdout } = campus('war check -', { input: BAD });
  expect(stdout.split('\n').slice(0, 2)).toEqual(['stdin: not valid', problem]);
  expect(stdout.endsWith(`> ${line}  player 1 wins the round\n`)).toBe(true);
  expect(campus('war check -', { input: GOOD })).toMatchObject({
    status: 0,
    stdout: 'stdin: valid\nExplained by winner-first, shuffled or won-pile.\n',
  });
  expect(campus('war check -', { input: GOOD.split('\n', 2).join('\n') }).stdout).toContain(
    '> 3  (the end of the file)',
  );
});

test('an unreadable file gets a row that says why, and the rest are checked', () => {
  mkdirSync(join(scratch, 'folder'));
  truncateSync(join(scratch, save('huge.txt', '')), 96 * 2 ** 20);
  const files = [
    ['gone.txt', 'no such file'],
    ['folder', 'it is a folder'],
    [save('essay.docx', 'PK\x03\x04\0\0'), 'not a text file'],
    ['huge.txt', 'limit of 95 MB'],
    [save('wide.txt', Buffer.from(GOOD, 'utf16le')), '--encoding utf-16le'],
  ];
  const names = `${files.map(([name]) => name).join(' ')} ${save('good.txt', GOOD)}`;
  expect(verdictsOf(names)).toMatchObject({
    status: 1,
    files: [
      ...files.map(([file, cause]) => ({ file, valid: false, line: null, problem: expect.stringContaining(cause) })),
      { valid: true },
    ],
  });
  expect(campus(`war check ${names}`).stdout).toMatch(
    /gone\.txt +unreadable [^]*good\.txt +valid [^]*1 of 6 files is valid/,
  );
  expect(verdictsOf('wide.txt --encoding utf-16le').status).toBe(0);
});

test('bytes of another encoding are harmless in a banner, and named in a card', () => {
  const ansi = (text) => ({ input: Buffer.from(text, 'latin1') });
  expect(verdictsOf('-', ansi(`Café\r\n${GOOD}`)).status).toBe(0);
  expect(verdictsOf('-', ansi('player 1 plays Card is 4 de Trèfle')).files).toMatchObject([
    { line: 1, problem: expect.stringContaining('--encoding windows-1252') },
  ]);
});

test('a pickup or a cap binds only if it is given', () => {
  const file = save('capped.txt', textOf({ seed: 7, rules: { pickup: 'high-first', maxRounds: 60 } }));
  const config = save('course.json', '{"maxRounds": 61, "pickup": "high-first"}');
  const flags = [
    '',
    '--pickup winner-first',
    '--max-rounds 10000',
    `--config ${config}`,
    `--config ${config} --max-rounds 60`,
  ];
  expect(flags.map((each) => verdictsOf(`${file} ${each}`).status)).toEqual([0, 1, 1, 1, 0]);
});

test('a deal binds, for more players too', () => {
  const file = save('four.txt', campus('war play --seed 1 --players 4 --ace-low').stdout);
  const against = (seed) =>
    verdictsOf(`${file} --players 4 --ace-low --deal -`, {
      input: campus(`war deal --seed ${seed} --players 4`).stdout,
    });
  expect([against(1), against(2)]).toMatchObject([{ status: 0 }, { status: 1, files: [{ line: 1 }] }]);
});

test('a transcript of 100,000 rounds is within the limit, in UTF-16 too', () => {
  const text = textOf({ seed: 1, rules: { pickup: 'player1-first', maxRounds: 100_000 } });
  expect(text).toContain('round limit of 100000 reached');
  expect(json(`war check ${save('long.txt', Buffer.from(`\uFEFF${text}`, 'utf16le'))}`).files[0].valid).toBe(true);
});

test("wildcards find a class's files, whose names stay text in the CSV", () => {
  save('=ann,1.log', BAD);
  save('bo.log', GOOD);
  const { line, problem } = checkTranscript(BAD);
  expect(campus('war check *.log --csv marks.csv').status).toBe(1);
  expect(read('marks.csv')).toBe(
    `file,valid,line,problem,pickups\n"'=ann,1.log",false,${line},"${problem}",\nbo.log,true,,,winner-first shuffled won-pile\n`,
  );
});

test('a file cannot steer the terminal', () => {
  expect(campus('war check -', { input: 'player 1 plays \x1b[2J' }).stdout).not.toContain('\x1b');
});

test.each([
  ['', 'missing required argument'],
  ['a.txt --players 3 --pickups as-laid', '3 players, but 1 pickup'],
  ['a.txt --deal gone.txt', 'Cannot read gone.txt'],
  ['a.txt --csv a.txt', 'two purposes'],
  ['a.txt --csv no/such/folder.csv', 'Cannot write'],
])('refuses "%s"', (flags, cause) => expectRefusal(`war check ${flags}`, cause));
