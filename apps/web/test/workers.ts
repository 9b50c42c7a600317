import { vi } from 'vitest';

/** Each worker plays its chunk only when it is told to. Returns the list of all that are made. */
export function stubWorkers(play) {
  const workers = [];
  class Worker {
    constructor() {
      workers.push(this);
    }
    postMessage(job) {
      this.job = job;
    }
    terminate() {
      this.job = null;
    }
    finish() {
      const { job } = this;
      this.job = null;
      this.onmessage({ data: play(job) });
    }
  }
  vi.stubGlobal('Worker', Worker);
  return workers;
}
