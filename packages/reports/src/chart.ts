// A chart as plain data, and its drawing as SVG.
import { grouped } from '@campus/input';
import type { Rate } from '@campus/statistics';
import { nice, ticks } from 'd3-array';
import { escapeMarkup } from './escape';
import { short, tag, text } from './svg';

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

type Span = readonly [number, number];

/** Places values along an axis. d3-scale would do, but brings the code for colours into every page with a chart. */
interface Scale {
  (value: number): number;
  /** The value at a position. */
  invert(position: number): number;
  /** The positions of the axis's two ends. */
  readonly range: Span;
  /** About so many round values. */
  ticks(count: number): number[];
}

function interpolate(value: number, [from, to]: Span, [start, end]: Span): number {
  const share = (value - from) / (to - from);
  return start * (1 - share) + end * share;
}

const scaleOf = (domain: Span, range: Span): Scale =>
  Object.assign((value: number) => interpolate(value, domain, range), {
    invert: (position: number) => interpolate(position, range, domain),
    range,
    ticks: (count: number) => ticks(...domain, count),
  });

const MARGIN = { left: 58, right: 18, bottom: 44 };
const LEGEND_ROW = 18;

export interface Scales {
  readonly x: Scale;
  readonly y: Scale;
}

/** What surrounds a chart's marks: its scales, axes and legend. */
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

const COLORS = ['#2f7ed8', '#d9730d', '#1f9d63', '#a855c8', '#d2405f', '#7a8a14', '#14909c', '#9c6b3f', '#7d8597'];

const colorOf = (index: number): string => `var(--series-${index + 1}, ${COLORS[index % COLORS.length]})`;

function marksOf(chart: Chart, scales: Scales): string {
  const marks = chart.series.map(({ points }, index) =>
    chart.mark === 'line' && points.length > 1
      ? lineOf(points, scales, colorOf(index))
      : points.map((point) => barOrDotOf(chart, index, point, scales)).join(''),
  );
  return marks.join('') + ringsOf(chart, scales) + cursorOf(chart, scales);
}

function lineOf(points: readonly Point[], { x, y }: Scales, color: string): string {
  const corners = (of: (point: Point) => number): string[] =>
    points.map((point) => `${short(x(point.x))} ${short(y(of(point)))}`);
  const d = `M${corners((point) => point.y).join('L')}`;
  const line = tag('path', { d, fill: 'none', stroke: color, 'stroke-width': 2, 'stroke-linejoin': 'round' });
  if (points[0]!.high === undefined) return line;

  const outline = [...corners((point) => point.high ?? point.y), ...corners((point) => point.low ?? point.y).reverse()];
  return tag('path', { d: `M${outline.join('L')}z`, fill: color, opacity: '0.22' }) + line;
}

function barOrDotOf({ series, mark, isShare }: Chart, index: number, point: Point, { x, y }: Scales): string {
  const { y: value, low, high } = point;
  const fill = colorOf(index);
  const slot = Math.min(mark === 'bars' ? 56 : 12, (0.7 * (x(1) - x(0))) / series.length);
  const centre = x(point.x) + (index - (series.length - 1) / 2) * slot;
  const figure = isShare ? `${(100 * value).toFixed(2)}%` : grouped(value);
  const tip = tag('title', {}, escapeMarkup(`${series[index]!.name}: ${figure}`));
  const body =
    mark === 'bars'
      ? tag('rect', { x: centre - 0.46 * slot, y: y(value), width: 0.92 * slot, height: y(0) - y(value), fill }, tip)
      : tag('circle', { cx: centre, cy: y(value), r: 4.5, fill }, tip);
  if (low === undefined || high === undefined) return body;

  const d = `M${short(centre - 4)} ${short(y(low))}h8m-4 0V${short(y(high))}m-4 0h8`;
  const whisker = tag('path', { d, fill: 'none', stroke: 'currentColor' });
  return mark === 'bars' ? body + whisker : whisker + body;
}

function ringsOf({ rings = [] }: Chart, { x, y }: Scales): string {
  const look = { r: 7, fill: 'transparent', stroke: '#d2405f', 'stroke-width': 2.5 };
  const drawn = rings.map(
    (ring) =>
      tag('circle', { cx: x(ring.x), cy: y(ring.y), ...look }, tag('title', {}, escapeMarkup(ring.label))) +
      text(grouped(ring.x), { x: x(ring.x), y: y(ring.y) - 11, 'text-anchor': 'middle', 'font-weight': 'bold' }),
  );
  return drawn.join('');
}

function cursorOf({ cursor }: Chart, { x, y }: Scales): string {
  if (cursor === undefined) return '';
  const [bottom, top] = y.range;
  return tag('path', { d: `M${short(x(cursor))} ${top}V${bottom}`, stroke: 'currentColor', 'stroke-dasharray': '4 3' });
}
