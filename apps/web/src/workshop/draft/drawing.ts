// Changes to a draft's cells. Each lays a thing only where it can lie, and takes away whatever then cannot. One that can
// lay nothing gives back the very draft that it got.
import type { Cell, Goal, Gravity } from '@campus/match3-engine';
import {
  among,
  ARROWS,
  cellsOf,
  directionOf,
  grownOver,
  isFloor,
  isOnBoard,
  movedBelts,
  movedOntoBoard,
  neighbour,
  touches,
  withCellsMoved,
  type Block,
  type Mover,
} from './cells';
import { DIRECTIONS, layersOf, ownLayer, signsOf, withSigns, type Draft, type LayerName } from './draft';
import { withOutlineFollowed } from './paths';
import { blocksOf } from './signs';

/** One for all cells, or one for each. */
type Sign = string | ((cell: Cell) => string);

const blankOf = (layer: LayerName): string => (layer === 'tiles' ? '?' : '.');

export const signAt = (draft: Draft, layer: LayerName, { row, col }: Cell): string | undefined =>
  signsOf(draft, layer)[row]?.[col];

/** With no regard to any rule. */
export function filled(draft: Draft, layer: LayerName, cells: readonly Cell[], sign: Sign = blankOf(layer)): Draft {
  if (cells.length === 0) return draft;
  const signs = signsOf(draft, layer).map((line) => [...line]);
  for (const cell of cells) signs[cell.row]![cell.col] = typeof sign === 'string' ? sign : sign(cell);
  return withSigns(draft, layer, signs);
}

export const cleared = (draft: Draft, layers: readonly LayerName[], cells: readonly Cell[]): Draft =>
  layers.reduce((next, layer) => filled(next, layer, cells), draft);

export const coversOf = ({ layers }: Draft): LayerName[] => [
  'locks',
  ...layers.flatMap(({ name, lies }) => (lies === 'over' ? ownLayer(name) : [])),
];

/** The layers that lie over or under the tiles, and the flow. */
export const mapsOf = (draft: Draft): LayerName[] => layersOf(draft).filter((layer) => layer !== 'tiles');

export function removingCells(cells: readonly Cell[]): Mover {
  const isGone = among(cells);
  return (cell) => (isGone(cell) ? null : cell);
}

/** Random tiles take the place of some larger pieces. */
export const withoutBlocks = (draft: Draft, isGone: (block: Block) => boolean): Draft =>
  filled(draft, 'tiles', blocksOf(draft).filter(isGone).flatMap(cellsOf));

/**
 * A curtain must hide something, and of two that overlap the later stays. A larger piece is behind one curtain whole or
 * not at all. No belt runs behind a curtain, or under a larger piece.
 */
export function withoutConflicts(draft: Draft): Draft {
  const hidden = (curtain: Block): Cell[] => cellsOf(curtain).filter((cell) => isFloor(draft, cell));
  const curtains = draft.curtains.filter(
    (curtain, i, all) => hidden(curtain).length > 0 && !hidden(curtain).some(among(all.slice(i + 1).flatMap(hidden))),
  );
  const whole = withoutBlocks(draft, (block) => curtains.some((curtain) => grownOver(curtain, [block]) !== curtain));
  const belts = movedBelts(draft.belts, removingCells([...curtains, ...blocksOf(whole)].flatMap(cellsOf)));
  return { ...whole, curtains, belts };
}

/** A new cell carries on the arrows of the line that it is put in. */
function arrowFor(draft: Draft, cell: Cell): string {
  const ways = DIRECTIONS.flatMap((side) => {
    let next = neighbour(cell, side);
    while (signAt(draft, 'tiles', next) === '#') next = neighbour(next, side);
    const way = directionOf(signAt(draft, 'flow', next));
    return way && (neighbour(cell, way).row === cell.row) === (next.row === cell.row) ? way : [];
  });
  return ways[0] ? ARROWS[ways[0]] : '.';
}

function withTiles(draft: Draft, cells: readonly Cell[], sign: Sign): Draft {
  const isPainted = among(cells);
  const free = withoutBlocks(draft, (block) => touches(block, isPainted));
  const tiled = filled(free, 'tiles', cells, sign);
  const having = (wanted: string): Cell[] => cells.filter((cell) => signAt(tiled, 'tiles', cell) === wanted);
  const holes = having('#');
  const floors = cells.filter((cell) => !isFloor(draft, cell) && isFloor(tiled, cell));
  const bared = cleared(cleared(tiled, coversOf(draft), having('.')), mapsOf(draft), holes);
  if (holes.length + floors.length === 0) return bared;
  const flowing = filled(bared, 'flow', floors, (cell) => arrowFor(draft, cell));
  return withoutConflicts(withCellsMoved(withOutlineFollowed(draft, flowing), removingCells(holes)));
}

/** A layer passes over holes, and a cover over all but pieces of one cell. A new cover replaces any other. */
export function painted(
  draft: Draft,
  layer: LayerName,
  where: Cell | readonly Cell[],
  sign: Sign = blankOf(layer),
): Draft {
  const cells = [where].flat();
  if (layer === 'tiles') return withTiles(draft, cells, sign);
  if (sign === '.') return filled(draft, layer, cells);
  const floors = cells.filter((cell) => isFloor(draft, cell));
  if (!coversOf(draft).includes(layer)) return filled(draft, layer, floors, sign);
  const isLarger = among(blocksOf(draft).flatMap(cellsOf));
  const pieces = floors.filter((cell) => !isLarger(cell) && signAt(draft, 'tiles', cell) !== '.');
  return filled(cleared(draft, coversOf(draft), pieces), layer, pieces, sign);
}

/** Puts a larger piece at a cell, or as near as makes it fit. Only its first cell has the whole sign. */
export function withBlock(draft: Draft, wanted: Block, sign: string): Draft {
  const block = movedOntoBoard(draft, wanted);
  const cells = cellsOf(block);
  const isCut = draft.curtains.some((curtain) => grownOver(curtain, [block]) !== curtain);
  if (isCut || !cells.every((cell) => isOnBoard(draft, cell))) return draft;
  const laid = withTiles(draft, cells, (cell) => (cell === cells[0] ? sign : sign[0]!));
  return withoutConflicts(cleared(laid, coversOf(draft), cells));
}

/** Leaves random tiles, and nothing else but a curtain over them. */
export const erased = (draft: Draft, cells: readonly Cell[]): Draft =>
  withTiles(cleared(withCellsMoved(draft, removingCells(cells)), mapsOf(draft), cells), cells, '?');

/** Walls at one side of some cells. Each is written from its upper or left cell. */
export function withWalls(draft: Draft, cells: readonly Cell[], side: Gravity): Draft {
  const inner = cells.filter((cell) => isFloor(draft, cell) && isFloor(draft, neighbour(cell, side)));
  if (inner.length === 0) return draft;
  const walls = [...draft.walls];
  for (const cell of inner) {
    const ends = [cell, neighbour(cell, side)];
    const isEnd = among(ends);
    if (walls.some(({ from, to }) => isEnd(from) && isEnd(to))) continue;
    const [from, to] = side === 'down' || side === 'right' ? ends : ends.toReversed();
    walls.push({ from: from!, to: to! });
  }
  return { ...draft, walls };
}

/** It takes its cells from any other belt. */
export function withBelt(draft: Draft, cells: readonly Cell[]): Draft {
  const [belt] = withoutConflicts({ ...draft, belts: [cells.filter((cell) => isFloor(draft, cell))] }).belts;
  return belt ? { ...draft, belts: [...movedBelts(draft.belts, removingCells(belt)), belt] } : draft;
}

/** It replaces any portal that begins where it does, or ends where it does. */
export function withPortal(draft: Draft, from: Cell, to: Cell): Draft {
  if (!isFloor(draft, from) || !isFloor(draft, to)) return draft;
  const [isFrom, isTo] = [among([from]), among([to])];
  return { ...draft, portals: [...draft.portals.filter((each) => !isFrom(each.from) && !isTo(each.to)), { from, to }] };
}

/** It has the goal of the first curtain that it replaces, and `opens` only if it replaces none. */
export function withCurtain(draft: Draft, wanted: Block, opens: Goal): Draft {
  const block = grownOver(wanted, blocksOf(draft));
  const hidden = cellsOf(block).filter((cell) => isFloor(draft, cell));
  if (hidden.length === 0) return draft;
  const old = draft.curtains.find((curtain) => touches(curtain, among(hidden)));
  return withoutConflicts({ ...draft, curtains: [...draft.curtains, { ...block, opens: old?.opens ?? opens }] });
}

/** It replaces any that it overlaps, and cannot lie under a hole. */
export function withBuried(draft: Draft, block: Block, name: string): Draft {
  const cells = cellsOf(block);
  if (!cells.every((cell) => isFloor(draft, cell))) return draft;
  return { ...draft, buried: [...draft.buried.filter((each) => !touches(each, among(cells))), { name, ...block }] };
}

/** The cells that a fill reaches: those that are joined to one and are like it, in a layer and in being holes. */
export function regionAt(draft: Draft, layer: LayerName, start: Cell): Cell[] {
  const lookAt = (cell: Cell): string => `${signAt(draft, layer, cell)} ${isFloor(draft, cell)}`;
  const found = new Map([[`${start.row} ${start.col}`, start]]);
  for (const cell of found.values()) {
    for (const next of DIRECTIONS.map((way) => neighbour(cell, way))) {
      if (lookAt(next) === lookAt(start)) found.set(`${next.row} ${next.col}`, next);
    }
  }
  return [...found.values()];
}
