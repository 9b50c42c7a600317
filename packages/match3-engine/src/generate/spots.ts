import type { Cell } from '../board';

/** A cell, by the measures in which shapes are drawn. None tells left from right, so every shape is symmetric. */
export interface Position extends Cell {
  /** The rows below it. */
  readonly up: number;
  /** The columns between it and the nearer side. */
  readonly side: number;
  /** Whole columns from the middle one or two. */
  readonly x: number;
  /** Whole rows from the middle one or two. */
  readonly y: number;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** In reading order. */
export function positionsOf({ rows, cols }: Size): Position[] {
  const fromMiddle = (place: number, length: number): number => Math.floor(Math.abs(place - (length - 1) / 2));
  return Array.from({ length: rows * cols }, (_, i) => {
    const [row, col] = [Math.floor(i / cols), i % cols];
    const side = Math.min(col, cols - 1 - col);
    return { row, col, up: rows - 1 - row, side, x: fromMiddle(col, cols), y: fromMiddle(row, rows) };
  });
}
