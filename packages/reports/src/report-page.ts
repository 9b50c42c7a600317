import { figureRows, type Named } from './figures';
import { chartOf, gridOf, pageOf, tableOf } from './html';
import { summaryCharts } from './summary-charts';

export function reportPage(named: readonly Named[], title: string): string {
  const parts = [
    tableOf(named.length > 1 ? ['Rule set', ...named.map(({ name }) => name)] : [], figureRows(named)),
    gridOf(summaryCharts(named).map((chart) => chartOf('h2', chart))),
    '<p>Brackets, bands and whiskers are 95% intervals. Lengths leave out the games stopped at the cap.</p>',
  ];
  return pageOf(title, parts.join('\n'));
}
