import type { Chart } from './chart';
import { frameOf } from './frame';
import { marksOf } from './marks';
import { tag } from './svg';

/** A chart as SVG markup, in the page's text colour and font. It needs no DOM, so the CLI can call it too. */
export function renderChart(chart: Chart, width = 520, leastHeight = 290): string {
  const { scales, markup, height } = frameOf(chart, width, leastHeight);
  const label = `${chart.title}: ${chart.yLabel} by ${chart.xLabel.toLowerCase()}`;
  return tag(
    'svg',
    { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': label, fill: 'currentColor', 'font-size': 12 },
    markup + marksOf(chart, scales),
  );
}
