// How places, sets of columns and pieces are packed into integers. No other file knows these layouts.
//
//   place   [ row: 5 ][ column: 5 ]
//   code    [ traits ][ kind: 5 ][ colour: 5 ]
//
// A code carries the traits of its row in the table of pieces, so that asking what a piece can do takes no look-up.
// The functions are declarations, since bundlers turn `const` into `var`, which V8 checks again at every call.
import type { Cell } from '../board';

export const ROW = 32;
export const NOWHERE = -1;
export const NO_COLOR = 31;

export const MATCHES = 1 << 10;
export const SWAPS = 1 << 11;
export const FALLS = 1 << 12;
export const TAKES_HITS = 1 << 13;
export const BLASTS = 1 << 14;
/** Of every piece but a plain tile. */
export const UNUSUAL = 1 << 15;
/** While a lock holds it, a tile neither swaps, falls nor blasts. */
const LOCKED = 1 << 16;

export const EMPTY = (31 << 5) | 31;
export const HOLE = (30 << 5) | 31;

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
  return traits | (kind << 5) | NO_COLOR;
}

export function kindOf(code: number): number {
  return (code >> 5) & 31;
}

export function colorOf(code: number): number {
  return code & 31;
}

export function withColor(code: number, color: number): number {
  return (code & ~31) | color;
}

export function withLock(code: number, isHeld: boolean): number {
  return isHeld ? code | LOCKED : code & ~LOCKED;
}

export function isPiece(code: number): boolean {
  return code !== EMPTY && code !== HOLE;
}

export function isUnusual(code: number): boolean {
  return (code & (UNUSUAL | LOCKED)) !== 0;
}

export function isLocked(code: number): boolean {
  return (code & LOCKED) !== 0;
}

export function isColored(code: number): boolean {
  return (code & MATCHES) !== 0;
}

/** A tile that is still to be given a random colour. */
export function isBlank(code: number): boolean {
  return isColored(code) && colorOf(code) === NO_COLOR;
}

export function takesHits(code: number): boolean {
  return (code & TAKES_HITS) !== 0;
}

export function canBeStruck(code: number): boolean {
  return (code & (MATCHES | BLASTS | TAKES_HITS)) !== 0;
}

export function isLoose(code: number): boolean {
  return (code & (FALLS | LOCKED)) === FALLS;
}

export function isSwappable(code: number): boolean {
  return (code & (SWAPS | LOCKED)) === SWAPS;
}

export function isSpecial(code: number): boolean {
  return (code & (BLASTS | LOCKED)) === BLASTS;
}

/** A coloured piece or a colour bomb, with no lock. */
export function isFreeTile(code: number): boolean {
  return (code & (MATCHES | BLASTS)) !== 0 && !isLocked(code);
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
