// A move is packed as twice the place of its upper or left tile, plus one if it swaps downwards.
import type { Move } from '../board';
import { cellOf, countBits, isColored, isFreeTile, isSpecial, lowestBit, placeOf, ROW } from './codes';
import { MARGIN, type Field } from './field';
import type { Play } from './play';

export function firstPlace(move: number): number {
  return move >> 1;
}

export function secondPlace(move: number): number {
  return (move >> 1) + (move & 1 ? ROW : 1);
}

export const unpackMove = (move: number): Move => ({ from: cellOf(firstPlace(move)), to: cellOf(secondPlace(move)) });

/** Whether swapping these two sets them off. */
export function isCombo(a: number, b: number): boolean {
  return (isSpecial(a) && isSpecial(b)) || (isFreeTile(a) && isFreeTile(b) && !(isColored(a) && isColored(b)));
}

/** Whether there is a swap or a tap to make. */
export const hasMove = ({ field, rules }: Play): boolean => findMoves(field) > 0 || (rules.tap && field.hasSpecials);

/** Fills `swapsRight` and `swapsDown` with the legal moves, and returns their number. */
export function findMoves(field: Field): number {
  const { masks, stride, rows, unusual, specials, stuck, swapsRight, swapsDown } = field;
  let count = 0;
  // Of the row above.
  let sinking = 0;
  let movableAbove = 0;
  let specialAbove = 0;
  let wildAbove = 0;
  let tileAbove = 0;
  for (let row = 0; row < rows; row++) {
    // The swaps that bring a tile into this row's cells, from the side, from above and from below, to make a run.
    let sideways = 0;
    let fromAbove = 0;
    let fromBelow = 0;
    let tiles = 0;
    for (let i = row + MARGIN; i < masks.length; i += stride) {
      const here = masks[i]!;
      const above = masks[i - 1]!;
      const below = masks[i + 1]!;
      const left = here << 1;
      const right = here >>> 1;
      const twoLeft = left & (here << 2);
      const twoRight = right & (here >>> 2);
      const twoAbove = above & masks[i - 2]!;
      const twoBelow = below & masks[i + 2]!;
      const inRow = twoLeft | twoRight | (left & right);
      const inColumn = twoAbove | twoBelow | (above & below);
      sideways |= ((left & ~here & (twoRight | inColumn)) >>> 1) | (right & ~here & (twoLeft | inColumn));
      fromAbove |= above & ~here & (inRow | twoBelow);
      fromBelow |= below & ~here & (inRow | twoAbove);
      tiles |= here;
    }
    const colored = field.mergeLanes(tiles);
    const movable = (colored | unusual[row]!) & ~stuck[row]!;
    let rightwards = field.mergeLanes(sideways);
    let upwards = field.mergeLanes(sinking | fromAbove);
    if (field.mayHaveSpecials) {
      // `isCombo`, for a whole row. Of the pieces that swap, only a relic is neither coloured nor special.
      const special = specials[row]!;
      const wild = special & ~colored;
      const tile = special | colored;
      rightwards |= (special & (special >>> 1)) | (wild & (tile >>> 1)) | (tile & (wild >>> 1));
      upwards |= (special & specialAbove) | (wild & tileAbove) | (tile & wildAbove);
      specialAbove = special;
      wildAbove = wild;
      tileAbove = tile;
    }
    swapsRight[row] = rightwards &= movable & (movable >>> 1);
    upwards &= movable & movableAbove;
    if (row > 0) swapsDown[row - 1] = upwards;
    count += countBits(rightwards) + countBits(upwards);
    sinking = fromBelow;
    movableAbove = movable;
  }
  return count;
}

/** The moves that `findMoves` found, in their order. */
export function listedMoves({ rows, swapsRight, swapsDown }: Field): number[] {
  const moves: number[] = [];
  for (let row = 0; row < rows; row++) {
    for (let starts = swapsRight[row]! | swapsDown[row]!; starts !== 0; starts &= starts - 1) {
      const col = lowestBit(starts);
      if ((swapsRight[row]! >> col) & 1) moves.push(2 * placeOf(row, col));
      if ((swapsDown[row]! >> col) & 1) moves.push(2 * placeOf(row, col) + 1);
    }
  }
  return moves;
}

/** `listedMoves(field)[index]`, without the list. */
export function listedMove({ swapsRight, swapsDown }: Field, index: number): number {
  let skip = index;
  for (let row = 0; ; row++) {
    const right = swapsRight[row]!;
    const down = swapsDown[row]!;
    const count = countBits(right) + countBits(down);
    for (let starts = right | down; skip < count; starts &= starts - 1) {
      const col = lowestBit(starts);
      if ((right >> col) & 1 && skip-- === 0) return 2 * placeOf(row, col);
      if ((down >> col) & 1 && skip-- === 0) return 2 * placeOf(row, col) + 1;
    }
    skip -= count;
  }
}
