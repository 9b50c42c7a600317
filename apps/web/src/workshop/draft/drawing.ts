// Changes to a draft's cells. None leaves a part of a larger piece, or of a buried thing.
import type { Cell, Drop } from '@campus/match3-engine';
import { isSameCell } from '@campus/match3-view/board';
import { layersOf, ownLayer, signsOf, sizeOf, withSigns, type Draft, type LayerName } from './draft';
import { blocksOf, cellsOf, type Block } from './signs';

const blankOf = (layer: LayerName): string => (layer === 'tiles' ? '?' : '.');

function filled(draft: Draft, layer: LayerName, cells: readonly Cell[], sign = blankOf(layer)): Draft {
  const signs = signsOf(draft, layer).map((line) => [...line]);
  for (const { row, col } of cells) signs[row]![col] = sign;
  return withSigns(draft, layer, signs);
}

const touches = (block: Block, isIt: (cell: Cell) => boolean): boolean => cellsOf(block).some(isIt);

/** Random tiles take the place of each larger piece that has one of these cells. */
function withoutBlocksAt(draft: Draft, isGone: (cell: Cell) => boolean): Draft {
  const gone = blocksOf(draft).filter((block) => touches(block, isGone));
  return gone.length > 0 ? filled(draft, 'tiles', gone.flatMap(cellsOf)) : draft;
}

/** Changes the entries of the drops that name some. One that is left with none goes, since that would mean all. */
export const withEntries = (drops: readonly Drop[], change: (entries: readonly Cell[]) => Cell[]): Drop[] =>
  drops
    .map((drop) => (drop.entries ? { ...drop, entries: change(drop.entries) } : drop))
    .filter(({ entries }) => entries?.length !== 0);

export function atEveryHead(drop: Drop): Drop {
  const copy = { ...drop };
  delete copy.entries;
  return copy;
}

/** Crops curtains to the board, and takes away those that then hide nothing. */
function withCurtainsFitted(draft: Draft): Draft {
  const { rows, cols } = sizeOf(draft);
  const curtains = draft.curtains
    .filter(({ row, col }) => row < rows && col < cols)
    .map((each) => ({
      ...each,
      size: [rows - each.row, cols - each.col].map((room, i) => Math.min(room, each.size[i]!)),
    }))
    .filter((each) => touches(each, ({ row, col }) => draft.tiles[row]![col] !== '#'));
  return { ...draft, curtains };
}

/** Takes away all that names some cells, but for curtains. A belt closes up over them. */
function withoutThingsAt(draft: Draft, isGone: (cell: Cell) => boolean): Draft {
  const stays = (cell: Cell): boolean => !isGone(cell);
  const entries = draft.entries?.filter(stays);
  return {
    ...withoutBlocksAt(draft, isGone),
    buried: draft.buried.filter((thing) => !touches(thing, isGone)),
    portals: draft.portals.filter(({ from, to }) => stays(from) && stays(to)),
    walls: draft.walls.filter(({ from, to }) => stays(from) && stays(to)),
    belts: draft.belts.map((cells) => cells.filter(stays)).filter(({ length }) => length > 1),
    drops: withEntries(draft.drops, (cells) => cells.filter(stays)),
    queues: draft.queues.filter(stays),
    exits: draft.exits?.filter(stays) ?? null,
    entries: entries?.length ? entries : null,
  };
}

export const coversOf = ({ layers }: Draft): LayerName[] => [
  'locks',
  ...layers.flatMap(({ name, lies }) => (lies === 'over' ? ownLayer(name) : [])),
];

export const cleared = (draft: Draft, layers: readonly LayerName[], cells: readonly Cell[]): Draft =>
  layers.reduce((next, layer) => filled(next, layer, cells), draft);

/** A piece has one kind of cover, so a new one replaces it. */
export function painted(draft: Draft, layer: LayerName, cell: Cell, sign = blankOf(layer)): Draft {
  const isIt = (each: Cell): boolean => isSameCell(each, cell);
  if (layer === 'tiles') return filled(withoutBlocksAt(draft, isIt), layer, [cell], sign);
  const covers = coversOf(draft);
  return filled(sign !== '.' && covers.includes(layer) ? cleared(draft, covers, [cell]) : draft, layer, [cell], sign);
}

/** Puts a larger piece at a cell, or as far up and left of it as makes it fit. It can have no cover. */
export function withBlock(draft: Draft, { row, col, size }: Block, mark: string): Draft {
  const { rows, cols } = sizeOf(draft);
  const block = { row: Math.min(row, rows - size[0]!), col: Math.min(col, cols - size[1]!), size };
  if (block.row < 0 || block.col < 0) return draft;
  const cells = cellsOf(block);
  const free = withoutBlocksAt(draft, (cell) => cells.some((each) => isSameCell(each, cell)));
  return filled(cleared(free, coversOf(draft), cells), 'tiles', cells, mark);
}

/** Leaves a random tile, and nothing else but a curtain over it. */
export const erased = (draft: Draft, cell: Cell): Draft =>
  cleared(
    withoutThingsAt(draft, (each) => isSameCell(each, cell)),
    layersOf(draft),
    [cell],
  );

export const dug = (draft: Draft, cell: Cell): Draft =>
  withCurtainsFitted(painted(erased(draft, cell), 'tiles', cell, '#'));

/** Adds or takes away at the bottom and on the right. */
export function resized(draft: Draft, rows: number, cols: number): Draft {
  const cut = withoutThingsAt(draft, ({ row, col }) => row >= rows || col >= cols);
  const sized = layersOf(draft).reduce((next, layer) => {
    const signs = signsOf(cut, layer);
    const lineAt = (row: number) => Array.from({ length: cols }, (_, col) => signs[row]?.[col] ?? blankOf(layer));
    return withSigns(
      next,
      layer,
      Array.from({ length: rows }, (_, row) => lineAt(row)),
    );
  }, cut);
  return withCurtainsFitted(sized);
}
