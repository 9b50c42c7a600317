// src/play/chance.ts, draw for draw: four xoshiro128++ generators in the lanes of four vectors.
import { KEY, maxRounds } from './job';
import { Slot } from './slot';

// @inline
function rotate(words: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(words, bits), i32x4.shr_u(words, 32 - bits));
}

// @inline
export function startStream(slot: Slot, index: u64): void {
  let a = i32x4.splat(load<u32>(KEY) ^ (index as u32));
  let b = i32x4.splat(load<u32>(KEY, 4) ^ ((index >> 32) as u32));
  let c = v128.xor(v128.load32_splat(KEY, 8), i32x4(0, 1, 2, 3));
  let d = v128.load32_splat(KEY, 12);
  for (let round = 0; round < 4; round++) {
    a = i32x4.add(a, b);
    d = rotate(v128.xor(d, a), 16);
    c = i32x4.add(c, d);
    b = rotate(v128.xor(b, c), 12);
    a = i32x4.add(a, b);
    d = rotate(v128.xor(d, a), 8);
    c = i32x4.add(c, d);
    b = rotate(v128.xor(b, c), 7);
  }
  slot.chance0 = a;
  slot.chance1 = b;
  slot.chance2 = c;
  slot.chance3 = d;
}

// @inline
export function roll(slot: Slot): v128 {
  const a = slot.chance0;
  const b = slot.chance1;
  const c = v128.xor(slot.chance2, a);
  const d = slot.chance3;
  const mixed = v128.xor(d, b);
  slot.chance0 = v128.xor(a, mixed);
  slot.chance1 = v128.xor(b, c);
  slot.chance2 = v128.xor(c, i32x4.shl(b, 9));
  slot.chance3 = rotate(mixed, 11);
  return i32x4.add(rotate(i32x4.add(a, d), 7), a);
}

/**
 * Eight numbers whose products with their bounds have exactly uniform high halves. A threshold is 2^16 modulo its
 * bound: a lower remainder would be biased.
 */
// @inline
export function rollFair(slot: Slot, bounds: v128, thresholds: v128): v128 {
  let numbers = roll(slot);
  // The loop is kept off the usual path, since entering one is not free.
  if (isBiased(numbers, bounds, thresholds)) {
    do numbers = roll(slot);
    while (isBiased(numbers, bounds, thresholds));
  }
  return numbers;
}

// @inline
function isBiased(numbers: v128, bounds: v128, thresholds: v128): bool {
  return i8x16.bitmask(i16x8.le_u(thresholds, i16x8.mul(numbers, bounds))) != 0xffff;
}

/** Tosses the coins of the next 128 rounds. */
export function tossCoins(slot: Slot): void {
  slot.coins = roll(slot);
  slot.alarm = min(slot.rounds + 128, maxRounds);
}

/** The coins of this round and of those after it, as far as they have been tossed. */
// @inline
export function coinsFrom(slot: Slot, round: i32): i32 {
  return load<u32>(changetype<i32>(slot) + ((round & 127) >> 3), offsetof<Slot>('coins')) >> (round & 7);
}
