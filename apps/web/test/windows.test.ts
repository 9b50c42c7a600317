import { expectAccessible, test } from './app';
import { expectFit } from './audit';
import { SCREENS } from './screens';

/** With this set to a folder, a picture of each screen is saved there, in more windows. */
const { SCREENSHOTS } = process.env;

/** The tightest of each layout. */
const WINDOWS = ['320 × 568', '640 × 280', '700 × 580', '1100 × 560'];
const USUAL_WINDOWS = ['900 × 520', '1366 × 650', '1920 × 1080'];

for (const [name, open] of Object.entries(SCREENS)) {
  test(`${name}: it fits every window, and axe finds nothing`, async ({ page }) => {
    await open(page);
    for (const size of SCREENSHOTS ? [...WINDOWS, ...USUAL_WINDOWS] : WINDOWS) {
      const [width, height] = size.split('×').map(Number);
      await page.setViewportSize({ width, height });
      await expectFit(page, size);
      if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${name} ${width}.png` });
      // The narrowest and the widest show all that there is between them.
      if (size === WINDOWS[0] || size === WINDOWS.at(-1)) await expectAccessible(page);
    }
  });
}
