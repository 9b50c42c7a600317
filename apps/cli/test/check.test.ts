import { mkdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { csvText } from '@campus/input';
import { sweep } from '@campus/testing';
import { checkTranscript, transcript } from '@campus/war-engine';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { read, save, scratch } from './scratch';

const textOf = (options) => `${[...transcript(options)].join('\n')}\n`;
const GOOD = textOf({ seed: 7 });
const BAD = GOOD.replace('player 2 wins the round', 'player 1 wins the round');

async function verdictsOf(command, options) {
  const { status, stdout } = await campus(`war check ${command} --json`, options);
  return { status, files: JSON.parse(stdout).files };
}

test("files get the library's verdicts, in their order", async () => {
  expect(await verdictsOf(`${save('z.txt', BAD)} - ${save('a.txt', GOOD)}`, { input: GOOD })).toEqual({
    status: 1,
    files: [
      { file: 'z.txt', ...checkTranscript(BAD) },
      { file: '-', ...checkTranscript(GOOD) },
      { file: 'a.txt', ...checkTranscript(GOOD), valid: true, pickups: ['winner-first', 'shuffled', 'won-pile'] },
    ],
  });
});

test('one file is told in full, with the lines up to its mistake', async () => {
  const { line, problem } = checkTranscript(BAD);
  const { stdout } = await campus('war check -', { input: BAD });
  expect(stdout.split('\n').slice(0, 2)).toEqual(['stdin: mistake', problem]);
  expect(stdout.endsWith(`> ${line}  player 1 wins the round\n`)).toBe(true);
  expect(await campus('war check -', { input: GOOD })).toMatchObject({
    status: 0,
    stdout: 'stdin: valid\nExplained by winner-first, shuffled or won-pile.\n',
  });
  expect(await stdoutOf('war check -', { input: GOOD.split('\n', 2).join('\n') })).toContain(
    '> 2  player 2 plays Card is Jack of Spades\n',
  );
});

test('a file that cannot be opened gets a row that says why, and the rest are checked', async () => {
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
  expect(await verdictsOf(names)).toMatchObject({
    status: 1,
    files: [
      ...files.map(([file, cause]) => ({
        file,
        valid: false,
        status: 'not-opened',
        line: null,
        problem: expect.stringContaining(cause),
      })),
      { valid: true },
    ],
  });
  expect(await stdoutOf(`war check ${names}`)).toMatch(
    /gone\.txt +not opened [^]*good\.txt +valid [^]*1 of 6 files is valid/,
  );
  expect((await verdictsOf('wide.txt --encoding utf-16le')).status).toBe(0);
});

test('bytes of another encoding are harmless in a banner, and named in a card', async () => {
  const ansi = (text) => ({ input: Buffer.from(text, 'latin1') });
  expect((await verdictsOf('-', ansi(`Café\r\n${GOOD}`))).status).toBe(0);
  expect((await verdictsOf('-', ansi('player 1 plays Card is Valet de Trèfle'))).files).toMatchObject([
    { line: 1, problem: expect.stringContaining('--encoding windows-1252') },
  ]);
});

test('a pickup or a cap binds only if it is given', async () => {
  const file = save('capped.txt', textOf({ seed: 7, rules: { pickup: 'high-first', maxRounds: 60 } }));
  const config = save('course.json', '{"maxRounds": 61, "pickup": "high-first"}');
  const flags = [
    '',
    '--pickup winner-first',
    '--max-rounds 10000',
    `--config ${config}`,
    `--config ${config} --max-rounds 60`,
  ];
  expect(await Promise.all(flags.map(async (each) => (await verdictsOf(`${file} ${each}`)).status))).toEqual([
    0, 1, 1, 1, 0,
  ]);
});

test('a deal binds, for more players too', async () => {
  const file = save('four.txt', await stdoutOf('war play --seed 1 --players 4 --ace-low'));
  const against = async (seed) =>
    verdictsOf(`${file} --players 4 --ace-low --deal -`, {
      input: await stdoutOf(`war deal --seed ${seed} --players 4`),
    });
  expect([await against(1), await against(2)]).toMatchObject([{ status: 0 }, { status: 1, files: [{ line: 1 }] }]);
});

test.each([sweep(20_000, 100_000)])(
  'a transcript of %i rounds is within the limit, in UTF-16 too',
  async (maxRounds) => {
    const text = textOf({ seed: 1, rules: { pickup: 'player1-first', maxRounds } });
    expect(text).toContain(`round limit of ${maxRounds} reached`);
    expect((await json(`war check ${save('long.txt', Buffer.from(`\uFEFF${text}`, 'utf16le'))}`)).files[0].valid).toBe(
      true,
    );
  },
);

test("wildcards find a class's files, whose names stay text in the CSV", async () => {
  save('=ann,1.log', BAD);
  save('bo.log', GOOD);
  const [bad, good] = [BAD, GOOD].map((text) => checkTranscript(text));
  expect((await campus('war check *.log --csv marks.csv')).status).toBe(1);
  expect(read('marks.csv').split('\n')).toEqual([
    'file,valid,line,problem,pickups,status,rounds,games,cap,notes,cases',
    `"'=ann,1.log",false,${bad.line},${csvText(bad.problem)},,mistake,${bad.rounds},1,,,${bad.cases.join(' ')}`,
    `bo.log,true,,,winner-first shuffled won-pile,valid,${good.rounds},1,,,${good.cases.join(' ')}`,
    '',
  ]);
});

test('the statuses are told apart, and an assumed cap never reads as plain "valid"', async () => {
  const capped = textOf({ seed: 7, rules: { maxRounds: 60 } });
  const [note] = checkTranscript(capped).notes;
  const texts = { good: GOOD, bad: BAD, capped, garbled: GOOD.replace(/Card is .*/, 'Card is Eleventy of Cups') };
  const names = Object.entries(texts).map(([name, text]) => save(name, text));
  const lines = (await stdoutOf(['war', 'check', ...names, 'gone', '--csv', 'all.csv'])).split('\n');
  expect(lines.slice(1, 7).map((line) => line.trim().split(/ {3,}/, 2))).toEqual([
    ['good', 'valid'],
    ['bad', 'mistake'],
    ['capped', 'valid if the cap is 60'],
    [`Note: ${note}`],
    ['garbled', 'unreadable'],
    ['gone', 'not opened'],
  ]);
  expect(lines.at(-2)).toBe(
    '2 of 5 files are valid, 1 only with an assumed cap. 1 is unreadable, which is no verdict on a program.',
  );
  expect(read('all.csv')).toContain(`,valid,60,1,60,${csvText(note)},`);
  expect((await stdoutOf('war check capped')).split('\n')).toEqual([
    'capped: valid if the cap is 60',
    expect.stringContaining('winner-first'),
    `Note: ${note}`,
    '',
  ]);
  expect(await stdoutOf('war check capped --max-rounds 60')).toMatch(/^capped: valid\n/);
});

describe('wildcards', () => {
  const found = async (pattern) => (await verdictsOf(pattern)).files.map(({ file }) => file);
  const CLASS = ['BOB.TXT', 'ann(1).txt'].map((name) => save(`class/(A)/${name}`, GOOD));

  test('take no notice of letter case', async () => {
    expect(await found('class/(A)/*.txt')).toEqual(CLASS);
    expect(await found('class/*/b?b.*')).toEqual([CLASS[0]]);
    expect(await found('class/**/*(1).TXT')).toEqual([CLASS[1]]);
  });

  test("take Windows' backslashes, before brackets too", async () => {
    const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    onTestFinished(() => platform.mockRestore());
    expect(await found('class\\(A)\\*.txt')).toEqual(CLASS);
    expect(await found('cl*\\(A)\\*.txt')).toEqual(CLASS);
  });
});

test('a file cannot steer the terminal', async () => {
  expect(await stdoutOf('war check -', { input: 'player 1 plays \x1b[2J' })).not.toContain('\x1b');
});

test.each([
  ['', 'missing required argument'],
  ['a.txt --players 3 --pickups as-laid', '3 players, but 1 pickup'],
  ['a.txt --deal gone.txt', 'Cannot read gone.txt'],
  ['a.txt --csv a.txt', 'two purposes'],
  ['a.txt --csv no/such/folder.csv', 'Cannot write'],
])('refuses "%s"', (flags, cause) => expectRefusal(`war check ${flags}`, cause));
