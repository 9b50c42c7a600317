// Runs the browser tests on the production build. Arguments go to Playwright.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { findChromium, serveBuild } from './browser.js';

const CHROMIUM_PATH = findChromium();
if (!CHROMIUM_PATH) {
  const verdict = process.env.CI ? 'In CI that is a failure.' : 'The browser tests are skipped.';
  console.error(`No Chromium or Chrome was found: install one, or set CHROMIUM_PATH. ${verdict}`);
  process.exit(process.env.CI ? 1 : 0);
}

const server = await serveBuild();
const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const env = { ...process.env, CHROMIUM_PATH, APP_URL: server.url };
const [status] = await once(
  spawn(process.execPath, [playwright, 'test', ...process.argv.slice(2)], { env, stdio: 'inherit' }),
  'exit',
);
await server.close();
process.exit(status ?? 1);
