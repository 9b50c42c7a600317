import { load, rotateLeft, stateOf, type Random, type RandomState } from './random';

/** Decides everything left to chance. `42` and `'42'` are the same seed. */
export type Seed = string | number;

// The fractional part of pi: any constant would do that is not zero.
const START: RandomState = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];

// The words being mixed. In a typed array they are never boxed, and a bot mixes a seed for each future that it tries.
const words = new Int32Array(4);

/** Four ChaCha quarter-rounds: a permutation of 128 bits in which every bit affects every other. */
function scramble(): void {
  let a = words[0]!;
  let b = words[1]!;
  let c = words[2]!;
  let d = words[3]!;
  for (let round = 0; round < 4; round++) {
    a = (a + b) | 0;
    d = rotateLeft(d ^ a, 16);
    c = (c + d) | 0;
    b = rotateLeft(b ^ c, 12);
    a = (a + b) | 0;
    d = rotateLeft(d ^ a, 8);
    c = (c + d) | 0;
    b = rotateLeft(b ^ c, 7);
  }
  words[0] = a;
  words[1] = b;
  words[2] = c;
  words[3] = d;
}

/** `String(seed)`, in half the time for a generator's word, which is too long for the quick way. */
function textOf(seed: Seed): string {
  if (typeof seed === 'string' || seed < 2 ** 30 || !Number.isSafeInteger(seed)) return String(seed);
  return `${Math.floor(seed / 10)}${seed % 10}`;
}

/** Spreads a seed over 128 bits. */
export function mixSeed(seed: Seed): RandomState {
  const text = textOf(seed);
  load(words, START);
  for (let i = 0; i < text.length; i++) {
    words[0]! ^= text.charCodeAt(i);
    scramble();
  }
  words[3]! ^= text.length;
  scramble();
  return stateOf(words);
}

/** The state for item `index` of a batch. It depends on no other item, so a batch can be split anywhere. */
export function streamState(state: RandomState, index: number): RandomState {
  mixStream(state, index);
  return stateOf(words);
}

/** `random.restart(streamState(state, index))`, with nothing allocated. */
export function restartStream(random: Random, state: RandomState, index: number): void {
  mixStream(state, index);
  random.restart(words);
}

function mixStream(state: RandomState, index: number): void {
  load(words, state);
  // An exclusive or takes the low 32 bits.
  words[0]! ^= index;
  words[1]! ^= Math.floor(index / 2 ** 32);
  scramble();
}
