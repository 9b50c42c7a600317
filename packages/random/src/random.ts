/** The whole state of a generator: four unsigned 32-bit words. */
export type RandomState = readonly [number, number, number, number];

const WORD = 2 ** 32;

export function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** Quicker than `set`, for so few words. */
export function load(words: Int32Array, state: RandomState | Int32Array): void {
  for (let i = 0; i < 4; i++) words[i] = state[i]!;
}

export const stateOf = (words: Int32Array): RandomState => [
  words[0]! >>> 0,
  words[1]! >>> 0,
  words[2]! >>> 0,
  words[3]! >>> 0,
];

/**
 * xoshiro128++, by Blackman and Vigna. It needs only 32-bit arithmetic, so JavaScript and WebAssembly give the same
 * sequence at full speed. That sequence is frozen: seeds that people have written down depend on it.
 */
export class Random {
  // A typed array keeps the words unboxed in browsers, whose small integers have only 31 bits.
  readonly #words = new Int32Array(4);

  constructor(state: RandomState) {
    load(this.#words, state);
  }

  /** Goes on from another state, which is quicker than making a new generator. */
  restart(state: RandomState | Int32Array): void {
    load(this.#words, state);
  }

  get state(): RandomState {
    return stateOf(this.#words);
  }

  /** A uniform integer from 0 to 2^32 - 1. */
  word(): number {
    return this.#next() >>> 0;
  }

  /** The same bits with a sign, which are never boxed on the way out. */
  #next(): number {
    const words = this.#words;
    const a = words[0]!;
    const b = words[1]!;
    const c = words[2]! ^ a;
    const d = words[3]!;
    words[0] = a ^ d ^ b;
    words[1] = b ^ c;
    words[2] = c ^ (b << 9);
    words[3] = rotateLeft(d ^ b, 11);
    return (rotateLeft((a + d) | 0, 7) + a) | 0;
  }

  /** An exactly uniform integer from 0 to `bound` - 1, by Lemire's method. `bound` is from 1 to 2^32 - 1. */
  below(bound: number): number {
    for (;;) {
      const word = this.#next();
      const low = Math.imul(word, bound) >>> 0;
      if (low < bound && low < WORD % bound) continue;
      // A small bound's product is taken in halves, as integers.
      if (bound < 2 ** 15) return (Math.imul(word >>> 16, bound) + (Math.imul(word & 0xffff, bound) >> 16)) >> 16;
      // A product above 2^53 is off by far less than 2^32, so rounding recovers its high word.
      return (((word >>> 0) * bound - low) / WORD + 0.5) >>> 0;
    }
  }

  /** A number from 0 up to but not including 1. */
  fraction(): number {
    return this.word() / WORD;
  }
}

/** Shuffles in place, with every order equally likely (Fisher-Yates). */
export function shuffle<Item>(items: Item[], random: Random): void {
  for (let i = 1; i < items.length; i++) {
    const j = random.below(i + 1);
    [items[i], items[j]] = [items[j]!, items[i]!];
  }
}
