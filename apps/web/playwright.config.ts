import { defineConfig } from '@playwright/test';

// scripts/test.js finds the browser and serves the build.
export default defineConfig({
  testDir: 'test',
  reporter: 'list',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.APP_URL,
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
  },
});
