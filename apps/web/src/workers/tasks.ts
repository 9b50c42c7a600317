/** All that a worker can do. It loads a task's code when it is first asked for it. */
export const TASKS = {
  simulate: () => import('./tasks/simulate'),
  checkTranscript: () => import('./tasks/check-transcript'),
  estimateOdds: () => import('./tasks/estimate-odds'),
  playtest: () => import('./tasks/playtest'),
  tuneLevel: () => import('./tasks/tune-level'),
  generateLevel: () => import('./tasks/generate-level'),
};

export type TaskName = keyof typeof TASKS;
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>['default'];
export type Input<Name extends TaskName> = Parameters<Task<Name>>[0];
export type Output<Name extends TaskName> = ReturnType<Task<Name>>;

export interface Request<Name extends TaskName = TaskName> {
  readonly name: Name;
  readonly input: Input<Name>;
}

export interface Timed<Value> {
  readonly value: Value;
  /** Of the work alone, without any wait. */
  readonly milliseconds: number;
}

export type Answer = Timed<unknown> | { readonly failure: string };
