// Lets every npm script work on a fresh clone that has nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : null);

/** Runs a tool of the workspace from its root, and ends this process if the tool fails. */
export function run([command, ...args], stdio = 'inherit') {
  const result = spawnSync(command, args, {
    cwd: root,
    stdio,
    shell: process.platform === 'win32',
    env: {
      ...process.env,
      // Turbo looks for pnpm on the PATH.
      PATH: join(root, 'node_modules', '.bin') + delimiter + process.env.PATH,
      TURBO_TELEMETRY_DISABLED: '1',
    },
  });
  if (result.status === 0) return;
  process.stderr.write(result.error ? `Cannot run ${command}: ${result.error.message}\n` : '');
  process.stderr.write(`${result.stdout ?? ''}${result.stderr ?? ''}`);
  process.exit(result.status ?? 1);
}

/** Installs the dependencies unless they match the lockfile. Stdin and stdout are left to the caller's own work. */
export function install() {
  if (read('node_modules/.pnpm/lock.yaml') === read('pnpm-lock.yaml')) return;
  const { packageManager } = JSON.parse(read('package.json'));
  const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  console.error('Installing the dependencies...');
  run(['npx', '--yes', packageManager, 'install', ...flags], ['ignore', 'pipe', 'pipe']);
}
