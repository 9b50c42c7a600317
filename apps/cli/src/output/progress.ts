import { grouped, plural } from '@campus/input';
import { bar, compact, duration } from './figures';

const BAR_WIDTH = 20;
const CLEAR_LINE = '\r\x1b[K';

/** A progress bar on stderr if that is a terminal, and a closing line in any case. */
export class Progress {
  readonly #noun: string;
  readonly #total: number;
  readonly #doneBefore: number;
  readonly #start = performance.now();
  readonly #isDrawn = process.stderr.isTTY && process.env.TERM !== 'dumb';
  #done: number;
  #drawnAt = this.#start;

  constructor(noun: string, total: number, doneBefore = 0) {
    this.#noun = noun;
    this.#total = total;
    this.#done = this.#doneBefore = doneBefore;
  }

  get #seconds(): number {
    return (performance.now() - this.#start) / 1000;
  }

  get #rate(): number {
    return (this.#done - this.#doneBefore) / this.#seconds;
  }

  advance(count: number): void {
    this.#done += count;
    if (!this.#isDrawn || performance.now() - this.#drawnAt < 100) return;
    this.#drawnAt = performance.now();
    const share = this.#done / this.#total;
    const line = [
      `▕${bar(share * BAR_WIDTH).padEnd(BAR_WIDTH)}▏${String(Math.floor(100 * share)).padStart(3)}%`,
      `${compact(this.#done)} of ${compact(this.#total)}`,
      `${compact(this.#rate)} ${this.#noun}s/s`,
      `${duration((this.#total - this.#done) / this.#rate)} left`,
    ].join('  ');
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.#isDrawn) process.stderr.write(CLEAR_LINE);
  }

  /** `5 of 9 games`, unless all are done. */
  get shortfall(): string | null {
    return this.#done < this.#total ? `${grouped(this.#done)} of ${plural(this.#total, this.#noun)}` : null;
  }

  finish(): void {
    this.clear();
    const played = plural(this.#done - this.#doneBefore, this.#noun);
    const stopped = this.shortfall ? 'Interrupted. ' : '';
    console.error(`${stopped}Played ${played} in ${duration(this.#seconds)} (${compact(this.#rate)} a second).`);
  }
}
