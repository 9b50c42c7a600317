import { grouped } from '@campus/input';
import { escapeMarkup } from '../escape';
import type { Chart, Point } from './chart';
import type { Scales } from './frame';
import { colorOf, short, tag, text } from './svg';

export function marksOf(chart: Chart, scales: Scales): string {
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
