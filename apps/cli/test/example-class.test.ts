import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sweep } from '@campus/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { campus } from './campus';
import { examples, read, save, scratch } from './scratch';

/** Each program's result, and the tool that it needs. One whose tool is not installed can only crash. */
const CLASS = {
  'ace-is-low': ['mistake', 'node'],
  'crashes-in-a-war': ['crashed', 'node'],
  'never-picks-up': ['mistake', 'python3'],
  'right-c': ['valid', 'cc'],
  'right-javascript': ['valid', 'node'],
  'right-python': ['valid', 'python3'],
};

/** Under this shuffle, the wrong programs in JavaScript meet their faults in every run. */
const FIXED_SHUFFLE = 'let state = 1234567; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;';

test.skipIf(process.platform === 'win32')("the teachers' guide grades the example class", async () => {
  const page = readFileSync(join(examples, '../docs/guides/teaching.md'), 'utf8');
  const [, command] = /^campus (war grade examples.*)/m.exec(page);
  const args = command.match(/"[^"]*"|\S+/g).map((arg) => arg.replaceAll('"', ''));
  cpSync(join(examples, 'class'), join(scratch, 'examples/class'), { recursive: true });
  vi.stubEnv('NODE_OPTIONS', `--require "${join(scratch, save('shuffle.cjs', FIXED_SHUFFLE))}"`);
  onTestFinished(() => void vi.unstubAllEnvs());

  const { status, stdout } = await campus([...args, ...sweep(['--runs', '1'], []), '--json']);
  const { folders } = JSON.parse(stdout);
  const expected = Object.entries(CLASS).map(([name, [result, tool]]) => [
    `examples/class/${name}`,
    spawnSync(tool, ['--version']).status === 0 ? result : 'crashed',
  ]);
  expect([status, folders.map(({ folder, status }) => [folder, status])]).toEqual([1, expected]);
  expect(folders[1].problem).toContain('TypeError');
  expect(read('marks.csv').trimEnd().split('\n')).toHaveLength(1 + expected.length);
  expect(read('class.html')).toContain('<mark>');
  expect(Object.keys(CLASS).flatMap((name) => readdirSync(join(scratch, 'examples/class', name)))).toHaveLength(
    2 * expected.length,
  );
});
