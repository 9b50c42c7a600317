// What surrounds a chart's marks: its scales, axes and legend.
import { grouped } from '@campus/input';
import { nice } from 'd3-array';
import type { Chart, Point } from './chart';
import { scaleOf, type Scale } from './scale';
import { colorOf, short, tag, text } from './svg';

const MARGIN = { left: 58, right: 18, bottom: 44 };
const LEGEND_ROW = 18;

export interface Scales {
  readonly x: Scale;
  readonly y: Scale;
}

interface Frame {
  readonly scales: Scales;
  readonly markup: string;
  readonly height: number;
}

/** `leastHeight` has room for one row of legend. Further rows add to it, and take nothing from the plot. */
export function frameOf(chart: Chart, width: number, leastHeight: number): Frame {
  const points = chart.series.flatMap((each) => each.points);
  const extreme = (pick: typeof Math.max, of: (point: Point) => number): number =>
    points.reduce((most, point) => pick(most, of(point)), points[0] ? of(points[0]) : 0);
  const [first, last] = [extreme(Math.min, (point) => point.x), extreme(Math.max, (point) => point.x)];
  const highest = extreme(Math.max, (point) => point.high ?? point.y) || 1;
  const padding = chart.mark === 'line' && last > first ? 0 : 0.5;

  const legend = legendOf(chart, width);
  const height = leastHeight + Math.max(0, legend.rows - 1) * LEGEND_ROW;
  const scales = {
    x: scaleOf(chart.domain?.x ?? [first - padding, last + padding], [MARGIN.left, width - MARGIN.right]),
    y: scaleOf(nice(...(chart.domain?.y ?? ([0, highest] as const)), 5), [
      height - MARGIN.bottom,
      10 + legend.rows * LEGEND_ROW,
    ]),
  };
  return { scales, markup: legend.markup + axesOf(chart, scales, width, height), height };
}

/** Where `renderChart` puts each value. */
export const scalesOf = (...chart: Parameters<typeof frameOf>): Scales => frameOf(...chart).scales;

function legendOf({ series }: Chart, width: number): { markup: string; rows: number } {
  if (series.length < 2) return { markup: '', rows: 0 };
  const lengths = series.map(({ name }) => 26 + 6.6 * name.length);
  // A legend that must wrap takes the whole width.
  const left = lengths.reduce((sum, length) => sum + length, MARGIN.left) > width ? 0 : MARGIN.left;
  let [x, rows, markup] = [left, 1, ''];
  series.forEach(({ name }, index) => {
    const length = lengths[index]!;
    if (x > left && x + length > width) [x, rows] = [left, rows + 1];
    markup += tag('rect', { x, y: rows * LEGEND_ROW - 14, width: 10, height: 10, rx: 2, fill: colorOf(index) });
    markup += text(name, { x: x + 15, y: rows * LEGEND_ROW - 5 });
    x += length;
  });
  return { markup, rows };
}

function axesOf(
  { isShare, categories, xLabel, yLabel }: Chart,
  { x, y }: Scales,
  width: number,
  height: number,
): string {
  const [left, right] = x.range;
  const [bottom, top] = y.range;
  const yFormat = (tick: number): string =>
    isShare ? `${grouped(Number((100 * tick).toPrecision(6)))}%` : grouped(tick);
  const yTicks = y.ticks(5).filter((tick) => isShare || Number.isInteger(tick));
  const xTicks = categories?.map((_, i) => i) ?? x.ticks(Math.max(3, width / 90)).filter(Number.isInteger);
  const label = { 'text-anchor': 'middle', 'font-weight': 'bold' };
  return [
    ...yTicks.flatMap((tick) => [
      tag('path', { d: `M${left} ${short(y(tick))}H${right}`, stroke: 'currentColor', opacity: tick ? '0.14' : '0.6' }),
      text(yFormat(tick), { x: left - 7, y: y(tick) + 4, 'text-anchor': 'end' }),
    ]),
    ...xTicks.map((tick) =>
      text(categories?.[tick] ?? grouped(tick), { x: x(tick), y: bottom + 17, 'text-anchor': 'middle' }),
    ),
    text(xLabel, { x: (left + right) / 2, y: height - 6, ...label }),
    text(yLabel, { transform: `translate(13 ${(top + bottom) / 2}) rotate(-90)`, ...label }),
  ].join('');
}
