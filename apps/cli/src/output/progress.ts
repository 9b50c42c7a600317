import { grouped, plural } from '@campus/input';
import { releaseSignals } from '../interruption';
import { canPrintBlock, print, printJson } from './print';
import { bar } from './table';
import { isStderrLive, printStderr, redraw, style } from './terminal';

const BAR_WIDTH = 20;

/** A progress bar on stderr if that is a terminal, and a closing line in any case. */
export class Progress {
  readonly #noun: string;
  readonly #doneBefore: number;
  readonly #start = performance.now();
  #total: number;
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

  /** For work that only the results so far could call for. */
  extend(count: number): void {
    this.#total += count;
  }

  advance(count: number): void {
    this.#done += count;
    if (!isStderrLive || performance.now() - this.#drawnAt < 100) return;
    this.#drawnAt = performance.now();
    const share = this.#done / this.#total;
    const line = [
      `▕${bar(share * BAR_WIDTH).padEnd(BAR_WIDTH)}▏${String(Math.floor(100 * share)).padStart(3)}%`,
      `${compact(this.#done)} of ${compact(this.#total)}`,
      `${compact(this.#rate)} ${this.#noun}s/s`,
      `${duration((this.#total - this.#done) / this.#rate)} left`,
    ].join('  ');
    redraw(line.slice(0, (process.stderr.columns || 80) - 1));
  }

  /** `5 of 9 games`, unless all are done. */
  get shortfall(): string | null {
    return this.#done < this.#total ? `${grouped(this.#done)} of ${plural(this.#total, this.#noun)}` : null;
  }

  finish(): void {
    const played = plural(this.#done - this.#doneBefore, this.#noun);
    const stopped = this.shortfall ? 'Interrupted. ' : '';
    printStderr(`${stopped}Played ${played} in ${duration(this.#seconds)} (${compact(this.#rate)} a second).`);
  }
}

/** `1.5M` */
function compact(value: number): string {
  const power = Math.min(4, Math.max(0, Math.floor(Math.log10(value) / 3)));
  return `${Number((value / 1000 ** power).toPrecision(3))}${['', 'k', 'M', 'B', 'T'][power]}`;
}

function duration(seconds: number): string {
  const whole = Math.round(seconds);
  if (seconds < 10) return `${seconds.toFixed(1)} s`;
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  const hours = Math.floor(whole / 3600);
  return hours < 48 ? `${hours} h ${Math.floor(whole / 60) % 60} min` : `${grouped(Math.round(hours / 24))} days`;
}

/** Ends a batch: prints its result, if any game was finished, and marks it if Ctrl-C cut it short. */
export async function printResult<Result extends object>(
  progress: Progress,
  result: Result | undefined,
  asJson: boolean | undefined,
  toText: (result: Result) => string,
): Promise<void> {
  if (canPrintBlock) await releaseSignals();
  progress.finish();
  const { shortfall } = progress;
  if (!result) return;
  if (asJson) await printJson(shortfall ? { partial: true, ...result } : result);
  else {
    await print((shortfall ? `${style.yellow(`Partial result: stopped after ${shortfall}`)}\n` : '') + toText(result));
  }
}
