import { grouped } from '@campus/input';
import { scaleLinear } from 'd3-scale';
import { escapeMarkup } from './escape';

export interface Point {
  readonly x: number;
  readonly y: number;
  /** The ends of its 95% interval. */
  readonly low?: number;
  readonly high?: number;
}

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
  /** An x to mark with an upright line. */
  readonly cursor?: number;
  /** A page may set their colours, as `--series-1` and so on. */
  readonly series: readonly { readonly name: string; readonly points: readonly Point[] }[];
}

const COLORS = ['#2f7ed8', '#d9730d', '#1f9d63', '#a855c8', '#d2405f', '#7a8a14', '#14909c'];
const MARGIN = { left: 58, right: 18, bottom: 44 };
const LEGEND_ROW = 18;

type Attributes = Record<string, string | number>;

const short = (value: number): number => Math.round(10 * value) / 10;

function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? short(value) : escapeMarkup(value)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

const text = (content: string, attributes: Attributes): string => tag('text', attributes, escapeMarkup(content));

const colorOf = (index: number): string => `var(--series-${index + 1}, ${COLORS[index % COLORS.length]})`;

function legendOf({ series }: Chart, width: number): { markup: string; rows: number } {
  let [x, rows, markup] = [MARGIN.left, 1, ''];
  if (series.length < 2) return { markup, rows: 0 };
  series.forEach(({ name }, index) => {
    const length = 30 + 6.6 * name.length;
    if (x > MARGIN.left && x + length > width) [x, rows] = [MARGIN.left, rows + 1];
    markup += tag('rect', { x, y: rows * LEGEND_ROW - 14, width: 10, height: 10, rx: 2, fill: colorOf(index) });
    markup += text(name, { x: x + 15, y: rows * LEGEND_ROW - 5 });
    x += length;
  });
  return { markup, rows };
}

/** A chart as SVG markup, in the page's text colour and font. It needs no DOM, so the CLI can call it too. */
export function renderChart(chart: Chart, width = 520, height = 290): string {
  const { series, mark, categories, cursor } = chart;
  const points = series.flatMap((each) => each.points);
  const extreme = (pick: typeof Math.max, of: (point: Point) => number): number =>
    points.reduce((most, point) => pick(most, of(point)), points[0] ? of(points[0]) : 0);
  const [first, last] = [extreme(Math.min, (point) => point.x), extreme(Math.max, (point) => point.x)];
  const padding = mark === 'line' && last > first ? 0 : 0.5;

  const legend = legendOf(chart, width);
  const [left, right, top, bottom] = [
    MARGIN.left,
    width - MARGIN.right,
    10 + legend.rows * LEGEND_ROW,
    height - MARGIN.bottom,
  ];
  const x = scaleLinear([first - padding, last + padding], [left, right]);
  const y = scaleLinear([0, extreme(Math.max, (point) => point.high ?? point.y) || 1], [bottom, top]).nice(5);

  const yFormat = y.tickFormat(5, chart.isShare ? '~%' : ',~f');
  const xTicks = categories?.map((_, i) => i) ?? x.ticks(Math.max(3, width / 90)).filter(Number.isInteger);
  const axes = [
    ...y
      .ticks(5)
      .filter((tick) => chart.isShare || Number.isInteger(tick))
      .flatMap((tick) => [
        tag('path', {
          d: `M${left} ${short(y(tick))}H${right}`,
          stroke: 'currentColor',
          opacity: tick === 0 ? '0.6' : '0.14',
        }),
        text(yFormat(tick), { x: left - 7, y: y(tick) + 4, 'text-anchor': 'end' }),
      ]),
    ...xTicks.map((tick) =>
      text(categories?.[tick] ?? grouped(tick), { x: x(tick), y: bottom + 17, 'text-anchor': 'middle' }),
    ),
    text(chart.xLabel, { x: (left + right) / 2, y: height - 6, 'text-anchor': 'middle', 'font-weight': 'bold' }),
    text(chart.yLabel, {
      transform: `translate(13 ${(top + bottom) / 2}) rotate(-90)`,
      'text-anchor': 'middle',
      'font-weight': 'bold',
    }),
  ];

  const slot = Math.min(mark === 'bars' ? 56 : 12, (0.7 * (x(1) - x(0))) / series.length);
  const marks = series.map((each, index) => {
    const color = colorOf(index);
    const path = (list: readonly Point[], of: (point: Point) => number): string =>
      list.map((point) => `${short(x(point.x))} ${short(y(of(point)))}`).join('L');
    if (mark === 'line' && each.points.length > 1) {
      const band = `M${path(each.points, (point) => point.high ?? point.y)}L${path(each.points.toReversed(), (point) => point.low ?? point.y)}z`;
      return (
        (each.points[0]!.high === undefined ? '' : tag('path', { d: band, fill: color, opacity: '0.22' })) +
        tag('path', {
          d: `M${path(each.points, (point) => point.y)}`,
          fill: 'none',
          stroke: color,
          'stroke-width': 2,
          'stroke-linejoin': 'round',
        })
      );
    }
    return each.points
      .map(({ x: at, y: value, low, high }) => {
        const centre = x(at) + (index - (series.length - 1) / 2) * slot;
        const tip = tag(
          'title',
          {},
          escapeMarkup(`${each.name}: ${chart.isShare ? `${(100 * value).toFixed(2)}%` : grouped(value)}`),
        );
        const body =
          mark === 'bars'
            ? tag(
                'rect',
                { x: centre - 0.46 * slot, y: y(value), width: 0.92 * slot, height: bottom - y(value), fill: color },
                tip,
              )
            : tag('circle', { cx: centre, cy: y(value), r: 4.5, fill: color }, tip);
        if (low === undefined || high === undefined) return body;
        const whisker = `M${short(centre - 4)} ${short(y(low))}h8m-4 0V${short(y(high))}m-4 0h8`;
        const line = tag('path', { d: whisker, fill: 'none', stroke: 'currentColor' });
        return mark === 'bars' ? body + line : line + body;
      })
      .join('');
  });

  const cursorLine =
    cursor === undefined
      ? ''
      : tag('path', { d: `M${short(x(cursor))} ${top}V${bottom}`, stroke: 'currentColor', 'stroke-dasharray': '4 3' });
  const label = `${chart.title}: ${chart.yLabel} by ${chart.xLabel.toLowerCase()}`;
  return tag(
    'svg',
    { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': label, fill: 'currentColor', 'font-size': 12 },
    legend.markup + axes.join('') + marks.join('') + cursorLine,
  );
}
