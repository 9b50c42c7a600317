import { ticks } from 'd3-array';

type Span = readonly [number, number];

/** Places values along an axis. d3-scale would do, but brings the code for colours into every page with a chart. */
export interface Scale {
  (value: number): number;
  /** The value at a position. */
  invert(position: number): number;
  /** The positions of the axis's two ends. */
  readonly range: Span;
  /** About so many round values. */
  ticks(count: number): number[];
}

function carry(value: number, [from, to]: Span, [start, end]: Span): number {
  const share = (value - from) / (to - from);
  return start * (1 - share) + end * share;
}

export const scaleOf = (domain: Span, range: Span): Scale =>
  Object.assign((value: number) => carry(value, domain, range), {
    invert: (position: number) => carry(position, range, domain),
    range,
    ticks: (count: number) => ticks(...domain, count),
  });
