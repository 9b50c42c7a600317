/** A long sweep keeps a sample, and runs whole in `npm run test:full`. */
export const sampleOr = (sample, whole) => (process.env.FULL_TESTS ? whole : sample);
