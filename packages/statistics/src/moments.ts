/** The mean and the population's standard deviation. Exact sums keep the subtraction from losing digits. */
export function meanAndDeviation(count: number, sum: bigint, sumOfSquares: bigint): { mean: number; sd: number } {
  return {
    mean: Number(sum) / count,
    sd: Math.sqrt(Number(BigInt(count) * sumOfSquares - sum * sum)) / count,
  };
}
