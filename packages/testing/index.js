export { ATTIC, FAIR, oneMoveLevel, ONLY_MOVE } from './levels.js';

/** Whether this is `npm run test:full`. */
export const IS_FULL = Boolean(process.env.FULL_TESTS);

/** How much of a sweep to run, such as a number of random cases: a sample, or under `npm run test:full` the whole. */
export const sweep = (sample, whole) => (IS_FULL ? whole : sample);

/** Of a list of like cases, the last is the sample. */
export const lastOrAll = (cases) => sweep(cases.slice(-1), cases);

/** The options of a unit test that takes seconds. `.ci/run` and `npm run test:full` run it, and a plain `npm test` does not. */
export const LONG = { skip: !IS_FULL && !process.env.LONG_TESTS };

export const VITEST_SETTINGS = {
  // It only ends a hang, on a machine of any speed.
  testTimeout: 300_000,
  // A package's files share one thread, so its code is loaded and warmed up only once.
  pool: 'threads',
  isolate: false,
};
