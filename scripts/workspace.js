// Lets every npm script work on a fresh clone that has nothing but Node and npm.
import './node-range.js';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : null);

// Turbo looks for pnpm on the PATH.
process.env.PATH = join(root, 'node_modules', '.bin') + delimiter + process.env.PATH;
process.env.TURBO_TELEMETRY_DISABLED = '1';

function exitOnFailure(command, result) {
  if (result.status === 0) return;
  process.stderr.write(result.error ? `Cannot run ${command}: ${result.error.message}\n` : '');
  process.stderr.write(`${result.stdout || ''}${result.stderr || ''}`);
  process.exit(result.status || 1);
}

/** Runs an installed tool from the workspace's root, and ends this process if the tool fails. */
export function run([command, ...args], stdio = 'inherit') {
  // On Windows a tool is a batch file, whose arguments cross-spawn quotes. It is not there before `install`.
  const spawn = createRequire(import.meta.url)('cross-spawn');
  exitOnFailure(command, spawn.sync(command, args, { cwd: root, stdio }));
}

/** Installs the dependencies unless they match the lockfile. Stdin and stdout are left to the caller's own work. */
export function install() {
  if (read('node_modules/.pnpm/lock.yaml') === read('pnpm-lock.yaml')) return;
  const { packageManager } = JSON.parse(read('package.json'));
  const flags = '--frozen-lockfile --prod=false --config.confirmModulesPurge=false';
  console.error('Installing the dependencies...');
  // No path goes through this shell.
  const options = { cwd: root, shell: true, stdio: ['ignore', 'pipe', 'pipe'] };
  exitOnFailure('npx', spawnSync(`npx --yes ${packageManager} install ${flags}`, options));
}
