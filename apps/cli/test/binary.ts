// Runs the built binary, for what only a process has: signals, pipes, locks, limits and threads.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { argumentsOf } from './campus';
import { save, scratch } from './scratch';

const path = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const env = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined };

/** Runs it to its end. */
export function binary(command, options = {}) {
  return spawnSync(process.execPath, [path, ...argumentsOf(command)], {
    cwd: scratch,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
    env: { ...env, ...options.env },
  });
}

/** Runs it under a limit of the shell's, such as `-f 8`. `command` may end in a redirection. */
export function underLimit(limit, command) {
  const script = `ulimit ${limit}; exec "$0" "$1" ${command}`;
  return spawnSync('bash', ['-c', script, process.execPath, path], { cwd: scratch, encoding: 'utf8', env });
}

/** Options for Node that run some CommonJS first, in every thread. */
export const preloading = (name, code) => ['--require', join(scratch, save(`${name}.cjs`, code))];

/** Makes its time pass ten times as fast, so that no test sits out its patience. */
export const hurried = () =>
  preloading(
    'hurried',
    `for (const clock of [performance, Date]) {
       const now = clock.now.bind(clock);
       clock.now = () => 10 * now();
     }
     const wait = setTimeout;
     globalThis.setTimeout = (wake, ms, ...more) => wait(wake, ms / 10, ...more);`,
  );

/** Starts it, with options for Node itself. `ended` resolves to what it printed. */
export function start(command, nodeOptions = []) {
  const child = spawn(process.execPath, [...nodeOptions, path, ...argumentsOf(command)], { cwd: scratch, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** Makes it take stderr for a terminal. */
export const AS_TERMINAL = ['--import', 'data:text/javascript,process.stderr.isTTY=true;process.env.TERM="xterm"'];

/** Starts a batch, and waits until its progress bar shows that games are being played. */
export async function underWay(command, nodeOptions = hurried()) {
  const run = start(command, [...AS_TERMINAL, ...nodeOptions]);
  await until(() => expect(run.output.stderr).toContain('left'));
  return run;
}
