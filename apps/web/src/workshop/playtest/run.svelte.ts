import { mergePlaytests, type Playtest, type PlaytestOptions } from '@campus/match3-engine';
import { timeInWorker } from '../../workers/pool';

/** Short, since a change waits for the chunk under way. */
const CHUNK_MS = 50;
const REDRAW_MS = 400;
/** So many attempts give a win rate to within ten points. */
const TELLING = 100;

/** One playtest, which starts again whenever its options change. */
export class Run {
  /** The attempts so far. Until the new ones come, those of the level as it was. */
  result = $state.raw<Playtest | null>(null);
  isStale = $state(true);
  isDone = $state(false);
  failure = $state('');
  /** The workers' time that it has had since its start, in milliseconds. */
  spent = 0;
  readonly #firstSize: number;
  #options: PlaytestOptions | null = null;
  #following = new AbortController();
  #handedOut = 0;
  #size = 0;
  #parts: Playtest[] = [];
  #drawnAt = 0;

  /** Its first estimate comes from `firstSize` attempts. */
  constructor(firstSize: number) {
    this.#firstSize = firstSize;
  }

  /** Whether it has enough attempts at the level as it is, to set anything by. */
  get isTelling(): boolean {
    return !this.isStale && this.result!.attempts >= TELLING;
  }

  get hasWork(): boolean {
    return this.#handedOut < (this.#options?.attempts ?? 0) && !this.failure;
  }

  follow(options: PlaytestOptions | null): void {
    if (JSON.stringify(options) === JSON.stringify(this.#options)) return;
    this.#following.abort();
    this.#following = new AbortController();
    this.#options = options;
    this.#size = this.#firstSize;
    this.#parts = [];
    this.#handedOut = this.spent = 0;
    [this.isStale, this.isDone, this.failure] = [true, false, ''];
  }

  /** Plays the next few attempts. It ends early if the options change. */
  async playChunk(): Promise<void> {
    const [options, { signal }] = [this.#options!, this.#following];
    const firstIndex = this.#handedOut;
    const attempts = Math.min(this.#size, options.attempts - firstIndex);
    this.#handedOut += attempts;
    this.spent += CHUNK_MS;
    try {
      const { value, milliseconds } = await timeInWorker('playtest', { ...options, firstIndex, attempts }, signal);
      this.spent += Math.max(0, milliseconds - CHUNK_MS);
      this.#size = Math.ceil(attempts * Math.min(8, CHUNK_MS / milliseconds));
      this.#add(value, options.attempts);
    } catch (error) {
      if (!signal.aborted) this.failure = (error as Error).message;
    }
  }

  #add(part: Playtest, wanted: number): void {
    this.#parts.push(part);
    this.isDone = this.#parts.reduce((sum, { attempts }) => sum + attempts, 0) === wanted;
    if (!this.isStale && !this.isDone && performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.result = mergePlaytests(this.#parts);
    this.#parts = [this.result];
    this.#drawnAt = performance.now();
    this.isStale = false;
  }
}
