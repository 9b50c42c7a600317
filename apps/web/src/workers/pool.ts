// The app's one pool of workers. Tasks start in the order in which they are asked for.
import type { Input, Output, TaskName, TaskRequest, TaskResponse, Timed } from './worker';

const MOST_CORES = 16;
/** A new worker is slow until its code is compiled, so one with an unwanted task gets this long to finish it. */
const GRACE_MS = 300;
const IDLE_MS = 60_000;

interface Job {
  readonly request: TaskRequest;
  readonly signal: AbortSignal | undefined;
  readonly settle: (response: TaskResponse) => void;
}

const waiting: Job[] = [];
const busy = new Map<Worker, Job>();
const idle: Worker[] = [];
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** How many tasks a batch should keep under way. */
export const cores = (): number => Math.min(navigator.hardwareConcurrency || 2, MOST_CORES);

function stopWorker(worker: Worker): void {
  worker.terminate();
  busy.delete(worker);
  dispatch();
}

function startWorker(): Worker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<TaskResponse>) => {
    busy.get(worker)?.settle(data);
    if (busy.delete(worker)) idle.push(worker);
    dispatch();
  };
  worker.onerror = (event) => {
    event.preventDefault();
    busy.get(worker)?.settle({ failure: event.message || 'A worker could not start. Reload the page.' });
    stopWorker(worker);
  };
  return worker;
}

/** There is one worker more than a batch takes, so that a page's quick task does not wait behind one. */
function dispatch(): void {
  while (waiting.length > 0 && busy.size <= cores()) {
    const job = waiting.shift()!;
    if (job.signal?.aborted) continue;
    const worker = idle.pop() ?? startWorker();
    busy.set(worker, job);
    worker.postMessage(job.request);
  }
  clearTimeout(idleTimer);
  if (busy.size === 0) idleTimer = setTimeout(() => idle.splice(0).forEach((worker) => worker.terminate()), IDLE_MS);
}

/** Rejects with what the task throws, or at once when `signal` aborts. */
export function timeInWorker<Name extends TaskName>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Timed<Output<Name>>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const job: Job = {
      request: { name, input },
      signal,
      settle(response) {
        signal?.removeEventListener('abort', abort);
        if ('failure' in response) reject(new Error(response.failure));
        else resolve(response as Timed<Output<Name>>);
      },
    };
    function abort(): void {
      reject(signal!.reason as Error);
      // One attempt at a huge level may take minutes.
      setTimeout(() => [...busy].forEach(([worker, each]) => each === job && stopWorker(worker)), GRACE_MS);
    }
    signal?.addEventListener('abort', abort);
    waiting.push(job);
    dispatch();
  });
}

export const runInWorker = async <Name extends TaskName>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Output<Name>> => (await timeInWorker(name, input, signal)).value;

/** Runs a batch's loop once for each core. */
export async function onEveryCore(loop: () => Promise<void>): Promise<void> {
  await Promise.all(Array.from({ length: cores() }, loop));
}
