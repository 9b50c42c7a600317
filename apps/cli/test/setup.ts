import { afterAll, vi } from 'vitest';
import { enterScratch } from './scratch';

afterAll(enterScratch());

// A thread takes longer to start than most batches here take to play. The tests of threads use the real binary.
vi.mock('../src/batch/start-worker', async () => {
  const { setImmediate } = await import('node:timers/promises');
  const { ChunkQueue } = await import('../src/batch/chunk-queue');
  return {
    startWorker({ work, shared }, receive, fail) {
      const queue = new ChunkQueue(shared);
      const play = async () => {
        while ((await setImmediate(), queue.gamesLeft > 0)) receive(structuredClone(queue.playNext(work)));
      };
      const played = play().catch(fail);
      return { terminate: () => played };
    },
  };
});
