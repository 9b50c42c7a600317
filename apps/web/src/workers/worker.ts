/**
 * All that a worker can do. It loads a task's code when it is first asked for it. A function of an engine comes through a
 * file of its own in `tasks`, so that the bundler gives it a chunk without the rest of that engine.
 */
const TASKS = {
  simulate: () => import('./tasks/simulate'),
  checkTranscript: () => import('../checker/check-text'),
  estimateOdds: () => import('../war/odds/estimate'),
  playtest: () => import('./tasks/playtest'),
  tuneLevel: () => import('./tasks/tune-level'),
  generateLevel: () => import('./tasks/generate-level'),
};

export type TaskName = keyof typeof TASKS;
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>['default'];
export type Input<Name extends TaskName> = Parameters<Task<Name>>[0];
export type Output<Name extends TaskName> = ReturnType<Task<Name>>;

export interface TaskRequest<Name extends TaskName = TaskName> {
  readonly name: Name;
  readonly input: Input<Name>;
}

export interface Timed<Value> {
  readonly value: Value;
  /** Of the work alone, without any wait. */
  readonly milliseconds: number;
}

export type TaskResponse = Timed<unknown> | { readonly failure: string };

async function runTask({ name, input }: TaskRequest): Promise<TaskResponse> {
  const { default: task } = await TASKS[name]();
  const start = performance.now();
  try {
    return { value: task(input as never), milliseconds: performance.now() - start };
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

// A worker remembers that some code failed to load, so it reports that as its own error, and is replaced.
onmessage = ({ data }: MessageEvent<TaskRequest>) => runTask(data).then((each) => postMessage(each), reportError);
