/** A long sweep keeps a sample, and runs whole in `npm run test:full`. */
export const sampleOr = (sample, whole) => (process.env.FULL_TESTS ? whole : sample);

/** Of cases that differ little and each cost a process, the sample is the last. */
export const lastOrAll = (cases) => sampleOr(cases.slice(-1), cases);
