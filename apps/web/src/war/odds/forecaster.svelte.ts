import type { Game } from '@campus/war-engine';
import { runInWorker } from '../../workers/pool';
import type { Estimate } from './estimate';

const MOST_KEPT = 200;

/** The odds of one game's positions. One is worked out at a time, and those passed meanwhile never are. */
export class Forecaster {
  /** The odds of the position asked for, or until they are known, of one that was asked for before it. */
  latest = $state.raw<Estimate | null>(null);
  error = $state('');
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing follows it
  readonly #known = new Map<number, Estimate>();
  #wanted: readonly Game<number>[] = [];
  readonly #open = new AbortController();
  #isBusy = false;

  /** The next position is worked out in spare time, so that a flip finds its odds ready. */
  ask(game: Game<number>, next?: Game<number>): void {
    this.#wanted = next ? [game, next] : [game];
    this.#update();
  }

  close(): void {
    this.#open.abort();
  }

  #update(): void {
    this.latest = this.#known.get(this.#wanted[0]!.rounds) ?? this.latest;
    const unknown = this.#wanted.find(({ result, rounds }) => !result && !this.#known.has(rounds));
    if (!unknown || this.#isBusy) return;
    this.#isBusy = true;
    runInWorker('estimateOdds', unknown, this.#open.signal).then(
      (estimate) => this.#receive(estimate),
      ({ message }: Error) => (this.error = message),
    );
  }

  #receive(estimate: Estimate): void {
    this.#isBusy = false;
    this.#known.set(estimate.round, estimate);
    if (this.#known.size > MOST_KEPT) this.#known.delete(this.#known.keys().next().value!);
    // Fast play outruns the worker, and then late figures are better than none.
    if (estimate.round < this.#wanted[0]!.rounds) this.latest = estimate;
    this.#update();
  }
}
