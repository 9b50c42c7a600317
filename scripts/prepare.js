// Builds the CLI when the repository is installed from git. In a clone, pnpm does the installing and this does nothing.
import { basename } from 'node:path';
import { install, run } from './workspace.js';

if (!basename(process.env.npm_execpath || '').startsWith('pnpm')) {
  install();
  // The CLI bundles the libraries from their source, so of their slow builds it needs only the kernel.
  run(['pnpm', '-C', 'packages/war-engine', 'exec', 'node', 'scripts/build-kernel.js']);
  run(['pnpm', '-C', 'apps/cli', 'build']);
}
