import { mixSeed, Random, restartStream, type RandomState } from '@campus/random';

/** Each use of chance has a stream of its own, so a seed's waves are the same however it is played. */
export class Chance {
  readonly #seed: string;
  readonly #streams = new Map<string, { readonly state: RandomState; readonly random: Random }>();

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** A purpose has one generator, which starts anew at each call. */
  of(purpose: string, index: number): Random {
    let stream = this.#streams.get(purpose);
    if (!stream) {
      const state = mixSeed(`${purpose} ${this.#seed}`);
      this.#streams.set(purpose, (stream = { state, random: new Random(state) }));
    }
    restartStream(stream.random, stream.state, index);
    return stream.random;
  }
}
