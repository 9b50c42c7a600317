// Ctrl-C, or the SIGTERM of `timeout` or a scheduler, ends a batch in good order, with what it has so far.
import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

let isInterrupted = false;

/** Calls `stop` on a signal, or at once if one has come already. The listeners stay, since npm passes on a second. */
export function onInterruption(stop: () => void): void {
  for (const signal of SIGNALS) {
    process.removeAllListeners(signal).on(signal, () => {
      isInterrupted = true;
      process.exitCode = 128 + constants.signals[signal];
      stop();
    });
  }
  if (isInterrupted) stop();
}
