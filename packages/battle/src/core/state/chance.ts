import { mixSeed, Random, streamState, type RandomState } from '@campus/random';

/** Each use of chance has a stream of its own, so a seed's waves are the same however it is played. */
export class Chance {
  readonly #seed: string;
  readonly #streams = new Map<string, RandomState>();

  constructor(seed: string) {
    this.#seed = seed;
  }

  of(purpose: string, index: number): Random {
    let stream = this.#streams.get(purpose);
    if (!stream) this.#streams.set(purpose, (stream = mixSeed(`${purpose} ${this.#seed}`)));
    return new Random(streamState(stream, index));
  }
}
