import type { Game } from '@campus/war-engine';
import type { Estimate } from './estimate';

const MOST_KEPT = 200;

const startWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** The odds of one game's positions. Its worker has one at a time, and those passed meanwhile are never worked out. */
export class Forecaster {
  /** The odds of the position asked for, or until they are known, of one that was asked for before it. */
  latest = $state.raw<Estimate | null>(null);
  error = $state('');
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing follows it
  readonly #known = new Map<number, Estimate>();
  #wanted: readonly Game<number>[] = [];
  #worker: Worker | undefined;
  #isBusy = false;

  /** The next position is worked out in spare time, so that a flip finds its odds ready. */
  ask(game: Game<number>, next?: Game<number>): void {
    this.#wanted = next ? [game, next] : [game];
    this.#update();
  }

  close(): void {
    this.#worker?.terminate();
  }

  #update(): void {
    this.latest = this.#known.get(this.#wanted[0]!.rounds) ?? this.latest;
    const unknown = this.#wanted.find(({ result, rounds }) => !result && !this.#known.has(rounds));
    if (!unknown || this.#isBusy) return;
    this.#isBusy = true;
    (this.#worker ??= this.#hire()).postMessage(unknown);
  }

  #hire(): Worker {
    const worker = startWorker();
    worker.onmessage = ({ data }: MessageEvent<Estimate>) => {
      this.#isBusy = false;
      this.#known.set(data.round, data);
      if (this.#known.size > MOST_KEPT) this.#known.delete(this.#known.keys().next().value!);
      // Fast play outruns the worker, and then late figures are better than none.
      if (data.round < this.#wanted[0]!.rounds) this.latest = data;
      this.#update();
    };
    worker.onerror = (event) => (this.error = event.message || 'A worker could not start.');
    return worker;
  }
}
