import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';

export const RUNS = 7;
export const CLI = fileURLToPath(new URL('../apps/cli/dist/main.js', import.meta.url));

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A short digest of a result. Equal digests show that equal work was done. */
export const checksum = (result) => createHash('sha256').update(JSON.stringify(result)).digest('hex').slice(0, 8);

/** The median rate of `work`, which does `count` things, after a run to warm up. */
export function measure(count, work) {
  const result = work();
  const rates = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    work();
    return (1000 * count) / (performance.now() - start);
  });
  return { perSecond: Number(median(rates).toPrecision(3)), checksum: checksum(result) };
}
