import { runInWorker } from '../workers/pool';
import type { Finding, Question } from '../workers/tasks/check-transcript';

const TYPING_PAUSE_MS = 250;

/** Checks in a worker, so that no text holds up the page. */
export class LiveCheck {
  /** The answer to the question that stands, once it has come. */
  finding = $state.raw<Finding | null>(null);
  failure = $state<string | null>(null);
  isBusy = $state(false);

  /** Returns a function that drops the question, and its answer. */
  ask(question: Question): () => void {
    const asking = new AbortController();
    const answer = (finding: Finding | null, failure: string | null): void => {
      if (!asking.signal.aborted) [this.finding, this.failure, this.isBusy] = [finding, failure, false];
    };
    const timer = setTimeout(() => {
      runInWorker('checkTranscript', question, asking.signal).then(
        (finding) => answer(finding, null),
        ({ message }: Error) => answer(null, message),
      );
    }, TYPING_PAUSE_MS);
    this.isBusy = true;
    return () => {
      clearTimeout(timer);
      answer(null, null);
      asking.abort();
    };
  }
}
