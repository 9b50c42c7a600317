// Builds the CLI when the repository is installed from git. In a clone, pnpm does the installing and this does nothing.
import { basename } from 'node:path';
import { install, run } from './workspace.js';

if (!basename(process.env.npm_execpath || '').startsWith('pnpm')) {
  install();
  run(['turbo', 'run', 'build', '--filter=@campus/cli']);
}
