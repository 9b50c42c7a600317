import { IS_FULL } from '@campus/testing';
import { defineConfig } from '@playwright/test';

// scripts/test.js finds the browser and serves the build.
const executablePath = process.env.BROWSER_PATH;

/** The first three are web pages, which each test's window would load. The others are Playwright's, whose list this replaces. */
const UNWANTED = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI',
  'AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,DialMediaRouteProvider,HttpsUpgrades',
  'MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate',
];

/** The tests read the layout and never a pixel. With no memory for tiles Chromium paints none, which saves a fifth of the time. */
const UNPAINTED = IS_FULL || process.env.SCREENSHOTS ? [] : ['--force-gpu-mem-available-mb=1'];

export default defineConfig({
  testDir: 'test',
  reporter: 'list',
  fullyParallel: true,
  // A test waits for part of its time, so three keep two cores busy.
  workers: 3,
  // These only end a hang. A busy machine can be three times slower, and that is no failure.
  timeout: 300_000,
  expect: { timeout: 120_000 },
  use: {
    baseURL: process.env.APP_URL,
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  },
  projects: [
    {
      name: 'chromium',
      use: { launchOptions: { executablePath, args: [`--disable-features=${UNWANTED}`, ...UNPAINTED] } },
    },
    {
      name: 'firefox',
      grepInvert: /@chromium/,
      use: {
        browserName: 'firefox',
        // A stock Firefox, over WebDriver BiDi. Playwright 1.66 cannot drive it, so we stay on 1.64.
        channel: 'moz-firefox',
        launchOptions: {
          executablePath,
          firefoxUserPrefs: {
            'app.update.enabled': false,
            'datareporting.policy.dataSubmissionEnabled': false,
            'toolkit.telemetry.enabled': false,
            'network.captive-portal-service.enabled': false,
            'network.connectivity-service.enabled': false,
          },
        },
      },
    },
  ],
});
