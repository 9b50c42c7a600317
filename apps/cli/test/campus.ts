// Runs commands in the test's own process. What needs a process of its own is in binary.ts.
import { Readable } from 'node:stream';
import { expect, vi } from 'vitest';
import { run } from '../src/program';
import { scratch } from './scratch';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export const argumentsOf = (command) => (Array.isArray(command) ? command : command.split(' ').filter(Boolean));

async function runAlone(command, { input = '', cwd = scratch } = {}) {
  const output = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    ...Object.keys(output).map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text, done) => {
        output[name] += text;
        done?.();
        return true;
      }),
    ),
  ];
  const home = process.cwd();
  process.chdir(cwd);
  try {
    await run(argumentsOf(command));
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
    for (const signal of SIGNALS) process.removeAllListeners(signal);
  }
}

let last = Promise.resolve();

/** Runs a command to its end. Commands share the process's streams, so they take turns. */
export function campus(command, options) {
  const result = last.then(() => runAlone(command, options));
  last = result.catch(() => undefined);
  return result;
}

export const stdoutOf = async (command, options) => (await campus(command, options)).stdout;

export async function json(command, options) {
  const { status, stdout, stderr } = await campus([...argumentsOf(command), '--json'], options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

export async function expectRefusal(command, cause, options) {
  const { status, stdout, stderr } = await campus(command, options);
  expect(stderr).toContain(cause);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
}
