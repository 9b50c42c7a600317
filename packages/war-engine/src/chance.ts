// Every use of chance in a game. The draws are shaped so that the kernel can make eight with one vector operation,
// and they are frozen: what a seed yields never changes.
import { Random, streamState, type RandomState } from '@campus/random';

/** Four generators side by side. */
export type Chance = readonly Random[];

export const LANES = 4;
const NUMBERS = 2 * LANES;
const RANGE = 2 ** 16;
export const COINS_PER_ROLL = 16 * NUMBERS;

export function createChance([a, b, c, d]: RandomState, gameIndex: number): Chance {
  return Array.from({ length: LANES }, (_, lane) => new Random(streamState([a, b, c ^ lane, d], gameIndex)));
}

/** Eight uniform 16-bit numbers. */
export function roll(chance: Chance): number[] {
  const numbers: number[] = [];
  for (const lane of chance) {
    const word = lane.word();
    numbers.push(word % RANGE, word >>> 16);
  }
  return numbers;
}

/** One of the 128 bits of a roll. */
export const isHeads = (coins: readonly number[], index: number): boolean =>
  ((coins[index >> 4]! >> (index % 16)) & 1) === 1;

/** An exactly uniform integer below each of eight bounds, by Lemire's method. */
export function rollBelow(chance: Chance, bounds: readonly number[]): number[] {
  for (;;) {
    const products = roll(chance).map((number, i) => number * bounds[i]!);
    if (products.every((product, i) => product % RANGE >= RANGE % bounds[i]!)) {
      return products.map((product) => product >>> 16);
    }
  }
}
