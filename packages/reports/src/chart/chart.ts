import type { Rate } from '@campus/statistics';

export interface Point {
  readonly x: number;
  readonly y: number;
  /** The ends of its 95% interval. */
  readonly low?: number;
  readonly high?: number;
}

export const pointOf = (x: number, { value, low, high }: Rate): Point => ({ x, y: value, low, high });

export interface Chart {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  /** Intervals are a band around a `line`, and whiskers on `bars` and `dots`. */
  readonly mark: 'line' | 'bars' | 'dots';
  /** Whether y is a share from 0 to 1, shown as a percentage. */
  readonly isShare?: boolean;
  /** Names for x = 0, 1, 2, ... */
  readonly categories?: readonly string[];
  /** The ranges of the axes, where they must not follow the points. */
  readonly domain?: { readonly x: readonly [number, number]; readonly y: readonly [number, number] };
  /** An x to mark with an upright line. */
  readonly cursor?: number;
  /** Points to draw attention to, each with its number and a tip. */
  readonly rings?: readonly (Point & { readonly label: string })[];
  /** A page may set their colours, as `--series-1` and so on. */
  readonly series: readonly { readonly name: string; readonly points: readonly Point[] }[];
}
