// `npm run test:full`. No one way to set a variable works in the shell of every system.
import { install, run } from './workspace.js';

process.env.FULL_TESTS = '1';
install();
run(['turbo', 'run', 'test', '--concurrency=2', '--continue']);
for (const browser of ['chromium', 'firefox']) run(['npm', 'run', `test:${browser}`]);
