import type { Move } from '../model/board';
import {
  canMatch,
  cellOf,
  colOf,
  countBits,
  countBoth,
  firstPlaceIn,
  isSpecial,
  lowestBit,
  MARGIN,
  placeOf,
  ROW,
} from './codes';
import type { Field } from './field';
import type { PieceTable } from './pieces';

// A move is packed as two places: `from`, and `to`. A tap is from its cell to the same.
export function packMove(from: number, to: number): number {
  return (from << 10) | to;
}

export function fromOf(move: number): number {
  return move >> 10;
}

export function toOf(move: number): number {
  return move & 1023;
}

export const unpackMove = (move: number): Move => ({ from: cellOf(fromOf(move)), to: cellOf(toOf(move)) });

/** Whether swapping these two sets them off together. */
export function isPair(pieces: PieceTable, a: number, b: number): boolean {
  if (isSpecial(a) === isSpecial(b)) return isSpecial(a);
  return isSpecial(a) ? canMatch(b) && pieces.isColorBomb(a) : canMatch(a) && pieces.isColorBomb(b);
}

/** The rules that decide which moves are listed. */
type Listing = Readonly<Record<'tap' | 'listsPairsTwice', boolean>>;
type Playable = { readonly field: Field; readonly rules: Listing };

const SWAPS_ONCE: Listing = { tap: false, listsPairsTwice: false };

/** Whether there is a swap or a tap to make. */
export const hasMove = ({ field, rules }: Playable): boolean =>
  findMoves(field) > 0 || (rules.tap && field.hasSpecials);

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
      // `isPair`, for a whole row.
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
    count += countBoth(rightwards, upwards);
    sinking = fromBelow;
    movableAbove = movable;
  }
  return field.walls !== null || field.pieces.hasSquares || field.pieces.hasRockets ? amendMoves(field) : count;
}

/** For the levels that have more swaps than runs and pairs give, or fewer. */
function amendMoves(field: Field): number {
  const { rows, codes, pieces, walls, specials, swapsRight, swapsDown } = field;
  if (pieces.hasSquares) addSquareSwaps(field);
  let count = 0;
  for (let row = rows - 1, movableBelow = 0, rocketsBelow = 0; row >= 0; row--) {
    const movable = (field.coloredIn(row) | field.unusual[row]!) & ~field.stuck[row]!;
    let rockets = 0;
    for (let rest = specials[row]!; rest !== 0; rest &= rest - 1) {
      if (pieces.isRocket(codes[firstPlaceIn(row, rest)]!)) rockets |= rest & -rest;
    }
    const right = (swapsRight[row]! | rockets | (rockets >>> 1)) & movable & (movable >>> 1);
    const down = (swapsDown[row]! | rockets | rocketsBelow) & movable & movableBelow;
    count += countBits((swapsRight[row] = walls ? right & ~walls.right[row]! : right));
    count += countBits((swapsDown[row] = walls ? down & ~walls.down[row]! : down));
    movableBelow = movable;
    rocketsBelow = rockets;
  }
  return count;
}

/** Adds the swaps that make a 2 × 2 block to `swapsRight` and `swapsDown`, whether or not their pieces can be swapped. */
function addSquareSwaps(field: Field): void {
  const { masks, stride, rows, swapsRight, swapsDown } = field;
  for (let row = 0; row < rows; row++) {
    let sideways = 0;
    let fromAbove = 0;
    let fromBelow = 0;
    for (let i = row + MARGIN; i < masks.length; i += stride) {
      const here = masks[i]!;
      const above = masks[i - 1]!;
      const below = masks[i + 1]!;
      const left = here << 1;
      const right = here >>> 1;
      // The cells that lack only their own tile for a square up and to the left, and so on.
      const upLeft = ~here & left & above & (above << 1);
      const upRight = ~here & right & above & (above >>> 1);
      const downLeft = ~here & left & below & (below << 1);
      const downRight = ~here & right & below & (below >>> 1);
      sideways |= ((left & (upRight | downRight)) >>> 1) | (right & (upLeft | downLeft));
      fromAbove |= above & (downLeft | downRight);
      fromBelow |= below & (upLeft | upRight);
    }
    if ((sideways | fromAbove | fromBelow) === 0) continue;
    swapsRight[row]! |= field.mergeLanes(sideways);
    swapsDown[row]! |= field.mergeLanes(fromBelow);
    if (row > 0) swapsDown[row - 1]! |= field.mergeLanes(fromAbove);
  }
}

/** Whether `listedMoves` may have more than the swaps that `findMoves` counted. */
export function mayListMore({ field, rules }: Playable): boolean {
  if (!rules.tap && !rules.listsPairsTwice) return false;
  let found = 0;
  for (let row = 0, above = 0; row < field.rows; row++) {
    const here = field.specials[row]!;
    found |= rules.tap ? here : here & (above | (here >>> 1));
    above = here;
  }
  return found !== 0;
}

/** The swaps that `findMoves` found, in their order, and then the taps. */
export function listedMoves(field: Field, listing = SWAPS_ONCE): number[] {
  const moves: number[] = [];
  writeMoves(field, listing, moves);
  return moves;
}

/** Writes those over the start of a list, and returns their number. */
export function writeMoves(field: Field, { tap, listsPairsTwice }: Listing, moves: number[]): number {
  const { rows, swapsRight, swapsDown, specials } = field;
  let count = 0;
  for (let row = 0; row < rows; row++) {
    const right = swapsRight[row]!;
    const down = swapsDown[row]!;
    const paired = listsPairsTwice ? specials[row]! : 0;
    for (let rest = right | down; rest !== 0; rest &= rest - 1) {
      const place = firstPlaceIn(row, rest);
      const bit = 1 << colOf(place);
      if (right & bit) moves[count++] = packMove(place, place + 1);
      if (right & bit & paired && takeAreas(field, place, place + 1)) moves[count++] = packMove(place + 1, place);
      if (down & bit) moves[count++] = packMove(place, place + ROW);
      if (down & bit & paired && takeAreas(field, place, place + ROW)) moves[count++] = packMove(place + ROW, place);
    }
  }
  for (let row = 0; tap && row < rows; row++) {
    for (let rest = specials[row]!; rest !== 0; rest &= rest - 1) {
      moves[count++] = packMove(firstPlaceIn(row, rest), firstPlaceIn(row, rest));
    }
  }
  return count;
}

function takeAreas({ codes, pieces }: Field, a: number, b: number): boolean {
  return isSpecial(codes[b]!) && !pieces.isColorBomb(codes[a]!) && !pieces.isColorBomb(codes[b]!);
}

/** `listedMoves(field)[index]`, without the list. */
export function listedMove({ swapsRight, swapsDown }: Field, index: number): number {
  let skip = index;
  for (let row = 0; ; row++) {
    const right = swapsRight[row]!;
    const down = swapsDown[row]!;
    const count = countBoth(right, down);
    for (let starts = right | down; skip < count; starts &= starts - 1) {
      const col = lowestBit(starts);
      if ((right >> col) & 1 && skip-- === 0) return packMove(placeOf(row, col), placeOf(row, col + 1));
      if ((down >> col) & 1 && skip-- === 0) return packMove(placeOf(row, col), placeOf(row + 1, col));
    }
    skip -= count;
  }
}
