import AxeBuilder from '@axe-core/playwright';
import { IS_FULL } from '@campus/testing';
import { test as base, expect } from '@playwright/test';
import { seeIntoShadows } from '../scripts/shadows';
import { settle } from './audit';

/** Firefox logs it as an error when a reload aborts the download of a font. */
const ABORTED_FONT = /^download failed \(font-family.*status=2152398850 /;

/** Runs in each page. Animations end at once, and the waits of play shrink. A notice's two seconds stay. */
function hurry() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`*, ::before, ::after, ::backdrop {
    transition: none !important;
    animation-duration: 0s !important;
    animation-delay: 0s !important;
    animation-iteration-count: 1 !important;
  }`);
  document.adoptedStyleSheets.push(sheet);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    root.adoptedStyleSheets.push(sheet);
    return root;
  };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, timing) {
    return animate.call(this, keyframes, { ...timing, duration: 0, delay: 0 });
  };
  const wait = setTimeout;
  window.setTimeout = (wake, delay = 0, ...rest) => wait(wake, delay < 2000 ? delay / 25 : delay, ...rest);
}

/** For `test.use`, where a test looks at something while it moves. `npm run test:full` runs every test so. */
export const REAL_PACE = { isHurried: false };

/** Every test also fails on a console error, or on a request to another host, in any of its tabs. */
export const test = base.extend({
  isHurried: [!IS_FULL, { option: true }],
  context: async ({ context, baseURL, isHurried }, use) => {
    await context.addInitScript(seeIntoShadows);
    if (isHurried) await context.addInitScript(hurry);
    const faults = [];
    context.on('page', (page) => {
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      page.on(
        'request',
        (request) => /^http/.test(request.url()) && !request.url().startsWith(baseURL) && faults.push(request.url()),
      );
    });
    await use(context);
    expect(faults.filter((fault) => !ABORTED_FONT.test(fault))).toEqual([]);
  },
});

/** For what Playwright cannot do in a stock Firefox: touch, DevTools and the emulation of media. */
export const CHROMIUM_ONLY = { tag: '@chromium' };

/** For a long way through what shorter tests cover in parts. Only `npm test` leaves it out. */
export const LONG = { tag: '@long' };

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });

/** Back or Forward within the app. Playwright's own can wait for ever on a stock Firefox. */
export const travel = (page, way) =>
  page.evaluate(
    (method) =>
      new Promise((arrive) => {
        addEventListener('popstate', () => setTimeout(arrive), { once: true });
        history[method]();
      }),
    way,
  );

export async function expectAccessible(page) {
  await settle(page);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([]);
}

/** Opens an address with some documents in local storage, each as an object or as its text. */
export async function openWith(page, hash, ...documents) {
  await page.goto('./blank.html');
  await page.evaluate(
    (texts) => texts.forEach((text) => localStorage.setItem(JSON.parse(text).format.name, text)),
    documents.map((each) => (typeof each === 'string' ? each : JSON.stringify(each))),
  );
  await page.goto(`./${hash}`);
}

export const documentOf = (name, fields, version = 1) => ({ format: { name, version }, ...fields });

export const stored = (page, name) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), name);

/** The name and text of the file that a control saves. A stock Firefox tells Playwright of no download. */
export async function fileSavedBy(page, control) {
  await page.evaluate(() => {
    window.savedFile = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        resolve({ name: this.download, text: await (await fetch(this.href)).text() });
      };
    });
  });
  await control.click();
  return page.evaluate(() => window.savedFile);
}

/** What a control puts on the clipboard, which the tests in parallel would otherwise share; null if nothing. */
export async function textCopiedBy(page, control) {
  await page.evaluate(() => {
    window.copied = null;
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await control.click();
  return page.evaluate(() => window.copied);
}
