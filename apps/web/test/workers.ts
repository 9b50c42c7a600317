import { vi } from 'vitest';

const turn = setImmediate;

/** Each worker does its task only when it is told to. Returns the list of all that are made. */
export function stubWorkers(play) {
  const workers = [];
  class Worker {
    constructor() {
      workers.push(this);
    }
    postMessage({ name, input }) {
      [this.task, this.job] = [name, input];
    }
    terminate() {
      this.job = null;
      this.isEnded = true;
    }
    /** By its end, whoever asked has had the answer. */
    async finish() {
      const { task, job } = this;
      this.job = null;
      try {
        this.onmessage({ data: { value: play(job, task), milliseconds: 1 } });
      } catch (error) {
        this.onmessage({ data: { failure: error.message } });
      }
      await new Promise(turn);
    }
    async fail(message) {
      this.onerror(new ErrorEvent('error', { message }));
      await new Promise(turn);
    }
  }
  vi.stubGlobal('Worker', Worker);
  return workers;
}

/** Has the workers answer, the newest first, until none has a task. */
export async function finishAll(workers) {
  await new Promise(turn);
  for (let worker; (worker = workers.findLast(({ job }) => job));) await worker.finish();
}
