import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { act, chooseAction, legalActions, parseLevel, startLevel } from '@campus/match3-engine';
import { describe, expect, test } from 'vitest';
import { binary } from './binary';
import { examples, scratch } from './scratch';

const CELLAR = join(examples, 'cellar.json');
const level = parseLevel(readFileSync(CELLAR, 'utf8'));
const shown = (attempt) => JSON.parse(JSON.stringify({ ...attempt, level: undefined, random: undefined }));

function answersTo(...lines) {
  const input = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\r\n');
  const { status, stdout } = binary(['level', 'serve', CELLAR], { input });
  expect(status).toBe(0);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test("the manual's requests are answered as the library plays", () => {
  const page = readFileSync(join(examples, '../packages/match3-engine/docs/other-languages.md'), 'utf8');
  const first = startLevel(level, { seed: 1 });
  const actions = legalActions(first);
  const { attempt } = act(first, actions[0]);
  expect(
    answersTo(/```jsonl\n(.*?)```/s.exec(page)[1], {
      do: 'replay',
      level: 'cellar',
      seed: 1,
      actions: [actions[0]],
      id: 'x',
    }),
  ).toEqual([
    { attempt: shown(first), actions },
    { actions },
    { attempt: shown(attempt), actions: legalActions(attempt) },
    { action: chooseAction(attempt, { skill: 0.7 }) },
    { id: 'x', attempt: shown(attempt) },
  ]);
});

test('a refused request changes nothing, and the next is answered', () => {
  const first = startLevel(level, { seed: 1, index: 2 });
  const { attempt, events } = act(first, legalActions(first)[1]);
  const answers = answersTo(
    { do: 'act', action: 0 },
    { do: 'start', level, seed: 1, index: 2 },
    'start',
    '',
    'x'.repeat(5e6),
    { do: 'step', id: 7 },
    { do: 'start', level: 1, seed: 1 },
    { do: 'start', level: {}, seed: 1 },
    { do: 'act', action: 999 },
    { do: 'act', action: { type: 'swap', from: { row: 0, col: 1 }, to: { row: 5, col: 5 } } },
    { do: 'act', action: 1, events: true },
  );
  expect(answers.flatMap(({ error }) => (error ? `${error.code}: ${error.message}` : []))).toMatchInlineSnapshot(`
    [
      "invalid-request: No attempt has been started. Send {"do": "start", "seed": 1} first.",
      "invalid-request: The line is not whole JSON: it is cut short, damaged, or another kind of file.",
      "invalid-request: A line may be 4 MB long.",
      "invalid-request: "do" cannot be "step". Use levels, start, actions, act, hint or replay.",
      "invalid-request: level must be a whole number from 0 to 0, not 1.",
      "invalid-level: colors is missing.",
      "invalid-request: action must be a whole number from 0 to 7, not 999.",
      "not-adjacent: Cannot swap row 0, column 1 with row 5, column 5: they do not share a side.",
    ]
  `);
  expect(answers.at(-1)).toEqual({ attempt: shown(attempt), actions: legalActions(attempt), events });
});

test('a bad level keeps its number', () => {
  const input = [0, 1].map((number) => JSON.stringify({ do: 'start', level: number, seed: 1 })).join('\n');
  const answers = binary(['level', 'serve', 'missing.json', CELLAR], { input }).stdout.trimEnd().split('\n');
  expect(answers.map((line) => JSON.parse(line))).toMatchObject([
    { error: { message: 'Cannot read missing.json: there is no such file or folder.' } },
    { attempt: shown(startLevel(level, { seed: 1 })) },
  ]);
});

const hasPython = spawnSync('python3', ['--version']).status === 0;

describe.skipIf(process.platform === 'win32' || (!hasPython && !process.env.CI))('the Python example', () => {
  const folder = join(examples, 'python');
  const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));

  test("has a README whose sample wins the library's points", () => {
    writeFileSync(join(scratch, 'campus'), `#!/bin/sh\nexec "${process.execPath}" "${main}" "$@"\n`, { mode: 0o755 });
    const [, input] = /```python\n(.*?)```/s.exec(readFileSync(join(folder, 'README.md'), 'utf8'));
    const env = { ...process.env, PATH: scratch + delimiter + process.env.PATH };
    let attempt = startLevel(level, { seed: 1 });
    while (attempt.status === 'playing') attempt = act(attempt, legalActions(attempt)[0]).attempt;
    expect(spawnSync('python3', ['-B', '-'], { cwd: folder, input, env, encoding: 'utf8' })).toMatchObject({
      stdout: `${attempt.status} ${attempt.score}\n`,
      stderr: '',
    });
  });

  test.each([
    ['levels/01-moonlit-lawn.json', 'Won 8 of 10 attempts in 116 steps.\n'],
    ['mechanics/25-time-limit.json', 'Won 4 of 10 attempts in 172 steps.\n'],
  ])('plays %s at random', (file, said) => {
    const args = ['-B', join(folder, 'play.py'), join(examples, file), '10', process.execPath, main];
    expect(spawnSync('python3', args, { encoding: 'utf8' }).stdout).toBe(said);
  });
});
