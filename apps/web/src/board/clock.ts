/**
 * The pace of one game. Play waits on this clock and never on the end of an animation, which a hidden tab may not
 * report. A game that is abandoned is paused for good, so whatever waits on it never runs again.
 */
export class Clock {
  readonly #speed: () => number;
  #isPaused = false;
  #wake: (() => void) | null = null;
  #left = 0;
  #since = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(speed: () => number) {
    this.#speed = speed;
  }

  /** Resolves after so many milliseconds at normal speed, not counting pauses. One wait at a time. */
  wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      this.#left = milliseconds / this.#speed();
      if (!this.#isPaused) this.#run();
    });
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    if (!isPaused) return this.#run();
    clearTimeout(this.#timer);
    this.#left -= performance.now() - this.#since;
  }

  /** Cuts the present wait short. */
  hurry(): void {
    this.#left = 0;
    if (!this.#isPaused) this.#run();
  }

  /** Whatever is waiting never runs again. */
  abandon(): void {
    this.#wake = null;
  }

  #run(): void {
    clearTimeout(this.#timer);
    this.#since = performance.now();
    this.#timer = setTimeout(() => {
      const wake = this.#wake;
      this.#wake = null;
      wake?.();
    }, this.#left);
  }
}
