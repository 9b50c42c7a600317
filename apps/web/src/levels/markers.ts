import { pathsOf, type Cell, type Gravity, type Level } from '@campus/match3-engine';

/** A sign at the edge of a cell, about how pieces come and go. */
export interface Marker extends Cell {
  readonly kind: 'flow' | 'into portal' | 'out of portal' | 'exit' | 'queue' | 'relic entry';
  readonly flow: Gravity;
  /** The number of a portal, from 1. */
  readonly portal?: number | undefined;
}

export const markerText = ({ kind, flow, portal }: Marker): string =>
  kind === 'flow' ? `flows ${flow}` : portal ? `${kind} ${portal}` : kind;

interface Ways {
  readonly flowAt: (cell: Cell) => Gravity;
  /** The cells whose flow is shown. */
  readonly arrows: readonly Cell[];
  readonly portals: Level['portals'];
  readonly exits: readonly Cell[];
  readonly queues: readonly Cell[];
  readonly entries: readonly Cell[];
}

export function markersOf({ flowAt, arrows, portals, exits, queues, entries }: Ways): Marker[] {
  const at =
    (kind: Marker['kind'], portal?: number) =>
    ({ row, col }: Cell): Marker => ({ kind, row, col, flow: flowAt({ row, col }), portal });
  return [
    ...arrows.map(at('flow')),
    ...portals.flatMap(({ from, to }, i) => [at('into portal', i + 1)(from), at('out of portal', i + 1)(to)]),
    ...exits.map(at('exit')),
    ...queues.map(at('queue')),
    ...entries.map(at('relic entry')),
  ];
}

/** The signs of all that a level draws or queues, or that its pieces become, without the counts in brackets. */
export function signsIn({ tiles, queues, pieces }: Level): string {
  const become = pieces.flatMap(({ onBreak = [] }) => onBreak.flatMap((each) => ('piece' in each ? each.piece : [])));
  return [...tiles, ...queues.map((each) => each.tiles), ...become].join('').replace(/\(.*?\)/g, '');
}

/** Whether what waits to enter is a piece of the level's own. */
export const suppliesOwn = ({ relics, pieces }: Level): boolean => pieces.some(({ name }) => name === relics?.piece);

export const hasRelics = (level: Level): boolean =>
  (level.relics !== undefined && !suppliesOwn(level)) || signsIn(level).includes('$');

/** What a player needs to see: the flow unless all falls down, and exits only if something leaves there. */
export function playersMarkers(level: Level): Marker[] {
  const paths = pathsOf(level);
  const cells = paths.flatMap((path) => path.cells);
  const flows = new Map(cells.map(({ row, col, flow }) => [`${row} ${col}`, flow]));
  return markersOf({
    flowAt: ({ row, col }) => flows.get(`${row} ${col}`)!,
    arrows: cells.some(({ flow }) => flow !== 'down') ? cells : [],
    portals: level.portals,
    exits:
      hasRelics(level) || level.pieces.some(({ exits }) => exits)
        ? paths.filter(({ hasExit }) => hasExit).map((path) => path.cells.at(-1)!)
        : [],
    queues: level.queues,
    entries: level.relics?.entries ?? [],
  });
}
