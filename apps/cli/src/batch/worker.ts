import type { MessagePort } from 'node:worker_threads';
import { ChunkQueue, type SharedQueue } from './chunk-queue';
import type { TaskName, Work } from './tasks';

export interface Shift {
  readonly work: Work<TaskName>;
  readonly shared: SharedQueue;
  readonly port: MessagePort;
}

/** Plays chunks until none is left, and posts each result. */
export default function playShift({ work, shared, port }: Shift): void {
  const queue = new ChunkQueue(shared);
  for (let delivery = queue.playNext(work); delivery; delivery = queue.playNext(work)) {
    port.postMessage(delivery);
    queue.waitForRoom();
  }
}
