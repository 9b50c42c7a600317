import { rotateLeft, type RandomState } from './random';

/** Decides everything left to chance. `42` and `'42'` are the same seed. */
export type Seed = string | number;

// The fractional part of pi: any constant would do that is not zero.
const START: RandomState = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];

/** Four ChaCha quarter-rounds: a permutation of 128 bits in which every bit affects every other. */
function scramble(a: number, b: number, c: number, d: number): RandomState {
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
  return [a >>> 0, b >>> 0, c >>> 0, d >>> 0];
}

/** Spreads a seed over 128 bits. */
export function mixSeed(seed: Seed): RandomState {
  const text = String(seed);
  let [a, b, c, d] = START;
  for (let i = 0; i < text.length; i++) [a, b, c, d] = scramble(a ^ text.charCodeAt(i), b, c, d);
  return scramble(a, b, c, d ^ text.length);
}

/** The state for item `index` of a batch. It depends on no other item, so a batch can be split anywhere. */
export function streamState([a, b, c, d]: RandomState, index: number): RandomState {
  return scramble(a ^ (index % 2 ** 32), b ^ Math.floor(index / 2 ** 32), c, d);
}
