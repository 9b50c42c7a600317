// `npm run campus`: installs and builds what is missing, then becomes the CLI, so that signals and pipes reach it.
import { existsSync } from 'node:fs';
import { install, run } from './workspace.js';

const cli = new URL('../apps/cli/dist/main.js', import.meta.url);

install();
if (!existsSync(cli)) console.error('Building campus...');
run(['turbo', 'run', 'build', '--filter=@campus/cli'], ['ignore', 'pipe', 'pipe']);

// npm starts scripts in the repository's root, but paths on the command line are the user's.
process.chdir(process.env.INIT_CWD || '.');
import(cli.href);
