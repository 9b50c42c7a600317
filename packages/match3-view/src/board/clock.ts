/** The pace of one board. Play waits on this clock and never on the end of an animation, which a hidden tab may not report. */
export class Clock {
  #isPaused = false;
  #wake: (() => void) | null = null;
  #left = 0;
  #since = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  get isPaused(): boolean {
    return this.#isPaused;
  }

  set isPaused(isPaused: boolean) {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    clearTimeout(this.#timer);
    if (isPaused) this.#left -= performance.now() - this.#since;
    else this.#run();
  }

  get isWaiting(): boolean {
    return this.#wake !== null;
  }

  /** Resolves after so many milliseconds, not counting pauses. It ends the wait before it. */
  wait(milliseconds: number): Promise<void> {
    this.end();
    return new Promise((resolve) => {
      this.#wake = resolve;
      this.#left = milliseconds;
      this.#run();
    });
  }

  /** Ends the wait as soon as there is no pause. */
  hurry(): void {
    this.#left = 0;
    this.#run();
  }

  /** Ends the wait now, and leaves no timer. */
  end(): void {
    clearTimeout(this.#timer);
    this.#wake?.();
    this.#wake = null;
  }

  #run(): void {
    if (this.#isPaused || !this.#wake) return;
    clearTimeout(this.#timer);
    this.#since = performance.now();
    this.#timer = setTimeout(() => this.end(), this.#left);
  }
}
