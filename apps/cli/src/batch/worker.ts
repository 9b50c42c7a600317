// Plays chunks until none is left, and posts each result. A last null says that none is missing.
import { parentPort, workerData } from 'node:worker_threads';
import { ChunkQueue } from './chunk-queue';
import type { Shift } from './start-worker';
import type { TaskName } from './tasks';

const { work, shared } = workerData as Shift<TaskName>;
const queue = new ChunkQueue(shared);
for (let delivery = queue.playNext(work); delivery; delivery = queue.playNext(work)) {
  parentPort!.postMessage(delivery);
  queue.waitForRoom();
}
parentPort!.postMessage(null);
