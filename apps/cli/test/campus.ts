import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';

const binary = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const env = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined };
const argumentsOf = (command) => (Array.isArray(command) ? command : command.split(' ').filter(Boolean));

export const examples = fileURLToPath(new URL('../../../examples', import.meta.url));

/** The folder in which the binary runs. */
export const scratch = mkdtempSync(join(tmpdir(), 'campus-'));
afterAll(() => rmSync(scratch, { recursive: true }));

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

/** Starts the real binary, with options for Node itself. `ended` resolves to what it printed. */
export function start(command, nodeOptions = []) {
  const child = spawn(process.execPath, [...nodeOptions, binary, ...argumentsOf(command)], { cwd: scratch, env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

/** Makes the binary take stderr for a terminal. */
export const AS_TERMINAL = ['--import', 'data:text/javascript,process.stderr.isTTY=true;process.env.TERM="xterm"'];
