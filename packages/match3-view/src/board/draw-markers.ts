import { h, type Child, type Tag } from '../dom/render';
import { hueOf } from '../legend';
import type { Marker } from './markers';

const TURNS = { down: 0, left: 90, up: 180, right: 270 };

const fill = (d: string, color: string, stroke?: 'none'): Tag => h('path', { d, fill: color, stroke });
const line = (d: string, stroke?: string, width?: number): Tag =>
  h('path', { d, fill: 'none', stroke, 'stroke-width': width });

const portal = (transform: string, mouth: string): Tag =>
  h(
    'g',
    { transform, fill: 'var(--_tint)' },
    h('path', { d: 'M5 0 1-20q31 9 62 0L59 0z', stroke: 'none', opacity: 0.25 }),
    h('ellipse', { cx: 32, rx: 29, ry: 7 }),
    h('ellipse', { cx: 32, rx: 22, ry: 3.6, fill: mouth, stroke: 'none' }),
  );

/** Each is drawn for a flow downwards, and turned. */
const SIGNS: Readonly<Record<Marker['kind'], Child>> = {
  flow: [line('m24 57 8 7 8-7', undefined, 6.5), line('m24 57 8 7 8-7', '#cfd6ff', 3)],
  exit: [
    fill('M14 60h36l-5 7-13 8-13-8z', '#2fae5c'),
    fill('M17 61h30l-2 3H19z', '#a9f7b9', 'none'),
    line('m26 64 6 6 6-6', '#fff', 3),
  ],
  queue: [
    fill('M10-8h44L46 6H18z', '#7f88c4'),
    fill('M13-7h38l-2 3H15z', '#d5daff', 'none'),
    line('M24 0h0m8 0h0m8 0h0', '#fff', 5),
  ],
  'relic entry': [fill('m20-9 6 5 6-7 6 7 6-5-3 15H23z', '#ffd257'), line('M25 2h14', '#b06a14')],
  drop: [fill('M-1-8h22L10 9z', '#ff9ad5'), line('M10-5v5m0 4h0')],
  'no entry': [h('circle', { cx: 32, r: 8, fill: '#e5382b' }), line('M28 0h8', '#fff', 3)],
  wall: [
    h('rect', { x: -3, y: 59.5, width: 70, height: 9, rx: 3, fill: '#e9dcc3' }),
    line('M16 60v8m16-8v8m16-8v8', '#8a7a5c', 1.5),
  ],
  belt: fill('M3 57l9 4 9-4v7l-9 8-9-8z', '#ffb224'),
  'belt arrival': fill('M3-7l9 4 9-4v7l-9 8-9-8z', '#ffb224'),
  'into portal': portal('translate(0 61)', '#08061c'),
  'out of portal': portal('translate(0 3) scale(1 -1)', '#fff'),
};

export function drawMarker({ kind, flow = 'down', portal: number, jump }: Pick<Marker, 'kind'> & Partial<Marker>): Tag {
  const isOut = (kind === 'out of portal' || kind === 'belt arrival') && 'isOut';
  return h(
    'span.picture.marker',
    { 'data-marker': kind, style: `--_tint:hsl(${190 + hueOf((number ?? 1) - 1)} 95% 68%)` },
    h('svg', { viewBox: '0 0 64 64', style: `rotate:${TURNS[flow]}deg` }, SIGNS[kind]),
    number !== undefined && h('b', { class: [isOut] }, `${number}`),
    jump && h('b.jump', { class: [isOut] }, jump.letter),
  );
}
