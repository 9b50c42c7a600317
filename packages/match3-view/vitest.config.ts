import { VITEST_SETTINGS } from '@campus/testing';

// What needs a browser is tested with the web app, in its `test/view`.
export default { test: { ...VITEST_SETTINGS, environment: 'jsdom' } };
