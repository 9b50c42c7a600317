// 2 × 2 blocks of a colour, in the levels where they match. Only those levels come here.
import { colOf, rowOf, MARGIN } from './codes';
import type { Field } from './field';

/** Fills `inSquare`, and adds it to `struck`. Returns whether there is any square. */
export function findSquares(field: Field): boolean {
  const { masks, stride, rows, inSquare } = field;
  let any = 0;
  for (let row = 0, above = 0; row < rows; row++) {
    let corners = 0;
    for (let i = row + MARGIN; i < masks.length; i += stride) {
      const upright = masks[i]! & masks[i + 1]!;
      corners |= upright & (upright >>> 1);
    }
    const here = corners === 0 ? 0 : field.mergeLanes(corners | (corners << 1));
    if ((above | here) !== 0) field.strike(row, (inSquare[row] = above | here));
    any |= above = here;
  }
  return any !== 0;
}

/** Whether a tile of this colour, at this place, is or would be in a square. */
export function makesSquare({ masks, firstRow, firstBit }: Field, place: number, color: number): boolean {
  const i = firstRow[color]! + rowOf(place);
  const completed = completing(masks[i]!, masks[i - 1]!) | completing(masks[i]!, masks[i + 1]!);
  return (completed & (firstBit[color]! << colOf(place))) !== 0;
}

/** The cells of a row at which a tile completes a square with the row above or below. */
function completing(here: number, other: number): number {
  const upright = here & other;
  return other & ((upright << 1) | (upright >>> 1));
}

/** Adds the swaps that make a square to `swapsRight` and `swapsDown`, whether or not their pieces can be swapped. */
export function addSquareSwaps(field: Field): void {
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
