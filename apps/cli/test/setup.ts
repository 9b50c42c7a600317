import { afterAll, vi } from 'vitest';
import { enterScratch } from './scratch';

afterAll(enterScratch());

// A thread takes longer to start than most batches here take to play. The tests of threads use the real binary.
vi.mock('../src/batch/start-worker', async () => {
  const { setImmediate } = await import('node:timers/promises');
  const { ChunkQueue } = await import('../src/batch/chunk-queue');
  return {
    startWorker(shared, receive, fail) {
      const queue = new ChunkQueue(shared);
      let isTerminated = false;
      let playing = Promise.resolve();
      async function play() {
        while ((await setImmediate(), !isTerminated)) {
          if (!queue.hasRoom) continue;
          const played = queue.playNext();
          if (!played) return;
          receive(structuredClone(played));
        }
      }
      return {
        postMessage(batches) {
          queue.addBatches(structuredClone(batches));
          playing = playing.then(play).catch(fail);
        },
        terminate: () => ((isTerminated = true), playing),
      };
    },
  };
});
