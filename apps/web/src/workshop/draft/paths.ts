// Queues, entries, exits and most portals lie at the endpoints of paths, and must go along when those move.
import { Match3Error, parseLevel, pathsOf, type Cell, type LevelPath } from '@campus/match3-engine';
import { isSameCell } from '@campus/match3-view/board';
import {
  among,
  cellOnly,
  flowAt,
  idAt,
  isFloor,
  isOnBoard,
  movedPairs,
  neighbour,
  OPPOSITES,
  withEndpointsMoved,
  type Mover,
} from './cells';
import type { Draft } from './draft';

/** Whatever other mistakes the draft has, and with the default exits. Null if the paths themselves are a mistake. */
export function pathsIn({ tiles, flow, gravity, portals, walls }: Draft): LevelPath[] | null {
  // A colour bomb that can be tapped is a move on any board.
  const outline = tiles.map((line) => line.map((sign) => (sign === '#' ? sign : '@')).join(''));
  const ways = { gravity, flow: flow.map((line) => line.join('')), portals, walls };
  try {
    return pathsOf(parseLevel({ colors: 'RGB', endless: true, tap: true, tiles: outline, ...ways }));
  } catch (error) {
    if (error instanceof Match3Error) return null;
    throw error;
  }
}

const pathWith = (paths: readonly LevelPath[], cell: Cell): LevelPath | undefined =>
  paths.find(({ cells }) => cells.some((each) => isSameCell(each, cell)));

/** The head of a cell's path, unless a wall shuts it. */
export function headOf(paths: readonly LevelPath[], cell: Cell): Cell | null {
  const path = pathWith(paths, cell);
  return path?.hasEntry ? cellOnly(path.cells[0]!) : null;
}

/** The end of a cell's path, unless that is at a wall. */
export function endOf(draft: Draft, paths: readonly LevelPath[], cell: Cell): Cell | null {
  const end = pathWith(paths, cell)?.cells.at(-1);
  if (!end) return null;
  const isBeside = among([end, neighbour(end, flowAt(draft, end))].filter((each) => isFloor(draft, each)));
  return draft.walls.some(({ from, to }) => isBeside(from) && isBeside(to)) ? null : cellOnly(end);
}

const hasEndpoints = ({ queues, exits, entries, drops }: Draft): boolean =>
  Boolean(queues.length || exits || entries || drops.some((drop) => drop.entries));

/** Puts each queue, entry and exit at the head or the end of the path that it is on, or of the next if a wall shuts that. */
export function withEndpointsInPlace(draft: Draft): Draft {
  const paths = hasEndpoints(draft) && pathsIn(draft);
  if (!paths) return draft;
  const pastWalls =
    (endpointOf: Mover, isUpstream: boolean): Mover =>
    (cell) => {
      const way = isUpstream ? OPPOSITES[flowAt(draft, cell)] : flowAt(draft, cell);
      while (isOnBoard(draft, cell) && !endpointOf(cell)) cell = neighbour(cell, way);
      return endpointOf(cell);
    };
  return withEndpointsMoved(
    draft,
    pastWalls((cell) => headOf(paths, cell), true),
    pastWalls((cell) => endOf(draft, paths, cell), false),
  );
}

/** For when holes have been dug or filled. What lay at the endpoint of a run of cells goes to the endpoint of what is left of it. */
export function withOutlineFollowed(before: Draft, after: Draft): Draft {
  if (!hasEndpoints(before) && before.portals.length === 0) return after;
  const [old, now] = [before, after].map((draft) => pathsIn({ ...draft, portals: [], walls: [] }) ?? []);
  const follower =
    (inwards: (path?: LevelPath) => readonly Cell[]): Mover =>
    (cell) => {
      const run = inwards(pathWith(old!, cell));
      const left = isSameCell(run[0], cell) && run.find((each) => isFloor(after, each));
      return left ? cellOnly(inwards(pathWith(now!, left))[0] ?? left) : cell;
    };
  const head = follower((path) => path?.cells ?? []);
  const end = follower((path) => path?.cells.toReversed() ?? []);
  const portals = movedPairs(after.portals, end, head).filter((portal, i, all) =>
    (['from', 'to'] as const).every((key) => all.findIndex((each) => idAt(each[key]) === idAt(portal[key])) === i),
  );
  return { ...withEndpointsMoved(after, head, end), portals };
}

/** How pieces come and go in a draft, with the defaults that the engine chooses. */
export interface PathInfo {
  readonly paths: readonly LevelPath[];
  /** Those that no wall shuts. */
  readonly heads: readonly Cell[];
  readonly exits: readonly Cell[];
  readonly entries: readonly Cell[];
}

export function pathInfoOf(draft: Draft, paths: readonly LevelPath[]): PathInfo {
  const first = ({ cells }: LevelPath): Cell => cellOnly(cells[0]!);
  const last = ({ cells }: LevelPath): Cell => cellOnly(cells.at(-1)!);
  const exits = draft.exits ?? paths.filter(({ hasExit }) => hasExit).map(last);
  const open = paths.filter(({ hasEntry }) => hasEntry);
  const entries = draft.entries ?? open.filter((path) => among(exits)(last(path))).map(first);
  return { paths, heads: open.map(first), exits, entries };
}
