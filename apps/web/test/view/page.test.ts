// The view in other people's pages.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { act, chooseAction } from '@campus/match3-engine';
import { oneMoveLevel, ONLY_MOVE } from '@campus/testing';
import { expect } from '@playwright/test';
import { button, CHROMIUM_ONLY, expectAccessible, LONG, REAL_PACE, test } from '../app';
import { settle } from '../audit';
import { expectDrawn } from '../drawn';
import { attemptOf, cellIn, openPage } from './pages';

const LEVEL = 'examples/view/level.json';
const level = (more = '', src = LEVEL) => `<match3-level src="${src}" seed="1" ${more}></match3-level>`;
const inPage = (html) => `<main><h1>A game</h1>${html}</main>`;
const addressOf = (bytes) => `data:application/json;base64,${Buffer.from(bytes).toString('base64')}`;
const WIN = addressOf(JSON.stringify(oneMoveLevel({ moves: 3, goals: [{ score: 30 }] })));

async function dragFrom(page, element, { from, to }) {
  await cellIn(element, from).hover();
  await page.mouse.down();
  await cellIn(element, to).hover();
}

test('standalone.js is under 90 kB, gzipped', () => {
  expect(gzipSync(readFileSync('../../packages/match3-view/dist/standalone.js')).length).toBeLessThan(90_000);
});

test('the example with a skin shows its own pictures, colours and words', async ({ page }) => {
  await page.goto('./examples/view/orchard/index.html');
  const game = page.locator('match3-level');
  await button(page, 'Marteau, encore 2').click();
  await page.getByRole('gridcell', { name: 'citrouille, encore 3 chocs, ligne 3, colonne 2' }).click();
  await expect(page.getByRole('status')).toHaveText('20 points.');
  await expectDrawn(game, await attemptOf(game), true);
  const pictures = await game.evaluate(async (element) => {
    const images = all('.board img', element);
    await Promise.all(images.map((image) => image.decode()));
    return [...new Set(images.map((image) => image.getAttribute('src').replace('.svg', '')))].sort().join(' ');
  });
  expect(pictures).toBe('apple berries grapes lemon pear pumpkin-2 pumpkin-3 straw-1 straw-2');
  await expect(page.locator('[part=title]')).toHaveCSS('color', 'rgb(168, 67, 10)');
});

test('by keyboard to the result and another try, with nothing for axe, and the end heard by the page', async ({
  page,
}) => {
  await openPage(page, inPage(level('', WIN)));
  await page.evaluate(() => {
    document.documentElement.lang = 'en';
    document.addEventListener('match3-end', ({ detail }) => (document.title = detail.attempt.status));
  });
  await page.getByRole('grid').waitFor();
  await expectAccessible(page);
  for (const key of ['Tab', 'Enter', 'ArrowRight']) await page.keyboard.press(key);
  await page.keyboard.down('Enter');
  await expect(button(page, 'Try again')).toBeFocused();
  // The key is still held.
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(page).toHaveTitle('won');
  await expect(page.getByRole('dialog', { name: 'Solved' })).toContainText('1,030 points');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  expect(await attemptOf(page.locator('match3-level'))).toMatchObject({ status: 'playing', index: 1 });
});

test("two share a page, and a result does not take the other's focus", LONG, async ({ page }) => {
  await openPage(page, level('style="height: 350px" speed="0.2"', WIN) + level('style="height: 350px"'));
  const [first, second] = await page.locator('match3-level').all();
  const before = await attemptOf(second);
  for (const place of [ONLY_MOVE.from, ONLY_MOVE.to]) await cellIn(first, place).click();
  await dragFrom(page, second, chooseAction(before));
  await page.mouse.up();
  await first.getByRole('dialog').waitFor();
  await expectDrawn(second, act(before, chooseAction(before)).attempt, true);
  await expect(second.locator('[role=gridcell]:focus')).toHaveCount(1);
});

test("the page's styles and its own keep apart", async ({ page }) => {
  await openPage(
    page,
    `${level('style="width: 700px; height: 500px"')}<p class="panel board root"><button class="primary">Mine</button></p>`,
  );
  await page.getByRole('grid').waitFor();
  const stylesOf = (selector) =>
    page.evaluate((wanted) => {
      const read = (element) => {
        const style = getComputedStyle(element);
        const { width, height } = element.getBoundingClientRect();
        const names = [
          'color',
          'font',
          'letterSpacing',
          'textTransform',
          'textAlign',
          'textShadow',
          'whiteSpace',
          'backgroundImage',
        ];
        return [width, height, ...names.map((name) => style[name])].join();
      };
      return all(wanted, document.body.firstChild).map(read);
    }, selector);
  await settle(page);
  const before = await stylesOf('.game, .game *, .board *');
  expect(
    await page.evaluate(() => [
      document.styleSheets.length,
      getComputedStyle(document.querySelector('button')).borderRadius,
    ]),
  ).toEqual([0, '0px']);
  await page.addStyleTag({
    content: `html { font-size: 40px; --cell: 3px; --text: red }
      body, div, p, button, img, svg, span, .board, [role] { padding: 9px; color: red !important; font: italic 30px/3 serif; letter-spacing: 4px; text-transform: uppercase; text-align: right; text-shadow: 0 0 2px red; white-space: pre }
      * { box-sizing: content-box; line-height: 4; text-indent: 9px }`,
  });
  await settle(page);
  expect(await stylesOf('.game, .game *, .board *')).toEqual(before);
});

test('it fits a box of any size, and a tiny board can be enlarged', async ({ page }) => {
  await openPage(page, level());
  await page.getByRole('grid').waitFor();
  const game = page.locator('match3-level');
  for (const size of [
    [1300, 300],
    [300, 700],
    [460, 300],
    [500, 200],
    [220, 220],
  ]) {
    await game.evaluate(
      ({ style }, [width, height]) => Object.assign(style, { width: `${width}px`, height: `${height}px` }),
      size,
    );
    await settle(page);
    const faults = await game.evaluate((element) => {
      const frame = element.getBoundingClientRect();
      const boxes = all('[role=grid], .scoreboard, .controls > button', element).map((each) =>
        each.getBoundingClientRect(),
      );
      const isOut = ({ left, right, top, bottom }) =>
        left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
      const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return boxes.filter((box) => box.height < 20 || isOut(box) || boxes.some((other) => meet(box, other))).length;
    });
    expect([size, faults]).toEqual([size, 0]);
  }
  await button(page, 'Enlarge the board').click();
  expect((await page.getByRole('gridcell').first().boundingBox()).width).toBe(34);
});

test('a file in UTF-16 is read, and properties that were set before the script count', async ({ page }) => {
  const text = `\uFEFF${JSON.stringify(oneMoveLevel({ name: 'Café', moves: 3, goals: [{ score: 30 }] }))}`;
  await page.goto('./blank.html');
  await page.evaluate(
    async (src) => {
      document.body.append(Object.assign(document.createElement('match3-level'), { src, words: { hint: 'Indice' } }));
      await import(new URL('standalone.js', location.href).href);
    },
    addressOf(Buffer.from(text, 'utf16le')),
  );
  await expect(page.getByRole('heading')).toHaveText('Café');
  await button(page, 'Indice').waitFor();
});

test('a drag follows a board that the page has turned and scaled', async ({ page }) => {
  await openPage(page, level('style="width: 600px; height: 600px; rotate: 90deg; scale: 0.8"'));
  const game = page.locator('match3-level');
  const first = await attemptOf(game);
  await dragFrom(page, game, chooseAction(first));
  await page.mouse.up();
  expect(await attemptOf(game)).toEqual(act(first, chooseAction(first)).attempt);
});

test("the focus goes to the page's own next button, and on to the level that it opens", async ({ page }) => {
  await openPage(
    page,
    level('', WIN).replace(
      '><',
      `><p slot="next"><button onclick="this.closest('match3-level').src = '${LEVEL}'">Next</button></p><`,
    ),
  );
  for (const place of [ONLY_MOVE.from, ONLY_MOVE.to]) await cellIn(page, place).click();
  await expect(button(page, 'Next')).toBeFocused();
  await expect(page.getByRole('dialog')).toHaveAccessibleDescription(/^1 of 3 stars 1,030 points/);
  await page.keyboard.press('Enter');
  await expect(page.locator('[role=gridcell]:focus')).toHaveAccessibleName(/gem, row 1, column 2$/);
});

test('a board alone is as high as its width asks for, within its parent and the window', async ({ page }) => {
  const boxes = ['width: 300px', 'width: 600px; height: 200px', 'width: 1200px'];
  await openPage(page, boxes.map((style) => `<div style="${style}"><match3-board></match3-board></div>`).join(''));
  await page.evaluate(() => {
    const state = view.startLevel(view.parseLevel({ colors: 'RGB', endless: true, tiles: Array(5).fill('?????') }), {
      seed: 1,
    });
    for (const board of all('match3-board')) board.state = state;
  });
  await settle(page);
  const heightsOf = (selector) => page.evaluate((wanted) => all(wanted).map((each) => each.offsetHeight), selector);
  expect([await heightsOf('match3-board'), await heightsOf('[role=grid]')]).toEqual([
    [300, 200, 768],
    [275, 185, 600],
  ]);
});

test.describe('at the real pace', () => {
  test.use(REAL_PACE);

  test('a drag that began during a move is not played after it', async ({ page }) => {
    await openPage(page, level());
    const game = page.locator('match3-level');
    const first = await attemptOf(game);
    const { attempt } = act(first, chooseAction(first));
    await dragFrom(page, game, chooseAction(first));
    await page.mouse.up();
    await game.evaluate((element) => void (element.speed = 0.001));
    await dragFrom(page, game, chooseAction(attempt));
    await game.evaluate((element) => void (element.speed = 1));
    await button(page, 'Skip').dispatchEvent('click');
    await expectDrawn(game, attempt, true);
    await page.mouse.up();
    expect(await attemptOf(game)).toEqual(attempt);
  });

  test(
    'one that is removed in the middle of a drag leaves no listener, and can be collected',
    CHROMIUM_ONLY,
    async ({ page }) => {
      await openPage(page, '');
      const devtools = await page.context().newCDPSession(page);
      const listeners = async () => {
        const found = [];
        for (const expression of ['window', 'document']) {
          const { result } = await devtools.send('Runtime.evaluate', { expression });
          found.push(
            ...(await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners,
          );
        }
        return found.map(({ type }) => type).sort();
      };
      // Playwright adds listeners of its own at its first wait.
      await page.waitForFunction(() => window.view);
      const before = await listeners();
      await page.evaluate(
        (html) => void (document.body.innerHTML = html),
        level('', 'examples/mechanics/25-time-limit.json'),
      );
      await page.waitForFunction(() => all('[role=gridcell]')[0]?.offsetWidth > 0);
      const { x, y } = await page.evaluate(() => all('[role=gridcell]')[0].getBoundingClientRect().toJSON());
      await page.mouse.move(x + 9, y + 9);
      await page.mouse.down();
      expect(await listeners()).toEqual(
        [...before, 'pagehide', 'pageshow', 'pointercancel', 'pointermove', 'pointerup', 'visibilitychange'].sort(),
      );
      await page.evaluate(() => {
        window.gone = new WeakRef(document.body.firstChild);
        document.body.replaceChildren();
      });
      expect(await listeners()).toEqual(before);
      await page.mouse.up();
      await page.mouse.click(5, 5);
      await expect
        .poll(() => page.requestGC().then(() => page.evaluate(() => window.gone.deref() === undefined)))
        .toBe(true);
    },
  );
});
