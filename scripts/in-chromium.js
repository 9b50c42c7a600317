import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
// eslint-disable-next-line no-restricted-imports -- The app exports nothing, and all tests must find one browser.
import { BROWSERS, findBrowser } from '../apps/web/scripts/browser.js';
import { root } from './workspace.js';

// The web app pins these tools.
export const fromWeb = createRequire(join(root, 'apps', 'web', 'package.json'));
const { preview } = await import(pathToFileURL(fromWeb.resolve('vite')));
const { chromium, expect: expectSoon } = fromWeb('@playwright/test');
export const expect = expectSoon.configure({ timeout: 120_000 });

/** Serves a folder's files as they are, and gives `use` a page and their address. An error in the page fails it. */
export async function inChromium(folder, use) {
  const executablePath = findBrowser('chromium');
  if (!executablePath) {
    const missing = `No ${BROWSERS.chromium.title} was found: install one, or set ${BROWSERS.chromium.variable}.`;
    if (process.env.CI) throw new Error(`${missing} In CI that is a failure.`);
    return console.error(`${missing} Playing in it is skipped.`);
  }
  const server = await preview({
    root: dirname(folder),
    build: { outDir: basename(folder) },
    configFile: false,
    preview: { host: '127.0.0.1', port: 0 },
  });
  const errors = [];
  let browser;
  try {
    // PixiJS then draws on a 2D canvas, many times faster than with WebGL on a machine without a GPU.
    browser = await chromium.launch({ executablePath, args: ['--disable-3d-apis'] });
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(page, server.resolvedUrls.local[0]);
  } catch (error) {
    errors.push(error.message);
  } finally {
    await browser?.close();
    await server.close();
  }
  if (errors.length > 0) throw new Error(errors.join('\n'));
}
