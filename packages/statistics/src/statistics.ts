/** A share from 0 to 1, with its 95% Wilson interval. */
export interface Rate {
  /** The share that was observed. */
  readonly value: number;
  /** The lower end of the interval. */
  readonly low: number;
  /** The upper end of the interval. */
  readonly high: number;
}

export const Z_95 = 1.959963984540054;

/** Wilson's interval stays truthful for rare outcomes and small samples, where the textbook one collapses. */
export function rate(successes: number, trials: number): Rate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const squared = Z_95 * Z_95;
  const centre = (successes + squared / 2) / (trials + squared);
  const margin = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + squared / 4)) / (trials + squared);
  return {
    value: successes / trials,
    low: successes === 0 ? 0 : centre - margin,
    high: successes === trials ? 1 : centre + margin,
  };
}

/** The mean and the population's standard deviation. Exact sums keep the subtraction from losing digits. */
export function meanAndDeviation(count: number, sum: bigint, sumOfSquares: bigint): { mean: number; sd: number } {
  return {
    mean: Number(sum) / count,
    sd: Math.sqrt(Number(BigInt(count) * sumOfSquares - sum * sum)) / count,
  };
}

/** `[value, count]` pairs, by rising value. */
export type Histogram = readonly (readonly [number, number])[];

/** The nearest-rank percentile, for a whole `percent`; null if the histogram is empty. */
export function percentile(histogram: Histogram, percent: number): number | null {
  const total = histogram.reduce((sum, bin) => sum + bin[1], 0);
  const rank = Number((BigInt(total) * BigInt(percent) + 99n) / 100n);
  let seen = 0;
  return histogram.find((bin) => (seen += bin[1]) >= rank)?.[0] ?? null;
}

/** The least of 1, 2, 5, 10, 20, ... that covers `span` in at most `steps` steps. */
export function roundStep(span: number, steps: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((candidate) => candidate * steps >= span);
    if (step) return step;
  }
}

/** The counts of 1 to `width`, `width` + 1 to 2 × `width`, and so on. The last of the `bins` takes all the rest. */
export function rebin(histogram: Histogram, width: number, bins: number): number[] {
  const counts = new Array<number>(bins).fill(0);
  for (const [value, count] of histogram) {
    counts[Math.min(Math.max(0, Math.ceil(value / width) - 1), bins - 1)]! += count;
  }
  return counts;
}
