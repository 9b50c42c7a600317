// Sets and blocks of cells, their reflections, and the parts of a draft that name a cell.
import type { Action, Cell, Drop, Gravity } from '@campus/match3-engine';
import { blockOf } from '@campus/match3-view/board';
import { DIRECTIONS, MAX_SIDE, sizeOf, type Draft } from './draft';

/** A rectangle of cells, from its first. */
export interface Block extends Cell {
  readonly size: readonly number[];
}

export const cellsOf = (block: Block): Cell[] => blockOf(block, block.size);

export const idAt = ({ row, col }: Cell): number => row * MAX_SIDE + col;

export const cellOnly = ({ row, col }: Cell): Cell => ({ row, col });

export function among(cells: readonly Cell[]): (cell: Cell) => boolean {
  const ids = new Set(cells.map(idAt));
  return (cell) => ids.has(idAt(cell));
}

export const distinct = (cells: readonly Cell[]): Cell[] => [
  ...new Map(cells.map((cell) => [idAt(cell), cell])).values(),
];

export const touches = (block: Block, isIt: (cell: Cell) => boolean): boolean => cellsOf(block).some(isIt);

/** The smallest block that has all these cells. */
export function blockAround(cells: readonly Cell[]): Block {
  const [rows, cols] = [cells.map(({ row }) => row), cells.map(({ col }) => col)];
  const [row, col] = [Math.min(...rows), Math.min(...cols)];
  return { row, col, size: [Math.max(...rows) - row + 1, Math.max(...cols) - col + 1] };
}

/** Grows a block until it cuts none of the others. */
export function grownOver(block: Block, others: readonly Block[]): Block {
  const isInside = among(cellsOf(block));
  const cut = others.find((other) => touches(other, isInside) && !cellsOf(other).every(isInside));
  return cut ? grownOver(blockAround([block, cut].flatMap(cellsOf)), others) : block;
}

export function boardOf(draft: Draft): Block {
  const { rows, cols } = sizeOf(draft);
  return { row: 0, col: 0, size: [rows, cols] };
}

/** Moves a block in from the edges of the board. One that is too large begins at the top left. */
export function movedOntoBoard(draft: Draft, { row, col, size }: Block): Block {
  const { rows, cols } = sizeOf(draft);
  const within = (start: number, most: number): number => Math.max(0, Math.min(start, most));
  return { row: within(row, rows - size[0]!), col: within(col, cols - size[1]!), size };
}

export const isOnBoard = ({ tiles }: Draft, { row, col }: Cell): boolean => tiles[row]?.[col] !== undefined;

/** Whether it is on the board, and no hole. */
export const isFloor = ({ tiles }: Draft, { row, col }: Cell): boolean => (tiles[row]?.[col] ?? '#') !== '#';

export const ARROWS: Readonly<Record<Gravity, string>> = { down: 'v', up: '^', left: '<', right: '>' };

export const directionOf = (arrow: string | undefined): Gravity | undefined =>
  DIRECTIONS.find((way) => ARROWS[way] === arrow);

export const flowAt = ({ flow, gravity }: Draft, { row, col }: Cell): Gravity =>
  directionOf(flow[row]?.[col]) ?? gravity;

export const neighbour = ({ row, col }: Cell, way: Gravity): Cell => ({
  row: row + Number(way === 'down') - Number(way === 'up'),
  col: col + Number(way === 'right') - Number(way === 'left'),
});

export const areNeighbours = ({ from, to }: { from: Cell; to: Cell }): boolean =>
  Math.abs(from.row - to.row) + Math.abs(from.col - to.col) === 1;

/** Whether the order of the rows is reversed, and that of the columns. */
export interface Mirror {
  readonly rows: boolean;
  readonly cols: boolean;
}

export const reflected = ({ row, col }: Cell, { rows, cols }: Mirror, frame: Block): Cell => ({
  row: rows ? 2 * frame.row + frame.size[0]! - 1 - row : row,
  col: cols ? 2 * frame.col + frame.size[1]! - 1 - col : col,
});

/** A block that overlaps its own reflection becomes one with it. */
export const joinedWithReflections = (block: Block, { rows, cols }: Mirror, frame: Block): Block =>
  [
    { rows, cols: false },
    { rows: false, cols },
  ].reduce((joined, mirror) => {
    const images = cellsOf(joined).map((cell) => reflected(cell, mirror, frame));
    return touches(joined, among(images)) ? blockAround([...cellsOf(joined), ...images]) : joined;
  }, block);

export const OPPOSITES = { down: 'up', up: 'down', left: 'right', right: 'left' } as const;

export const turned = (way: Gravity, { rows, cols }: Mirror): Gravity =>
  (way === 'down' || way === 'up' ? rows : cols) ? OPPOSITES[way] : way;

export const cellsOfMove = (move: Action | null): Cell[] =>
  !move ? [] : 'cell' in move ? [move.cell] : 'from' in move ? [move.from, move.to] : [];

/** Changes the entries of the drops that name some. One that is left with none goes, since that would mean all. */
const withEntries = (drops: readonly Drop[], change: (entries: readonly Cell[]) => Cell[]): Drop[] =>
  drops
    .map((drop) => (drop.entries ? { ...drop, entries: change(drop.entries) } : drop))
    .filter(({ entries }) => entries?.length !== 0);

export function atEveryHead(drop: Drop): Drop {
  const copy = { ...drop };
  delete copy.entries;
  return copy;
}

/** Where a cell goes. Null if it is gone. */
export type Mover = (cell: Cell) => Cell | null;

const movedAll = (cells: readonly Cell[], move: Mover): Cell[] => distinct(cells.flatMap((cell) => move(cell) ?? []));

/** A portal or a wall goes if either of its cells does. */
export const movedPairs = (pairs: Draft['walls'], moveFrom: Mover, moveTo = moveFrom): Draft['walls'] =>
  pairs.flatMap((pair) => {
    const [from, to] = [moveFrom(pair.from), moveTo(pair.to)];
    return from && to ? { from, to } : [];
  });

/** Moves what lies at the heads of paths, and at their ends. Two queues that meet become one. */
export function withEndpointsMoved(draft: Draft, moveHead: Mover, moveEnd = moveHead): Draft {
  const queues = new Map<number, Draft['queues'][number]>();
  for (const queue of draft.queues) {
    const head = moveHead(cellOnly(queue));
    if (head) queues.set(idAt(head), { ...head, tiles: (queues.get(idAt(head))?.tiles ?? '') + queue.tiles });
  }
  /** With none left, the engine chooses again. */
  const chosen = (cells: readonly Cell[] | null, move: Mover) => {
    const moved = cells && movedAll(cells, move);
    return moved?.length || cells?.length === 0 ? moved : null;
  };
  return {
    ...draft,
    queues: [...queues.values()],
    drops: withEntries(draft.drops, (cells) => movedAll(cells, moveHead)),
    entries: chosen(draft.entries, moveHead),
    exits: chosen(draft.exits, moveEnd),
  };
}

export const movedBelts = (belts: Draft['belts'], move: Mover): Draft['belts'] =>
  belts.map((cells) => movedAll(cells, move)).filter(({ length }) => length > 1);

function movedAction(action: Action | null, move: Mover): Action | null {
  const [from, to] = cellsOfMove(action).map(move);
  if (from === null || to === null) return null;
  return action && from ? ({ type: action.type, ...(to ? { from, to } : { cell: from }) } as Action) : action;
}

/** Moves all that names a cell, but for curtains. A belt closes up over a cell that is gone, and all else goes with it. */
export const withCellsMoved = (draft: Draft, move: Mover): Draft => ({
  ...withEndpointsMoved(draft, move),
  portals: movedPairs(draft.portals, move),
  walls: movedPairs(draft.walls, move),
  belts: movedBelts(draft.belts, move),
  buried: draft.buried.flatMap((thing) => {
    const cells = movedAll(cellsOf(thing), move);
    return cells.length === cellsOf(thing).length ? { ...thing, ...blockAround(cells) } : [];
  }),
  lesson: { ...draft.lesson, move: movedAction(draft.lesson.move, move) },
});
