import { percent } from '@campus/reports';
import { bar } from './figures';
import { style } from './style';
import { table } from './table';

const TALLEST_BAR = 40;

/** A row for each bin, with its share of all the counts and a bar. */
export function histogramTable(title: string, counts: readonly number[], labelOf: (bin: number) => string): string {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const most = Math.max(...counts);
  const rows = counts.map((count, bin) => [
    labelOf(bin),
    percent(count / total),
    style.cyan(bar((TALLEST_BAR * count) / most)),
  ]);
  return table('lrl', [title, 'share'], rows);
}
