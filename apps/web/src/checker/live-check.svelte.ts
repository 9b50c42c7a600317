import { grouped } from '@campus/input';
import { LIMITS } from '@campus/war-engine';
import { readFile } from '../ui/files';
import { runInWorker } from '../workers/pool';
import type { CheckRequest, CheckResult } from './check-text';

const TYPING_PAUSE_MS = 250;

/** Takes in the text to check. What is refused leaves the last text in place, and what was given last always counts. */
export class TextLoader {
  /** Why the text or file last given was not taken. */
  refusal = $state('');
  isOpening = $state(false);
  readonly #ontext: (text: string) => void;
  /** Counts what has been given, so that a slow file cannot replace what came after it. */
  #inputs = 0;

  constructor(ontext: (text: string) => void) {
    this.#ontext = ontext;
  }

  /** Whether the text in place is the one last given. A verdict on any other would be taken for the new one's. */
  get isCurrent(): boolean {
    return !this.isOpening && !this.refusal;
  }

  take(text: string): void {
    const isTooLong = text.length > LIMITS.transcript;
    this.#settle(isTooLong ? `That text is past the limit of ${grouped(LIMITS.transcript)} characters.` : '');
    if (!isTooLong) this.#ontext(text);
  }

  async open(files: readonly File[]): Promise<void> {
    if (files.length > 1) return this.#settle(`These are ${files.length} files. Give one at a time.`);
    const file = files[0]!;
    this.#settle('');
    this.isOpening = true;
    const input = this.#inputs;
    try {
      const text = await readFile(file, LIMITS.transcript / 1e6);
      if (input === this.#inputs) this.take(text);
    } catch (cause) {
      if (input === this.#inputs) this.#settle(`${file.name} could not be opened. ${(cause as Error).message}`);
    }
  }

  #settle(refusal: string): void {
    this.#inputs++;
    this.isOpening = false;
    this.refusal = refusal;
  }
}

/** Checks in a worker, so that no text holds up the page. */
export class LiveCheck {
  /** The result of the current check, once it has come. */
  result = $state.raw<CheckResult | null>(null);
  failure = $state<string | null>(null);
  isBusy = $state(false);

  /** Returns a function that cancels the check, and drops its result. */
  start(request: CheckRequest): () => void {
    const running = new AbortController();
    const settle = (result: CheckResult | null, failure: string | null): void => {
      if (!running.signal.aborted) [this.result, this.failure, this.isBusy] = [result, failure, false];
    };
    const timer = setTimeout(() => {
      runInWorker('checkTranscript', request, running.signal).then(
        (result) => settle(result, null),
        ({ message }: Error) => settle(null, message),
      );
    }, TYPING_PAUSE_MS);
    this.isBusy = true;
    return () => {
      clearTimeout(timer);
      settle(null, null);
      running.abort();
    };
  }
}
