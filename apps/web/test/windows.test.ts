import { IS_FULL } from '@campus/testing';
import { expectAccessible, test } from './app';
import { expectFit } from './audit';
import { SCREENS } from './screens';

/** With this set to a folder, a picture of each screen is saved there, in more windows. */
const { SCREENSHOTS } = process.env;

/** The tightest of each layout. */
const WINDOWS = ['320 × 568', '640 × 280', '700 × 580', '1100 × 560'];
const USUAL_WINDOWS = ['900 × 520', '1366 × 650', '1920 × 1080'];

/** The narrowest and the widest show all that there is between them. */
const AUDITED = [WINDOWS[0], WINDOWS.at(-1)];

/** The busiest screens, in the windows where they have least room. */
const SAMPLE = {
  'home with games under way': ['320 × 568'],
  'the last stage': ['320 × 568', '700 × 580'],
  'the map before the last boss': ['320 × 568'],
  'the last level': ['640 × 280'],
  'six players in a war': ['320 × 568'],
};

const inEvery = (sizes) => Object.keys(SCREENS).map((name) => [name, sizes]);
const plan = SCREENSHOTS
  ? inEvery([...WINDOWS, ...USUAL_WINDOWS])
  : IS_FULL
    ? inEvery(WINDOWS)
    : Object.entries(SAMPLE);

for (const [name, sizes] of plan) {
  test(`${name}: it fits the window, and axe finds nothing`, async ({ page }) => {
    await SCREENS[name](page);
    for (const size of sizes) {
      const [width, height] = size.split('×').map(Number);
      await page.setViewportSize({ width, height });
      await expectFit(page, size);
      if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${name} ${width}.png` });
      if (size === sizes[0] || AUDITED.includes(size)) await expectAccessible(page);
    }
  });
}
