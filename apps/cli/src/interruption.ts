// Ctrl-C, a scheduler's SIGTERM or a closed terminal ends a batch in good order, with what it has so far.
import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** How long a reader may keep an interrupted run waiting. */
const STALL_TIMEOUT_MS = 2000;
/** How long npm may take to pass on its copy of a signal. */
const SECOND_SIGNAL_MS = 100;

/** Its reason is the signal. */
const interruption = new AbortController();
let hasStalled = false;

/** Calls `stop` on a signal, or at once if one has come already. The listeners stay, since npm passes on a second. */
export function onInterruption(stop: () => void): void {
  for (const signal of SIGNALS) {
    process.removeAllListeners(signal).on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      // Node crashes as it exits if it cannot restore a terminal's modes, but leaves a closed descriptor alone.
      if (signal === 'SIGHUP' && !interruption.signal.aborted) process.once('exit', closeStandardStreams);
      interruption.abort(signal);
      stop();
    });
  }
  if (interruption.signal.aborted) stop();
}

function closeStandardStreams(): void {
  for (const descriptor of [0, 1, 2]) closeSync(descriptor);
}

function stopListening(): void {
  for (const signal of SIGNALS) process.removeAllListeners(signal);
}

/** Lets the next signal end the process outright, before a write that would block every listener. */
export async function releaseSignals(): Promise<void> {
  // One may be on its way already.
  await setImmediate();
  if (interruption.signal.aborted) await sleep(SECOND_SIGNAL_MS);
  stopListening();
}

/** Waits for a write to a pipe for as long as it takes, but only briefly once the run is interrupted. */
export function unlessStalled(write: Promise<void>): Promise<void> {
  const { signal } = interruption;
  return new Promise((resolve, reject) => {
    let timer: NodeJS.Timeout | undefined;
    function startTimer(): void {
      timer = setTimeout(() => {
        hasStalled = true;
        reject(new Error('its reader has stalled'));
      }, STALL_TIMEOUT_MS);
    }
    if (signal.aborted) startTimer();
    else signal.addEventListener('abort', startTimer);
    void write.then(resolve, reject).finally(() => {
      signal.removeEventListener('abort', startTimer);
      clearTimeout(timer);
    });
  });
}

/** A write that was given up would keep the process alive. */
export function exitIfStalled(): void {
  if (!hasStalled) return;
  stopListening();
  // Even `exit` waits for a thread that is stuck in a named pipe.
  if (process.getActiveResourcesInfo().includes('FSReqPromise')) {
    process.kill(process.pid, interruption.signal.reason as string);
  }
  process.exit();
}
