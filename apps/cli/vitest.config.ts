import { VITEST_SETTINGS } from '@campus/testing';

export default {
  test: {
    ...VITEST_SETTINGS,
    setupFiles: 'test/setup.ts',
    env: { NO_COLOR: '1' },
    // A thread cannot change its folder.
    pool: 'forks',
    // Some tests wait for the real binary, so no core is kept spare.
    maxWorkers: '100%',
  },
};
