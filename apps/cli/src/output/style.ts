import picocolors from 'picocolors';

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const isForced = Boolean(FORCE_COLOR) && FORCE_COLOR !== '0';

/** Colours for stdout. The library's own guess would colour a pipe in CI and on Windows. */
export const style = picocolors.createColors(
  !NO_COLOR && (isForced || (process.stdout.isTTY === true && TERM !== 'dumb')),
);
