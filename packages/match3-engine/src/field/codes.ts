// A place is row × 32 + column. What it holds is a code: the kind above five bits of colour.
import type { Cell } from '../board';

export const ROW = 32;
export const placeOf = (row: number, col: number): number => (row << 5) | col;
export const cellOf = (place: number): Cell => ({ row: place >> 5, col: place & 31 });

/** The mask of a code's colour, which is an index into the palette. All ones is no colour. */
export const COLOR = 31;
export const ROW_BLASTER = 1 << 5;
export const COLUMN_BLASTER = 2 << 5;
export const BOMB = 3 << 5;
export const COLOR_BOMB = (4 << 5) | COLOR;
export const STONE = (5 << 5) | COLOR;
export const EMPTY = (6 << 5) | COLOR;
export const HOLE = (7 << 5) | COLOR;

export const isColored = (code: number): boolean => code < COLOR_BOMB;
export const isSwappable = (code: number): boolean => code <= COLOR_BOMB;
export const isSpecial = (code: number): boolean => code >= ROW_BLASTER && code <= COLOR_BOMB;

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

export function countBits(mask: number): number {
  const pairs = (mask - ((mask >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
