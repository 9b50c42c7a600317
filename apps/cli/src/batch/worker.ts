// Plays chunks of the batches that it is sent, posts each result, and waits for more.
import { parentPort, workerData } from 'node:worker_threads';
import { ChunkQueue, type QueuedBatch, type SharedQueue } from './chunk-queue';

const queue = new ChunkQueue(workerData as SharedQueue);
parentPort!.on('message', (batches: readonly QueuedBatch[]) => {
  queue.addBatches(batches);
  for (let played = queue.playNext(); played; played = queue.playNext()) {
    parentPort!.postMessage(played);
    queue.waitForRoom();
  }
});
