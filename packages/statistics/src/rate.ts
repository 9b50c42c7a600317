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
