// A user's text stays text in a terminal.
import { execFileSync } from 'node:child_process';
import { beforeAll, describe, expect, test } from 'vitest';
import { binary } from './binary';
import { campus, json, stdoutOf } from './campus';
import { read, save } from './scratch';
import { COMMANDS, jobOf, prepareJobs } from './commands';

const TEXT = 'a\x1b[31m\x07\x9b\u202eb';
const SPELT = 'a\\u001b[31m\\u0007\\u009b\\u202eb';
const CONTROL = /[^\P{Cc}\n]|\u202e/u;

beforeAll(prepareJobs);

test.each(COMMANDS)('no argument of $name reaches it', async ({ name, flags }) => {
  const valued = flags.filter(({ required, hidden }) => required && !hidden).map(({ long }) => [long, TEXT]);
  for (const args of [[TEXT], [`--${TEXT}`], ...valued]) {
    const { stdout, stderr } = await campus([...jobOf(name).trim().split(' '), ...args]);
    expect(stdout + stderr, args[0]).not.toMatch(CONTROL);
  }
});

test('it is spelt out for an unknown command, and for a typed move', async () => {
  expect((await campus([TEXT])).stderr).toBe(`campus: unknown command '${SPELT}'\n`);
  expect(await stdoutOf('level play level.json --seed 1', { input: TEXT })).toContain(`Your move: ${SPELT}\n`);
});

test('JSON keeps its meaning', async () => expect((await json(['war', 'deal', '--seed', TEXT])).seed).toBe(TEXT));

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  test("a file's name is spelt out, on one line, in results and in errors", async () => {
    const level = save(`${TEXT}\n.json`, JSON.stringify({ ...JSON.parse(read('level.json')), name: undefined }));
    const { stdout } = await campus(['level', 'sim', 'level.json', level, '--attempts', '1']);
    expect(stdout).toContain(`. ${SPELT}\\u000a `);
    expect((await campus(['merge', level])).stderr).toMatch(`campus: ${SPELT}\\u000a.json: This is not a campus-war`);
    expect(await stdoutOf(['war', 'check', 'game.txt', level])).toContain(`\n  ${SPELT}\\u000a.json   `);
  });

  test('the command that replays a game still has its seed', async () => {
    const [, seed] = /campus war play --seed (\S+)/.exec(
      await stdoutOf(['war', 'sim', '--games', '1', '--seed', "it's\x1b"]),
    );
    expect(execFileSync('bash', ['-c', `printf %s ${seed}`], { encoding: 'utf8' })).toBe("it's\x1b");
  });
});

test('in colour, only our own styles get through', () => {
  const { stdout } = binary(['war', 'check', TEXT], { env: { FORCE_COLOR: '1' } });
  expect(stdout.split('\n')[0]).toBe(`\x1b[1m${SPELT}\x1b[22m: \x1b[35mnot opened\x1b[39m`);
});
