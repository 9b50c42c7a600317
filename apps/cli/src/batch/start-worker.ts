import { Worker } from 'node:worker_threads';
import { messageOf } from '../failure';
import type { SharedQueue } from './chunk-queue';
import type { Delivery, TaskName, Work } from './tasks';

export interface Shift<Name extends TaskName> {
  readonly work: Work<Name>;
  readonly shared: SharedQueue;
}

/** A worker that ends early, in whatever way, has taken games with it, so that is a failure. */
export function startWorker<Name extends TaskName>(
  shift: Shift<Name>,
  receive: (delivery: Delivery<Name>) => void,
  fail: (error: Error) => void,
): Worker {
  let isFinished = false;
  const die = (cause: string): void => fail(new Error(`A worker thread died before it delivered its games: ${cause}`));
  return new Worker(new URL('worker.js', import.meta.url), { workerData: shift })
    .on('message', (delivery: Delivery<Name> | null) => (delivery ? receive(delivery) : (isFinished = true)))
    .on('error', (error: unknown) => die(messageOf(error)))
    .on('exit', (code) => isFinished || die(`it ended with exit code ${code}.`));
}
