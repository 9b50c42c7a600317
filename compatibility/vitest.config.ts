import { VITEST_SETTINGS } from '@campus/testing';

export default { test: VITEST_SETTINGS };
