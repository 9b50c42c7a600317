import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: 'test/setup.ts',
    env: { NO_COLOR: '1' },
    // Loading the program, and warming it up, costs more than most files' tests.
    isolate: false,
    // Some tests wait for the real binary, on machines of any speed, so no core is kept spare.
    testTimeout: 120_000,
    maxWorkers: '100%',
  },
});
