import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { preview } from 'vite';

const onPath = (...names) =>
  names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

/** Each browser's variable, and where else it may be. */
export const BROWSERS = {
  chromium: {
    title: 'Chromium or Chrome',
    variable: 'CHROMIUM_PATH',
    places: () => [
      // With no window to open for each test, it runs them in about half the time.
      ...onPath('chromium-headless-shell'),
      ...onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'),
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      chromium.executablePath(),
    ],
  },
  firefox: {
    title: 'Firefox',
    variable: 'FIREFOX_PATH',
    places: () => [
      ...onPath('firefox-esr', 'firefox', 'firefox.exe'),
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
  },
};

/** Undefined if this machine has none. */
export const findBrowser = (name) => process.env[BROWSERS[name].variable] || BROWSERS[name].places().find(existsSync);

/** Stands for whatever else is hosted in the app's folder, such as the API reference. */
const otherPages = {
  name: 'other-pages',
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      if (!/\/(blank\.html|reference\/)$/.test(request.url)) return next();
      response.setHeader('Content-Type', 'text/html');
      response.end('<!doctype html><title>Another page</title><link rel="icon" href="data:,">');
    });
  },
};

/** Hosts the repository's examples beside the app, and the view's `standalone.js` in any folder. */
const examples = {
  name: 'examples',
  configurePreviewServer({ middlewares }) {
    const TYPES = { html: 'text/html', js: 'text/javascript', json: 'application/json', svg: 'image/svg+xml' };
    middlewares.use((request, response, next) => {
      const path = request.url.endsWith('/standalone.js')
        ? 'packages/match3-view/dist/standalone.js'
        : /examples\/[\w/-]+\.\w+$/.exec(request.url)?.[0];
      const file = path && new URL(`../../../${path}`, import.meta.url);
      if (!file || !existsSync(file)) return next();
      response.setHeader('Content-Type', TYPES[path.split('.').at(-1)]);
      response.end(readFileSync(file));
    });
  },
};

/** As a good host does, which spares each reload its requests. Over loopback, compressing would only cost time. */
const cachedAssets = {
  name: 'cached-assets',
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      delete request.headers['accept-encoding'];
      if (request.url.includes('/assets/')) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
      next();
    });
  },
};

/** Serves the production build on a free port, and from a sub-path, since it must work from any. */
export async function serveBuild() {
  const server = await preview({
    base: '/any/sub-path/',
    configFile: false,
    appType: 'mpa',
    plugins: [otherPages, examples, cachedAssets],
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
