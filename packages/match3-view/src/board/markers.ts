import { exitingPiecesOf, pathsOf, type Cell, type Gravity, type Level, type LevelPath } from '@campus/match3-engine';
import { areNeighbours, isSameCell, keyOf } from '../cells';
import { h, type Child, type Tag } from '../dom/render';
import { hueOf } from '../legend';
import type { Words } from '../words';

/** A sign at the edge of a cell, about how pieces come and go. */
export interface Marker extends Cell {
  readonly kind:
    | 'flow'
    | 'into portal'
    | 'out of portal'
    | 'exit'
    | 'queue'
    | 'relic entry'
    | 'drop'
    | 'no entry'
    | 'wall'
    | 'belt'
    | 'belt arrival';
  /** The way of the flow or of the belt, or the side that a wall is on. */
  readonly flow: Gravity;
  /** The number of a portal, from 1. */
  readonly portal?: number | undefined;
  /** Where a belt goes on to a cell that is no neighbour: the letter at both ends, and the other end. */
  readonly jump?: { readonly letter: string; readonly cell: Cell } | undefined;
}

export function markerText({ kind, flow, portal = 1, jump }: Marker, words: Words): string {
  if (jump) return words[kind === 'belt' ? 'beltTo' : 'beltFrom'](jump.cell.row + 1, jump.cell.col + 1);
  return {
    flow: words.flow(flow),
    'into portal': words.intoPortal(portal),
    'out of portal': words.outOfPortal(portal),
    exit: words.exit,
    queue: words.queue,
    'relic entry': words.relicEntry,
    drop: words.drop,
    'no entry': words.noEntry,
    wall: words.wall(flow),
    belt: words.belt(flow),
    'belt arrival': words.belt(flow),
  }[kind];
}

const wayOf = (from: Cell, to: Cell): Gravity =>
  Math.abs(to.row - from.row) > Math.abs(to.col - from.col)
    ? to.row > from.row
      ? 'down'
      : 'up'
    : to.col > from.col
      ? 'right'
      : 'left';

/** At a jump, a belt is drawn to run on as it came, and to arrive as it goes on. */
function beltMarkers(belts: NonNullable<Level['belts']>): Marker[] {
  let jumps = 0;
  return belts.flatMap((ring) =>
    ring.flatMap((from, i): Marker[] => {
      const [before, to, after] = [-1, 1, 2].map((step) => ring.at((i + step) % ring.length)!) as [Cell, Cell, Cell];
      const way = wayOf(from, to);
      if (areNeighbours(from, to)) return [{ kind: 'belt', ...from, flow: way }];
      const letter = String.fromCharCode(65 + (jumps++ % 26));
      const along = (a: Cell, b: Cell) => (areNeighbours(a, b) ? wayOf(a, b) : way);
      return [
        { kind: 'belt', ...from, flow: along(before, from), jump: { letter, cell: to } },
        { kind: 'belt arrival', ...to, flow: along(to, after), jump: { letter, cell: from } },
      ];
    }),
  );
}

/** How pieces come and go on a board. The keys that a level has mean what they do there. */
export interface MarkerOptions {
  /** The way that pieces fall in a cell. */
  readonly flowAt: (cell: Cell) => Gravity;
  /** The cells whose flow is shown. */
  readonly arrows: readonly Cell[];
  readonly portals: Level['portals'];
  readonly exits: readonly Cell[];
  readonly queues: readonly Cell[];
  readonly entries: readonly Cell[];
  readonly walls?: Level['walls'];
  readonly belts?: Level['belts'];
  readonly drops?: Level['drops'];
  /** They tell which heads are shut, and so where a drop with no entries of its own comes in. */
  readonly paths?: readonly LevelPath[];
}

/** The markers of a board that is no attempt, such as an editor's. */
export function markersOf(options: MarkerOptions): Marker[] {
  const { flowAt, arrows, portals, exits, queues, entries, walls = [], belts = [], drops = [], paths = [] } = options;
  const heads = (isOpen: boolean) => paths.filter(({ hasEntry }) => hasEntry === isOpen).map(({ cells }) => cells[0]!);
  const dropHeads = drops.flatMap((drop) => drop.entries ?? heads(true));
  const at =
    (kind: Marker['kind'], portal?: number) =>
    ({ row, col }: Cell): Marker => ({ kind, row, col, flow: flowAt({ row, col }), portal });
  return [
    ...arrows.map(at('flow')),
    ...portals.flatMap(({ from, to }, i) => [at('into portal', i + 1)(from), at('out of portal', i + 1)(to)]),
    ...exits.map(at('exit')),
    ...queues.map(at('queue')),
    ...entries.map(at('relic entry')),
    ...dropHeads.filter((cell, i) => dropHeads.findIndex((each) => isSameCell(each, cell)) === i).map(at('drop')),
    ...walls.flatMap(({ from, to }): Marker[] => [
      { kind: 'wall', ...from, flow: wayOf(from, to) },
      { kind: 'wall', ...to, flow: wayOf(to, from) },
    ]),
    ...heads(false).map(at('no entry')),
    ...beltMarkers(belts),
  ];
}

/** What a player needs to see: the flow unless all falls down, and exits only if something leaves there. */
export function playersMarkers(level: Level): Marker[] {
  const paths = pathsOf(level);
  const cells = paths.flatMap((path) => path.cells);
  const flows = new Map(cells.map((cell) => [keyOf(cell), cell.flow]));
  return markersOf({
    flowAt: (cell) => flows.get(keyOf(cell))!,
    arrows: cells.some(({ flow }) => flow !== 'down') ? cells : [],
    portals: level.portals,
    exits:
      exitingPiecesOf(level).length > 0 ? paths.filter(({ hasExit }) => hasExit).map((path) => path.cells.at(-1)!) : [],
    queues: level.queues,
    entries: level.relics?.entries ?? [],
    walls: level.walls,
    belts: level.belts,
    drops: level.drops,
    paths,
  });
}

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
