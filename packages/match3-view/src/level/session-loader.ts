import { startLevel, type Attempt, type Level } from '@campus/match3-engine';
import { errorOf, fetchLevel, readLevel, type LevelError } from './load';
import { areEqual, copyOf, StoreTracker, type AttemptStore } from './store';
import { Session, type Host } from './session';

/** The properties that say what is to be played. */
interface LevelSource {
  readonly level: unknown;
  readonly src: string | null;
  readonly seed: string | null;
  readonly store: AttemptStore | null;
}

/** Turns an element's properties into a session, or into the reason why there is none. */
export class SessionLoader {
  session: Session | undefined;
  /** `retry` is there if the player can do something about it. */
  failure: { readonly error: LevelError; readonly retry?: (() => void) | undefined } | undefined;
  /** An attempt that the page has set, and that has not been taken up yet. */
  given: unknown;
  readonly #host: Host;
  #source: LevelSource | undefined;
  #tracker: StoreTracker | undefined;
  /** Ends the present fetch, or the session's timers and listeners. */
  #running = new AbortController();
  #isRunning = false;
  #unwatch: (() => void) | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Follows the properties, which a page may set in any order, and goes on after a `stop`. */
  follow(source: LevelSource): void {
    const last = this.#source;
    if (!last || !areEqual(last.level, source.level) || last.src !== source.src || last.seed !== source.seed) {
      this.#open(source);
    } else {
      this.#source = source;
      if (this.session && last.store !== source.store) this.#changeStore(this.session, source.store);
    }
    if (this.given && (this.session || !(source.level ?? source.src))) this.#resumeGiven();
    this.#run();
  }

  /** Leaves no timer or listener. A fetch that is cut short starts again at the next `follow`. */
  stop(): void {
    this.#running.abort();
    this.#running = new AbortController();
    this.#isRunning = false;
    this.#watch(null);
    if (!this.session) this.#source = undefined;
  }

  #run(): void {
    if (!this.session || this.#isRunning) return;
    this.#isRunning = true;
    this.session.connect(this.#running.signal);
    this.#watch(this.#source!.store);
  }

  #watch(store: AttemptStore | null): void {
    this.#unwatch?.();
    this.#unwatch = store?.watch?.(() => this.session?.follow());
  }

  #changeStore(session: Session, store: AttemptStore | null): void {
    this.#tracker!.store = store;
    this.#watch(store);
    session.follow('');
  }

  #open(source: LevelSource): void {
    this.stop();
    this.#source = source;
    this.session = this.failure = undefined;
    const { signal } = this.#running;
    const refuse = (cause: unknown): void => {
      const error = errorOf('invalid-level', cause);
      if (!signal.aborted) this.#fail(error, error.code === 'fetch-failed' ? () => this.stop() : undefined);
    };
    try {
      if (source.level !== null) this.#begin(readLevel(source.level));
      else if (source.src) {
        fetchLevel(source.src, signal)
          .then((level) => signal.aborted || this.#begin(level))
          .catch(refuse);
      }
    } catch (error) {
      refuse(error);
    }
  }

  /** With no level, each try is at that of the attempt before. */
  #begin(level: Level | null, isAnew = false): void {
    const { seed, store } = this.#source!;
    const { given } = this;
    const deal = (last?: Attempt): Attempt =>
      startLevel(level ?? last!.level, {
        seed: seed ?? Math.floor(1e9 * Math.random()),
        index: seed && last ? last.index + 1 : 0,
      });
    const fits = (saved: Attempt): boolean => areEqual(saved.level, level) && (seed ?? saved.seed) === saved.seed;
    const tracker = (this.#tracker = new StoreTracker(store, (error) => this.#host.failed(error)));
    let first: Attempt | undefined;
    this.given = this.failure = undefined;
    try {
      first = given ? copyOf(given) : isAnew ? undefined : tracker.loadIfChanged();
    } catch (cause) {
      return this.#fail(errorOf('invalid-attempt', cause), level ? () => this.#begin(level, true) : undefined);
    }
    if (given || isAnew) tracker.markSeen();
    this.session = new Session(this.#host, { deal, fits, tracker }, first && (given || fits(first)) ? first : deal());
    // What the store has of another level or seed stays there, until the player acts.
    if (tracker.isEmpty || isAnew) tracker.save(this.session.attempt);
    if (!given) this.#host.moved(this.session.attempt);
    this.#host.changed();
  }

  #resumeGiven(): void {
    const { session, given } = this;
    if (!session) return this.#begin(null);
    this.given = undefined;
    try {
      // A page that keeps the attempt in its own state hands each one back.
      if (!areEqual(given, session.attempt)) session.resume(copyOf(given));
    } catch (cause) {
      this.#host.failed(errorOf('invalid-attempt', cause));
    }
  }

  #fail(error: LevelError, retry?: () => void): void {
    this.failure = { error, retry };
    this.#host.failed(error);
  }
}
