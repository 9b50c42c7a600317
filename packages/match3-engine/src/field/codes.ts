// How places, sets of columns and pieces are packed into integers. No other file knows these layouts.
//
//   place   [ row: 5 ][ column: 5 ]
//   code    [ layers, or part: 4 ][ cover: 4 ][ count: 7 ][ kind: 6 ][ traits: 4 ][ colour: 5 ]
//
// The kind is a row of the table of pieces, and the count is the hits or the countdown that are left. A cover is the
// number of a layer, so it goes wherever its piece does. A larger piece has no cover, and each of its cells says which part
// of it that is. The traits are those that every move asks for, as they are under the cover; the others are in the table.
// The functions are declarations, since the build makes constants only of those.
import type { Cell } from '../model/board';

export const ROW = 32;
export const NOWHERE = -1;
/** The blank rows above and below each word of a field's masks. */
export const MARGIN = 2;
export const NO_COLOR = 31;

/** It is next to the colour, so that the two together tell which mask has the piece. */
export const MATCHLESS = 1 << 5;
export const SWAPS = 1 << 6;
export const FALLS = 1 << 7;
export const BLASTS = 1 << 8;
export const MASK_KEYS = 64;

const KIND = 63 << 9;
const COUNT = 127 << 15;
const COVER = 15 << 22;
const PART = 15 << 26;

export const PLAIN = SWAPS | FALLS | NO_COLOR;
export const EMPTY = MATCHLESS | NO_COLOR;
export const HOLE = EMPTY | COUNT;

export function placeOf(row: number, col: number): number {
  return (row << 5) | col;
}

export function placeAt({ row, col }: Cell): number {
  return (row << 5) | col;
}

export function rowOf(place: number): number {
  return place >> 5;
}

export function colOf(place: number): number {
  return place & 31;
}

export function cellOf(place: number): Cell {
  return { row: place >> 5, col: place & 31 };
}

/** A place's column as a mask. A shift uses only the low five bits. */
export function bitOf(place: number): number {
  return 1 << place;
}

export function codeOf(kind: number, traits: number): number {
  return traits | (kind << 9) | NO_COLOR;
}

export function kindOf(code: number): number {
  return (code >> 9) & 63;
}

export function colorOf(code: number): number {
  return code & 31;
}

/** The colour of a piece that can match, and for any other a number that is no colour. */
export function maskKeyOf(code: number): number {
  return code & 63;
}

export function withColor(code: number, color: number): number {
  return (code & ~31) | color;
}

export function countOf(code: number): number {
  return (code >> 15) & 127;
}

export function withCount(code: number, count: number): number {
  return (code & ~COUNT) | (count << 15);
}

/** The number of the layer that covers a piece; 0 if none does. */
export function coverOf(code: number): number {
  return (code >> 22) & 15;
}

/** Of a covered piece. */
export function coverCountOf(code: number): number {
  return code >> 26;
}

/** Takes a piece with no cover. */
export function withCover(code: number, cover: number, count: number, matches: boolean, falls: boolean): number {
  const lost = SWAPS | BLASTS | (falls ? 0 : FALLS);
  return (code & ~lost) | (matches ? 0 : MATCHLESS) | (cover << 22) | (count << 26);
}

/** Takes a part's distance from the first cell of its piece, as a place. */
export function withPart(code: number, offset: number): number {
  return code | (rowOf(offset) << 28) | (colOf(offset) << 26);
}

/** Whether this is a piece of one cell, or the first cell of a larger one. */
export function isFirstPart(code: number): boolean {
  return (code & PART) === 0 || (code & COVER) !== 0;
}

/** The first cell of the piece that is at a place. */
export function firstPartOf(place: number, code: number): number {
  return isFirstPart(code) ? place : place - placeOf(code >> 28, (code >> 26) & 3);
}

export function isPiece(code: number): boolean {
  return code !== EMPTY && code !== HOLE;
}

/** Any piece but a plain tile with no cover. */
export function isUnusual(code: number): boolean {
  return (code & (KIND | COVER)) !== 0;
}

export function isCovered(code: number): boolean {
  return (code & COVER) !== 0;
}

/** A coloured tile, unless its cover keeps it from matching. */
export function canMatch(code: number): boolean {
  return (code & MATCHLESS) === 0;
}

export function isLoose(code: number): boolean {
  return (code & FALLS) !== 0;
}

export function isSwappable(code: number): boolean {
  return (code & SWAPS) !== 0;
}

/** One that can go off. */
export function isSpecial(code: number): boolean {
  return (code & BLASTS) !== 0;
}

/** A coloured piece or a special tile, with no cover. */
export function isFreeTile(code: number): boolean {
  return (code & (MATCHLESS | COVER)) === 0 || (code & BLASTS) !== 0;
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The place of the first of some columns of a row. */
export function firstPlaceIn(row: number, columns: number): number {
  return (row << 5) | (31 - Math.clz32(columns & -columns));
}

export function countBits(mask: number): number {
  const pairs = (mask - ((mask >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The bits of two masks together. */
export function countBoth(a: number, b: number): number {
  return (a | b) >>> 16 === 0 ? countBits(a | (b << 16)) : countBits(a) + countBits(b);
}
