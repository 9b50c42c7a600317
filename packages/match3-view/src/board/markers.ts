import { exitingPiecesOf, pathsOf, type Cell, type Gravity, type Level, type LevelPath } from '@campus/match3-engine';
import { areNeighbours, isSameCell, keyOf } from '../cells';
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
export interface Ways {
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
export function markersOf(ways: Ways): Marker[] {
  const { flowAt, arrows, portals, exits, queues, entries, walls = [], belts = [], drops = [], paths = [] } = ways;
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
