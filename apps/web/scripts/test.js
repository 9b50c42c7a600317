// Usage: node scripts/test.js chromium|firefox [PLAYWRIGHT ARGUMENT...]
// Runs the browser tests on the production build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { BROWSERS, findBrowser, serveBuild } from './browser.js';

const [name, ...args] = process.argv.slice(2);
const BROWSER_PATH = findBrowser(name);
if (!BROWSER_PATH) {
  const { title, variable } = BROWSERS[name];
  const verdict = process.env.CI ? 'In CI that is a failure.' : 'The browser tests are skipped.';
  console.error(`No ${title} was found: install one, or set ${variable}. ${verdict}`);
  process.exit(process.env.CI ? 1 : 0);
}

const server = await serveBuild();
const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const env = { ...process.env, BROWSER_PATH, APP_URL: server.url };
const [status] = await once(
  spawn(process.execPath, [playwright, 'test', `--project=${name}`, ...args], { env, stdio: 'inherit' }),
  'exit',
);
await server.close();
process.exit(status ?? 1);
