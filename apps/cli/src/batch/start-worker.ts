import { Worker } from 'node:worker_threads';
import { messageOf } from '../failure';
import type { PlayedChunk, SharedQueue } from './chunk-queue';

/** A worker serves until it is terminated. One that ends before, in whatever way, may have taken games with it. */
export function startWorker(
  shared: SharedQueue,
  receive: (played: PlayedChunk) => void,
  fail: (error: Error) => void,
): Worker {
  const die = (cause: string): void => fail(new Error(`A worker thread died before it delivered its games: ${cause}`));
  return new Worker(new URL('worker.js', import.meta.url), { workerData: shared })
    .on('message', receive)
    .on('error', (error: unknown) => die(messageOf(error)))
    .on('exit', (code) => die(`it ended with exit code ${code}.`));
}
