// The programs here are lines of `sh`, which start far faster than Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { lastOrAll, sweep } from '@campus/testing';
import { checkTranscript, transcript } from '@campus/war-engine';
import { describe, expect, onTestFinished, test } from 'vitest';
import { start, until } from './binary';
import { campus, expectRefusal } from './campus';
import { read, save, scratch } from './scratch';

const textOf = (options) => `${[...transcript(options)].join('\n')}\n`;
const GOOD = textOf({ seed: 7 });
const BAD = GOOD.replace('player 2 wins the round', 'player 1 wins the round');
const GARBLED = GOOD.replace(/Card is .*/, 'Card is Eleventy of Cups');
const cappedAt = (maxRounds) => textOf({ seed: 7, rules: { maxRounds } });

/** A folder whose program is `script`, with `good` and `bad` games beside it. */
function student(folder, script, files = {}) {
  for (const [name, text] of Object.entries({ run: script, good: GOOD, bad: BAD, ...files })) {
    save(`${folder}/${name}`, text);
  }
  return folder;
}

/** One whose runs print these texts in turn. It fails if two of its runs overlap. */
const printing = (folder, ...texts) =>
  student(folder, 'mkdir busy || exit 9; echo >> count; cat $(($(wc -l < count) - 1)); rmdir busy', { ...texts });

const commandOf = (folders, flags) => [
  'war',
  'grade',
  ...folders,
  '--run',
  'sh run',
  ...flags.split(' ').filter(Boolean),
];

async function grade(folders, flags = '--runs 1', options = {}) {
  const { stdout, ...rest } = await campus(commandOf(folders, `${flags} --json`), options);
  return { ...rest, grades: JSON.parse(stdout).folders };
}

const gradeOf = async (folder, flags) => (await grade([folder], flags)).grades[0];

/** Those of a folder's file `pids` that still run. */
const survivorsOf = (folder) =>
  read(`${folder}/pids`)
    .trim()
    .split('\n')
    .filter((pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout));

const STUBBORN_CHILD = `(trap '' TERM INT HUP; sleep 600 & echo $! >> pids; wait) & until [ -s pids ]; do :; done`;

describe.skipIf(process.platform === 'win32')('war grade', () => {
  test('each way to fail is a result, stops nobody else, and leaves no process', async () => {
    const failing = [
      student('ways/mistake', 'cat bad'),
      student('ways/unreadable', 'cat garbled', { garbled: GARBLED }),
      student('ways/build', 'cat good', { build: 'echo "war.c:3: error: expected ;" >&2; exit 1' }),
      student('ways/crash', 'head -n 3 good; printf "Traceback:\\n  line 9\\nIndexError: pop\\nBye\\n" >&2; exit 1'),
      student('ways/signal', 'kill -KILL $$'),
      student('ways/waits', `${STUBBORN_CHILD}; echo $$ >> pids; exec sleep 600 >&-`),
      student('ways/spins', 'echo $$ > pids; while :; do :; done'),
      student('ways/endless', 'echo $$ > pids; exec yes "Play again?"'),
      student('ways/silent', 'cat good >&2'),
      save('ways/file.zip', ''),
      'ways/gone',
    ];
    const right = Array.from({ length: sweep(1, 188) }, (_, i) => student(`ways/right-${i}`, 'cat good'));
    const forks = student('ways/forks', `${STUBBORN_CHILD}; cat good`);
    const config = save('ways.json', '{"build": "[ ! -f build ] || sh build", "timeLimit": 1, "outputLimit": 1}');
    const { status, grades } = await grade([...failing, forks, ...right], `--config ${config} --runs 2 --threads 4`);

    expect(status).toBe(1);
    expect(grades.map(({ status, runs, problem }) => [status, runs, problem])).toEqual([
      ['mistake', 2, checkTranscript(BAD).problem],
      ['unreadable', 2, checkTranscript(GARBLED).problem],
      ['build-failed', 0, 'The build exited with code 1: "war.c:3: error: expected ;".'],
      ['crashed', 2, expect.stringMatching(/^It exited with code 1: "IndexError: pop"\. Line /)],
      ['crashed', 2, expect.stringMatching(/^It was ended by SIGKILL/)],
      ['timed-out', 1, 'It had not ended at the time limit of 1 second.'],
      ['timed-out', 1, 'It had not ended at the time limit of 1 second.'],
      ['endless-output', 1, expect.stringMatching(/^It printed more than the limit of 1 MB/)],
      ['no-output', 2, 'It printed nothing on stdout. If its game is on stderr, end --run with 2>&1.'],
      ['no-folder', 0, 'Cannot open ways/file.zip: it is a file, not a folder.'],
      ['no-folder', 0, 'Cannot open ways/gone: there is no such file or folder.'],
      ...[forks, ...right].map(() => ['valid', 2, null]),
    ]);
    expect(['waits', 'spins', 'endless', 'forks'].flatMap((name) => survivorsOf(`ways/${name}`))).toEqual([]);
    expect(read(grades[3].kept)).toBe(
      `${GOOD.split('\n', 3).join('\n')}\nTraceback:\n  line 9\nIndexError: pop\nBye\n`,
    );
  });

  test.runIf(process.platform === 'linux')('a child that leaves the group, or the session, ends too', async () => {
    const child = `sh -c 'echo $$ >> pids; exec sleep 600' &`;
    const script = `touch pids; setsid ${child} env -i timeout 600 ${child} until [ $(wc -l < pids) = 2 ]; do :; done`;
    expect((await gradeOf(student('escapes', `${script}; cat good`))).status).toBe('valid');
    expect(survivorsOf('escapes')).toEqual([]);
  });

  test('a build has its own time limit, and runs once', async () => {
    const folders = [
      student('once', 'cat game', { build: 'cat good >> game' }),
      student('slow', '', { build: 'sleep 600' }),
    ];
    const config = save('build.json', '{"build": "sh build", "buildTimeLimit": 1}');
    expect((await grade(folders, `--config ${config} --runs 2`)).grades).toMatchObject([
      { status: 'valid', runs: 2 },
      { status: 'build-failed', problem: 'The build had not ended at the time limit of 1 second.' },
    ]);
    expect(read('once/game')).toBe(GOOD);
  });

  test.each(lastOrAll(['SIGHUP', 'SIGTERM', 'SIGINT']))(
    '%s ends every program, and gives the grades so far',
    async (signal) => {
      const folders = [student(`${signal}/quick`, 'cat good'), student(`${signal}/waits`, `${STUBBORN_CHILD}; wait`)];
      const { child, ended } = start(commandOf(folders, `--threads 1 --time-limit 600 --json --csv ${signal}.csv`));
      await until(() => expect(read(`${signal}/waits/pids`)).toMatch(/\n/));
      child.kill(signal);
      const { status, stdout } = await ended;
      expect([status, survivorsOf(folders[1])]).toEqual([128 + constants.signals[signal], []]);
      expect(JSON.parse(stdout)).toMatchObject({ partial: true, folders: [{ folder: folders[0], runs: 1 }] });
      expect(read(`${signal}.csv.partial`)).toContain('quick,valid,');
    },
  );

  test('the first mistake of any run is shown and kept, before an unreadable text', async () => {
    const { line, problem } = checkTranscript(BAD);
    const found = await gradeOf(printing('turns', GOOD, GARBLED, BAD, `Hello\n${BAD}`), '--runs 4 --threads 4');
    expect(found).toMatchObject({ status: 'mistake', line, problem, runs: 4, rightRuns: 1, distinctGames: 4 });
    expect(found.excerpt.find(({ number }) => number === line).text).toBe('player 1 wins the round');
    expect(found.excerpt.at(-1).number).toBe(line + 4);
    expect(read(found.kept)).toBe(BAD);
  });

  test('the cases of all runs add up', async () => {
    const game = textOf({ hands: ['2S 3S 3H 3D 4S', '2H 5S 5H 5D 6S'] });
    const deal = save('war.deal', '2S 3S 3H 3D 4S\n2H 5S 5H 5D 6S');
    expect(await gradeOf(printing('dealt', game, game), `--runs 2 --deal ${deal}`)).toMatchObject({
      status: 'valid',
      cases: ['war', 'out-of-cards'],
      unseenCases: ['double-war', 'short-in-war', 'round-cap'],
      notes: [],
    });
    const { cases } = await gradeOf(printing('cases', cappedAt(1), GOOD), '--runs 2');
    expect(cases).toEqual([...checkTranscript(GOOD).cases, 'round-cap']);
  });

  test('a house rule binds', async () => {
    const folder = student('low', 'cat game', { game: textOf({ seed: 7, rules: { aceLow: true } }) });
    const runs = [await grade([folder]), await grade([folder], '--runs 1 --ace-low')];
    expect(runs.map(({ status, grades }) => [status, grades[0].status])).toEqual([
      [1, 'mistake'],
      [0, 'valid'],
    ]);
  });

  test('an assumed cap, caps that differ and a game that repeats are all said', async () => {
    const folders = [
      printing('caps/one', cappedAt(9), textOf({ seed: 8, rules: { maxRounds: 9 } })),
      printing('caps/two', cappedAt(12), cappedAt(9)),
      printing('caps/past', cappedAt(9), GOOD),
      printing('caps/same', GOOD, GOOD),
    ];
    const { status, stdout } = await campus(commandOf(folders, '--runs 2'));
    const [one, two, past, same, table, totals] = stdout.split('\n\n');
    expect(status).toBe(0);
    expect(one).toBe(`caps/one: valid if the cap is 9\n  Note: ${checkTranscript(cappedAt(9)).notes[0]}`);
    expect(two).toContain('Its games stop as if at a cap after 9 and 12 rounds. A real cap is the same each time');
    expect(past).toContain(`Another of its games went on for ${checkTranscript(GOOD).rounds} rounds`);
    expect(same).toContain('Its 2 runs show only 1 distinct game.');
    expect(table.split('\n').map((row) => row.trim().split(/ {2,}/, 4))).toEqual([
      ['Folder', 'result', 'right runs', 'distinct'],
      ['caps/one', 'valid if the cap is 9', '2 of 2', '2'],
      ['caps/two', 'valid only if the cap varies', '2 of 2', '2'],
      ['caps/past', 'valid if the cap is 9', '2 of 2', '2'],
      ['caps/same', 'valid', '2 of 2', '1'],
    ]);
    expect(totals).toContain('4 folders: valid 1, valid with an assumed cap 3.');
  });

  test('--input is typed, and then the input ends', async () => {
    const folder = student('asks', 'cat > typed; cat good');
    const list = save('input.json', '{"input": [500, "", "n"]}');
    const inputs = {
      '': '',
      '--input 500\\nn': '500\nn\n',
      '--input a\nb\n': 'a\nb\n',
      [`--config ${list}`]: '500\n\nn\n',
    };
    for (const [flags, typed] of Object.entries(inputs)) {
      await grade([folder], `--runs 1 ${flags}`);
      expect(read('asks/typed')).toBe(typed);
    }
  });

  test('a program that stops at a prompt is said to', async () =>
    expect((await gradeOf(student('prompt', 'printf "How many rounds? "'))).problem).toMatch(
      /may need more --input\.$/,
    ));

  test('a right game counts, though its program then fails', async () => {
    const folder = student('again', 'cat good; printf "Again? "; echo "EOFError: EOF" >&2; exit 1');
    expect(await gradeOf(folder, '--runs 2')).toMatchObject({
      status: 'crashed',
      rightRuns: 2,
      line: null,
      problem:
        'It exited with code 1: "EOFError: EOF". The game that it printed before that is right. ' +
        'It wants more input than --input gives.',
    });
  });

  test('names and output stay text', async () => {
    const names = ['=1+1', `a "b" 'c' $(touch hacked);`, '<img src=x>\x1b[2J\n', './-x'];
    const wrong = BAD.replace('player 1 wins the round', '<script>\x1b[31m\0\x07\xff\n$&');
    for (const name of names) {
      student(`text/${name}`, 'cat game; echo "</pre>" >&2', { game: Buffer.from(wrong, 'latin1') });
    }
    const cwd = join(scratch, 'text');
    const { stdout } = await campus(commandOf(names, '--runs 1 --csv marks.csv --report class.html'), { cwd });
    const [csv, page] = [read('text/marks.csv'), read('text/class.html')];

    expect(stdout).toContain('4 folders: mistake 4.');
    expect(stdout + csv + page).not.toMatch(/[^\P{Cc}\n]/u);
    expect(csv).toContain(`\n'=1+1,mistake,mistake,1,0,1,`);
    expect(page).not.toMatch(/<script|<img/);
    expect(page).toContain('&#60;script&#62;\\u0000\\u0007\uFFFD');
    expect(page).toMatch(/<mark> ?\d+ {2}player 1 wins the round<\/mark>/);
    expect(readdirSync(cwd, { recursive: true }).filter((name) => name.endsWith('hacked'))).toEqual([]);
    expect(readdirSync(join(cwd, 'failed-games/1')).sort()).toEqual([
      '1-1.txt',
      'a-b-c-touch-hacked.txt',
      'img-src-x-2J.txt',
      'x.txt',
    ]);
  });

  test("a folder's name is never taken for a flag", async () => {
    student('flags/--build=touch hacked', 'cat good');
    const options = { cwd: join(scratch, 'flags') };
    await expectRefusal(commandOf(['--build=touch hacked', '.'], ''), 'reads as a flag. Write ./*', options);
    expect((await grade(['*'], '--runs 1', options)).grades).toMatchObject([
      { folder: '--build=touch hacked', valid: true },
    ]);
  });

  test('a folder that is given twice is graded once', async () => {
    symlinkSync(student('twice', 'cat good'), join(scratch, 'link'));
    const { grades, stderr } = await grade(['twice/', './twice', 'link']);
    expect(grades.map(({ folder }) => folder)).toEqual(['twice']);
    expect(stderr).toContain('Note: twice is given again as link, and is graded once.');
  });

  test("failing games replace nothing, stay out of students' folders, and are no student", async () => {
    for (const name of ['a b', 'a+b']) student(`kept/${name}`, 'cat bad');
    const keptBy = async (folder, cwd) =>
      (await grade([folder], '--runs 1 --threads 1', { cwd: join(scratch, cwd) })).grades.map(({ kept }) => kept);
    expect(await keptBy('*', 'kept')).toEqual(['failed-games/1/a-b.txt', 'failed-games/1/a-b-2.txt']);
    expect(await keptBy('*', 'kept')).toEqual(['failed-games/2/a-b.txt', 'failed-games/2/a-b-2.txt']);

    const [elsewhere] = await keptBy('.', 'kept/a b');
    onTestFinished(() => rmSync(dirname(elsewhere), { recursive: true }));
    expect([dirname(dirname(elsewhere)), readFileSync(elsewhere, 'utf8')]).toEqual([tmpdir(), BAD]);
    expect(existsSync(join(scratch, 'kept/a b/failed-games'))).toBe(false);
  });

  test.each([
    ['one', '--run is missing'],
    ['gone --run x', 'There is no folder to grade. Cannot open gone: there is no such file'],
    ['one --run x --keep one/failed', '--keep one/failed is within one, which is graded'],
    ['one --run x --keep notes.txt', 'a file is in the way'],
    ['one --run x --time-limit 0', '--time-limit'],
    ['one --run x --players 3 --pickups as-laid', '3 players, but 1 pickup'],
  ])('refuses "%s"', async (flags, cause) => {
    student('one', 'cat good');
    save('notes.txt', 'mine');
    await expectRefusal(`war grade ${flags}`, cause);
  });
});
