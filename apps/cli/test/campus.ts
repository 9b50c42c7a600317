import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished, vi } from 'vitest';

const binary = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const env = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined };
const argumentsOf = (command) => (Array.isArray(command) ? command : command.split(' ').filter(Boolean));

export const examples = fileURLToPath(new URL('../../../examples', import.meta.url));

/** The folder in which the binary runs. */
export const scratch = mkdtempSync(join(tmpdir(), 'campus-'));
afterAll(() => rmSync(scratch, { recursive: true }));

export const read = (name) => readFileSync(join(scratch, name), 'utf8');

export const filesLike = (part) =>
  readdirSync(scratch)
    .filter((name) => name.includes(part))
    .sort();

export function save(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return name;
}

/** Runs the real binary to its end. */
export function campus(command, options = {}) {
  return spawnSync(process.execPath, [binary, ...argumentsOf(command)], {
    cwd: scratch,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
    env: { ...env, ...options.env },
  });
}

export function json(command, options) {
  const { status, stdout, stderr } = campus([...argumentsOf(command), '--json'], options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

export function expectRefusal(command, cause, options) {
  const { status, stdout, stderr } = campus(command, options);
  expect(stderr).toContain(cause);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
}

/** Runs the real binary under a limit of the shell's, such as `-f 8`. `command` may end in a redirection. */
export function underLimit(limit, command) {
  const script = `ulimit ${limit}; exec "$0" "$1" ${command}`;
  return spawnSync('bash', ['-c', script, process.execPath, binary], { cwd: scratch, encoding: 'utf8', env });
}

/** Options for Node that run some CommonJS first, in every thread. */
export const preloading = (name, code) => ['--require', join(scratch, save(`${name}.cjs`, code))];

/** Starts the real binary, with options for Node itself. `ended` resolves to what it printed. */
export function start(command, nodeOptions = []) {
  const child = spawn(process.execPath, [...nodeOptions, binary, ...argumentsOf(command)], { cwd: scratch, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

export const until = (check) => vi.waitFor(check, { timeout: 60_000 });

/** Makes the binary take stderr for a terminal. */
export const AS_TERMINAL = ['--import', 'data:text/javascript,process.stderr.isTTY=true;process.env.TERM="xterm"'];

/** Starts a batch, and waits until its progress bar shows that games are being played. */
export async function underWay(command) {
  const run = start(command, AS_TERMINAL);
  await until(() => expect(run.output.stderr).toContain('left'));
  return run;
}
