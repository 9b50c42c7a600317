// Pictures made from traits, for what a level defines and no skin draws. All are drawn on 64 units a cell.
import type { PieceDefinition } from '@campus/match3-engine';
import { cellsIn } from '../cells';
import { h, type Child, type Props, type Tag } from '../dom/render';
import { lookUp, type Own, type Thing } from '../legend';
import { HUES } from './art';

const path = (d: string, props: Props): Tag => h('path', { d, ...props });
const svg = (size: readonly number[], ...children: Child[]): Tag =>
  h('svg', { viewBox: `0 0 ${64 * size[1]!} ${64 * size[0]!}` }, children);

const box = (right: number, bottom: number, edge = 5, bend = 8): string =>
  `M${edge + bend} ${edge}H${right - edge - bend}q${bend} 0 ${bend} ${bend}V${bottom - edge - bend}q0 ${bend}-${bend} ${bend}H${edge + bend}q-${bend} 0-${bend}-${bend}V${edge + bend}q0-${bend} ${bend}-${bend}z`;

/** A ring of so many points, of which every second lies further in. */
function spikes(count: number, outer: number, inner: number): string {
  const points = Array.from({ length: 2 * count }, (_, i) => {
    const [angle, radius] = [(Math.PI * i) / count, i % 2 ? inner : outer];
    return `${(32 + radius * Math.sin(angle)).toFixed(1)} ${(32 - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join(' ')}z`;
}

const BALL = 'M32 5a27 27 0 1 0 .1 0z';

const does = ({ onHit = [], onBreak = [] }: PieceDefinition, what: string): boolean =>
  [...onHit, ...onBreak].some((effect) => effect.do === what);

/** The outline of a piece of one cell is that of its first trait here. Any other is a block. */
const OUTLINES: readonly (readonly [has: (traits: PieceDefinition) => unknown, d: string])[] = [
  [({ exits }) => exits, 'M32 61C20 50 7 41 7 27 7 13 18 4 32 4s25 9 25 23c0 14-13 23-25 34z'],
  [(traits) => does(traits, 'blast'), spikes(10, 30, 23)],
  [({ stopsBlasts }) => stopsBlasts, 'M32 3q12 7 26 6c1 26-6 42-26 52C12 51 5 35 6 9q14 1 26-6z'],
  [
    ({ spreads }) => spreads,
    'M22 9q10-9 20 0 15-2 14 13 9 10 0 20 1 15-14 13-10 9-20 0-15 2-14-13-9-10 0-20-1-15 14-13z',
  ],
  [({ swaps }) => swaps, BALL],
  [({ falls }) => falls, 'M21 6h22l15 15v22L43 58H21L6 43V21z'],
];

/**
 * So is the sign on it: a bolt if only a blast harms it, an arrow if it exits, a star if it gives, a query if it becomes.
 * Any other bears the first letter of its name.
 */
const EMBLEMS: readonly (readonly [has: (traits: PieceDefinition) => unknown, d: string])[] = [
  [({ hitBy }) => String(hitBy) === 'blast', 'M3-10-7 2h6l-2 8L7-2H1z'],
  [({ exits }) => exits, 'M-3-9h6v8h6L0 9-9-1h6z'],
  [(traits) => does(traits, 'give'), 'M0-10 3-3.5 10-3 4.5 2 6 9 0 5-6 9-4.5 2-10-3-3-3.5z'],
  [(traits) => does(traits, 'become'), 'M-7-3c0-9 14-9 14 0 0 4-5 4-5 7h-4c0-6 5-5 5-7 0-4-6-4-6 0zM-2 6h4v4h-4z'],
];

const CRACKS = ['M42 8l-5 9 6 5-4 7', 'M8 26l9 2 3 7 7-1'];

/** A body with an edge, a lit top and a gleam. */
function body(d: string, hue: number, saturation: number, [rows = 1, cols = 1]: readonly number[] = []): Tag[] {
  const shade = (light: number): string => `hsl(${hue} ${saturation}% ${light}%)`;
  const inset = (part: number, up: number): string =>
    `translate(${32 * part} ${32 * part - up}) scale(${1 - part / cols} ${1 - part / rows})`;
  return [
    path(d, { fill: shade(40), stroke: shade(16), 'stroke-width': 3 }),
    path(d, { fill: shade(80), transform: inset(0.14, 2) }),
    path(d, { fill: shade(62), transform: inset(0.2, 0) }),
  ];
}

/** The style sheet leaves it out where it would be too small to read. */
export const label = (name: string, cols = 1): Tag =>
  h('span.label', { style: `--_letters:${name.length};--_wide:${cols}` }, name);

export function drawPiece(
  { traits, hue: own }: Own & { is: 'piece' },
  thing: Thing,
  name: string,
  drawColor: (color: string) => Child,
): Child {
  const { hits: most = 1, hitBy, matches, countdown } = traits;
  const size = thing.size ?? [1, 1];
  // A tile keeps its gem, in a ring. That of a countdown is marked as a dial is.
  if (matches) {
    const ring = (stroke: string, width: number, dashes?: string): Tag =>
      path('M32 3a29 29 0 1 0 .1 0z', { fill: 'none', stroke, 'stroke-width': width, 'stroke-dasharray': dashes });
    return svg(size, ring('#0b0d22', 6), ring(`hsl(${own} 85% 72%)`, 3, countdown ? '9 6.2' : undefined));
  }
  const colors = hitBy?.filter((cause) => /^[A-Z]$/.test(cause)) ?? [];
  const isLasting = most === 'endless' || hitBy?.length === 0;
  const isInert = isLasting && !traits.exits && !does(traits, 'give');
  const [right, bottom] = [64 * size[1]!, 64 * size[0]!];
  const outline = thing.size ? undefined : OUTLINES.find(([has]) => has(traits))?.[1];
  const emblem = EMBLEMS.find(([has]) => has(traits))?.[1];
  const hue = lookUp(HUES, colors[0] ?? '') ?? own;
  const harm = most === 'endless' ? 0 : Math.ceil(CRACKS.length * (1 - (thing.hits ?? most) / most));
  const rivets = [14, right - 14].flatMap((x) => [14, bottom - 14].map((y) => `M${x} ${y}h0`)).join('');
  const dark = `hsl(${hue} 60% 14%)`;
  const middle = `translate(${right / 2} ${bottom * 0.44}) scale(${1.15 * Math.min(...size) ** 0.8})`;
  const sign = emblem ? path(emblem, {}) : h('text.initial', { y: 8 }, [...name][0]?.toUpperCase());
  return [
    svg(
      size,
      body(outline ?? box(right, bottom), isInert ? 220 : hue, isInert ? 14 : 62, size),
      isLasting && !outline && path(rivets, { stroke: dark, 'stroke-width': 5 }),
      harm > 0 &&
        path(CRACKS.slice(0, harm).join(''), {
          fill: 'none',
          stroke: dark,
          'stroke-width': 2,
          transform: `scale(${size[1]} ${size[0]})`,
        }),
      thing.size && path(box(right, bottom, 20, 5), { fill: '#0002', stroke: '#fff6', 'stroke-width': 2 }),
      colors.length === 0 &&
        h('g', { fill: '#fff', stroke: dark, 'stroke-width': 3, 'paint-order': 'stroke', transform: middle }, sign),
    ),
    colors.length > 0 &&
      h(
        'span.causes',
        {},
        colors.map((color) => h('span.picture', {}, drawColor(color))),
      ),
  ];
}

/** What is given, or buried: a coin. */
export const drawItem = (hue: number): Tag =>
  svg(
    [1, 1],
    body(BALL, 36 + hue / 24, 90),
    path(spikes(5, 15, 7), { fill: '#fff8d6', stroke: '#8a5210', 'stroke-width': 1.5 }),
  );

export function drawLayer({ traits: { lies, spreads, falls, matches = true }, hue }: Own & { is: 'layer' }): Tag {
  const tint = (alpha: number, light = 68): string => `hsl(${hue} 80% ${light}% / ${alpha})`;
  if (spreads) {
    return svg(
      [1, 1],
      path('M0 0h64v64H0z', { fill: tint(0.75, 34) }),
      path('M0 32 32 0l32 32-32 32z', { fill: tint(0.5, 52), stroke: tint(0.8) }),
    );
  }
  if (lies === 'under') {
    return svg([1, 1], path(box(64, 64, 2, 6), { fill: tint(0.5, 58), stroke: tint(1), 'stroke-width': 2 }));
  }
  // A cover that falls is a bubble, and one that keeps its tile from matching is thick.
  return svg(
    [1, 1],
    path(falls ? 'M32 2a30 30 0 1 0 .1 0z' : box(64, 64, 2), {
      fill: tint(matches ? 0.25 : 0.6),
      stroke: tint(1, 78),
      'stroke-width': 3,
    }),
    path(falls ? 'M11 27q3-13 16-16' : 'M9 24q0-15 15-15', { fill: 'none', stroke: '#fffc', 'stroke-width': 3.5 }),
  );
}

/** A special tile with no colour: a disc with the cells that it takes, an arrow for each ray, and a dart if it flies. */
export function drawReach(takes: readonly string[], seeks = 0, mark?: string): Tag {
  const [rows, cols] = [takes.length, takes[0]?.length ?? 1];
  const away = (index: number, count: number): number => Number(index === count - 1) - Number(index === 0);
  // The corners of a full picture must stay on the disc.
  const scale = 46 / Math.max(3, Math.hypot(rows, cols));
  const signs = cellsIn(takes.map((line) => [...line])).map(({ row, col, value }) => {
    const turn = (Math.atan2(away(row, rows), away(col, cols)) * 180) / Math.PI;
    const d = value === '+' ? 'M-.6-.2h.35v-.4L.55 0l-.8.6V.2H-.6z' : 'M-.4-.4h.8v.8h-.8z';
    return value !== '.' && path(d, { transform: `translate(${col} ${row}) rotate(${value === '+' ? turn : 0})` });
  });
  return svg(
    [1, 1],
    body(BALL, 232, 55),
    h(
      'g',
      {
        fill: '#fff',
        stroke: '#141a4a',
        'stroke-width': 0.1,
        transform: `translate(32 32) scale(${scale}) translate(${(1 - cols) / 2} ${(1 - rows) / 2})`,
      },
      signs,
    ),
    seeks > 0 && path('M63 1 34 10l13 7 7 13z', { fill: '#ffd257', stroke: '#0b0d22', 'stroke-width': 2.5 }),
    seeks > 1 && h('text', { x: 54, y: 60 }, `${seeks}`),
    mark && h('text', { x: 10, y: 60 }, mark),
  );
}
