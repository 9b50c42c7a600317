// Plays chunks of the batches that it is told of, posts each result, and waits to be told of more.
import { parentPort, workerData } from 'node:worker_threads';
import { ChunkQueue, type QueuedBatch, type SharedQueue } from './chunk-queue';

const queue = new ChunkQueue(workerData as SharedQueue);
parentPort!.on('message', (batches: readonly QueuedBatch[]) => {
  queue.learn(batches);
  for (let played = queue.playNext(); played; played = queue.playNext()) {
    parentPort!.postMessage(played);
    queue.waitForRoom();
  }
});
