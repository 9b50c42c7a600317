import type { Finding, Question } from './worker';

const TYPING_PAUSE_MS = 250;

/** Checks in a worker, so that no text holds up the page. */
export class LiveCheck {
  /** The answer to the question that stands, once it has come. */
  finding = $state.raw<Finding | null>(null);
  failure = $state<string | null>(null);
  isBusy = $state(false);

  /** Returns a function that drops the question, and its answer. */
  ask(question: Question): () => void {
    let worker: Worker | undefined;
    const stop = (): void => {
      clearTimeout(timer);
      worker?.terminate();
      this.isBusy = false;
    };
    const answer = (finding: Finding | null, failure: string | null): void => {
      stop();
      this.finding = finding;
      this.failure = failure;
    };
    const timer = setTimeout(() => {
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- the bundler finds the worker by this form
      worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Finding>) => answer(data, null);
      worker.onerror = ({ message }) => answer(null, message || 'The checker could not start. Reload the page.');
      worker.postMessage(question);
    }, TYPING_PAUSE_MS);
    this.isBusy = true;
    return () => answer(null, null);
  }
}
