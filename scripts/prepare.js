// Builds the CLI when the repository is installed from git. In a clone, pnpm does the installing and this does nothing.
import { install, run } from './workspace.js';

if (!process.env.npm_execpath?.includes('pnpm')) {
  install();
  run(['turbo', 'run', 'build', '--filter=@campus/cli']);
}
