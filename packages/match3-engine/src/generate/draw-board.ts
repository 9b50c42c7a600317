// Draws the mechanics that are no piece or layer. Each returns whether it found room.
import type { Buried } from '../level/format/level';
import type { Cell } from '../model/board';
import type { LevelBuilder } from './builder';
import type { OutlineCell } from './patterns';

const cellOf = ({ row, col }: Cell): Cell => ({ row, col });

export function drawColors({ goals, picker, colors }: LevelBuilder): boolean {
  const count = 5 * picker.between(5, 12);
  const letters = picker.shuffled([...colors]).slice(0, goals.length > 0 ? 1 : 2);
  for (const letter of letters) goals.push({ collect: letter, count });
  return true;
}

/** Stones that keep coming. */
export function drawDrops(builder: LevelBuilder): boolean {
  const cells = [...builder.pattern('heap', undefined, 0.7).keys()];
  for (const cell of cells) builder.put(cell, '%');
  builder.extras.drops = [{ piece: '%', chance: 0.1, least: 2, most: Math.max(6, cells.length) }];
  builder.goals.push({ collect: 'stone', count: 5 * (Math.ceil(cells.length / 5) + builder.picker.between(2, 4)) });
  return cells.length > 0;
}

/** A block and its mirror image, as their first cells; null unless they are the same or apart. */
function mirrored(builder: LevelBuilder, corner: Cell, cols: number): Cell[] | null {
  const other = builder.outline.cols - corner.col - cols;
  if (other === corner.col) return [cellOf(corner)];
  return other > corner.col + cols ? [cellOf(corner), { row: corner.row, col: other }] : null;
}

export function drawBuried(builder: LevelBuilder): boolean {
  const pattern = builder.pattern('ground', (cell) => builder.isLow(cell));
  const size = builder.picker.pick([
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 2],
  ] as const);
  const buried: Buried[] = [];
  const over = new Set<OutlineCell>();
  const hasRoom = (cell: OutlineCell): boolean => pattern.has(cell) && builder.isFree(cell) && !over.has(cell);
  for (const corner of builder.picker.shuffled([...pattern.keys()])) {
    const corners = mirrored(builder, corner, size[1]);
    const block = builder.block(corner, size);
    if (!corners || buried.length > 2 || !block?.every(hasRoom)) continue;
    for (const cell of block.flatMap((each) => builder.pairOf(each))) over.add(cell);
    buried.push(...corners.map((cell) => ({ name: 'fossil', ...cell, size })));
  }
  for (const cell of pattern.keys()) builder.lay('jelly', cell, over.has(cell) ? 2 : 1);
  builder.extras.buried = buried;
  builder.goals.push({ collect: 'fossil', count: buried.length });
  return buried.length > 1;
}

/** Two upright walls, or two shelves. */
export function drawWalls(builder: LevelBuilder): boolean {
  const { picker, outline } = builder;
  const isUpright = picker.chance(0.7);
  const length = isUpright ? picker.between(3, Math.floor(outline.rows / 2) + 1) : 2;
  const size = isUpright ? ([length, 2] as const) : ([2, length] as const);
  // A wall that shuts off only a sliver of the board changes nothing.
  const isInTheOpen = (cell: OutlineCell): boolean =>
    builder.isFree(cell) && (isUpright ? cell.rim + cell.floor > 0 : cell.floor > 1);
  const corner = picker
    .shuffled(builder.cells.filter((cell) => cell.side > 0 && cell.row > 1 && mirrored(builder, cell, size[1])?.[1]))
    .find((cell) => builder.block(cell, size)?.every(isInTheOpen));
  if (!corner) return false;
  builder.extras.walls = mirrored(builder, corner, size[1])!.flatMap(({ row, col }) =>
    Array.from({ length }, (_, i) =>
      isUpright
        ? { from: { row: row + i, col }, to: { row: row + i, col: col + 1 } }
        : { from: { row, col: col + i }, to: { row: row + 1, col: col + i } },
    ),
  );
  builder.extras.slide ||= !isUpright;
  return true;
}

/** A whole row, or a ring around the middle. */
export function drawBelt(builder: LevelBuilder): boolean {
  const { picker, cells } = builder;
  const rows = [...new Set(cells.filter((cell) => builder.isLow(cell)).map(({ row }) => row))]
    .map((row) => cells.filter((cell) => cell.row === row))
    .filter((line) => line.length >= 5 && line.at(-1)!.col - line[0]!.col < line.length);
  const rings = [1, 2].flatMap((reach) => {
    const ring = cells.filter(({ x, y }) => Math.max(x, y) === reach);
    const { row: top, col: left } = ring[0] ?? { row: 0, col: 0 };
    const [high, wide] = [builder.outline.rows - 1 - 2 * top, builder.outline.cols - 1 - 2 * left];
    // Clockwise from the first corner.
    const along = ({ row, col }: OutlineCell): number =>
      row === top || col === left + wide ? row - top + col - left : 2 * (high + wide) - (row - top) - (col - left);
    return ring.length === 2 * (high + wide) && ring.length >= 8 * reach
      ? [ring.sort((a, b) => along(a) - along(b))]
      : [];
  });
  const belt = [...picker.shuffled(picker.chance(0.5) ? rings : []), ...picker.shuffled(rows)].find((cells) =>
    cells.every((cell) => builder.isFree(cell)),
  );
  if (!belt) return false;
  for (const cell of belt) builder.take(cell);
  builder.extras.belts = [(picker.chance(0.5) ? belt : belt.toReversed()).map(cellOf)];
  return true;
}

/** It stands on the floor, so that no cell runs dry under it, and hides some of what the goals ask for. */
export function drawCurtain(builder: LevelBuilder): boolean {
  const { picker, outline, cells } = builder;
  const high = picker.between(2, Math.max(2, Math.floor(outline.rows / 3)));
  const drawn = cells.filter((cell) => builder.isDrawnOn(cell));
  const inset = [0, 1, 2, 3].find((col) => builder.at(outline.rows - 1, col));
  // The outlines of buried things would show through it.
  if (inset === undefined || builder.extras.buried) return false;
  const [corner, size] = [{ row: outline.rows - high, col: inset }, [high, outline.cols - 2 * inset] as const];
  const hidden = builder.block(corner, size) ?? [];
  const share = hidden.filter((cell) => drawn.includes(cell)).length / drawn.length;
  const opens = { collect: picker.pick([...builder.colors]), count: 5 * picker.between(2, 4) };
  builder.extras.curtains = [{ ...corner, size, opens }];
  return hidden.length >= 8 && (drawn.length === 0 || (share >= 0.15 && share <= 0.6));
}
