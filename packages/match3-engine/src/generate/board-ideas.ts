// The generator's ideas that are no piece or layer. Each returns whether it found room.
import type { Cell } from '../board';
import type { Buried } from '../level/level';
import type { Site } from './patterns';
import type { Sketch } from './sketch';

const cellOf = ({ row, col }: Cell): Cell => ({ row, col });

export function drawColors({ goals, dice, colors }: Sketch): boolean {
  const count = 5 * dice.between(5, 12);
  const letters = dice.shuffled([...colors]).slice(0, goals.length > 0 ? 1 : 2);
  for (const letter of letters) goals.push({ collect: letter, count });
  return true;
}

/** Stones that keep coming. */
export function drawDrops(sketch: Sketch): boolean {
  const sites = [...sketch.figure('heap', undefined, 0.7).keys()];
  for (const site of sites) sketch.put(site, '%');
  sketch.extras.drops = [{ piece: '%', chance: 0.1, least: 2, most: Math.max(6, sites.length) }];
  sketch.goals.push({ collect: 'stone', count: 5 * (Math.ceil(sites.length / 5) + sketch.dice.between(2, 4)) });
  return sites.length > 0;
}

/** A block and its mirror image, as their first cells; null unless they are the same or apart. */
function mirrored(sketch: Sketch, corner: Cell, cols: number): Cell[] | null {
  const other = sketch.outline.cols - corner.col - cols;
  if (other === corner.col) return [cellOf(corner)];
  return other > corner.col + cols ? [cellOf(corner), { row: corner.row, col: other }] : null;
}

export function drawBuried(sketch: Sketch): boolean {
  const figure = sketch.figure('ground', (site) => sketch.isLow(site));
  const size = sketch.dice.pick([
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 2],
  ] as const);
  const buried: Buried[] = [];
  const over = new Set<Site>();
  for (const corner of sketch.dice.shuffled([...figure.keys()])) {
    const corners = mirrored(sketch, corner, size[1]);
    const block = sketch.block(corner, size);
    if (
      !corners ||
      buried.length > 2 ||
      !block?.every((site) => figure.has(site) && sketch.isFree(site) && !over.has(site))
    ) {
      continue;
    }
    for (const site of block.flatMap((each) => sketch.pairOf(each))) over.add(site);
    buried.push(...corners.map((cell) => ({ name: 'fossil', ...cell, size })));
  }
  for (const site of figure.keys()) sketch.lay('jelly', site, over.has(site) ? 2 : 1);
  sketch.extras.buried = buried;
  sketch.goals.push({ collect: 'fossil', count: buried.length });
  return buried.length > 1;
}

/** Two upright walls, or two shelves. */
export function drawWalls(sketch: Sketch): boolean {
  const { dice, outline } = sketch;
  const isUpright = dice.chance(0.7);
  const length = isUpright ? dice.between(3, Math.floor(outline.rows / 2) + 1) : 2;
  const size = isUpright ? ([length, 2] as const) : ([2, length] as const);
  // A wall that shuts off only a sliver of the board changes nothing.
  const isInTheOpen = (site: Site): boolean =>
    sketch.isFree(site) && (isUpright ? site.rim + site.floor > 0 : site.floor > 1);
  const corner = dice
    .shuffled(sketch.sites.filter((site) => site.side > 0 && site.row > 1 && mirrored(sketch, site, size[1])?.[1]))
    .find((site) => sketch.block(site, size)?.every(isInTheOpen));
  if (!corner) return false;
  sketch.extras.walls = mirrored(sketch, corner, size[1])!.flatMap(({ row, col }) =>
    Array.from({ length }, (_, i) =>
      isUpright
        ? { from: { row: row + i, col }, to: { row: row + i, col: col + 1 } }
        : { from: { row, col: col + i }, to: { row: row + 1, col: col + i } },
    ),
  );
  sketch.extras.slide ||= !isUpright;
  return true;
}

/** A whole row, or a ring around the middle. */
export function drawBelt(sketch: Sketch): boolean {
  const { dice, sites } = sketch;
  const rows = [...new Set(sites.filter((site) => sketch.isLow(site)).map(({ row }) => row))]
    .map((row) => sites.filter((site) => site.row === row))
    .filter((line) => line.length >= 5 && line.at(-1)!.col - line[0]!.col < line.length);
  const rings = [1, 2].flatMap((reach) => {
    const ring = sites.filter(({ x, y }) => Math.max(x, y) === reach);
    const { row: top, col: left } = ring[0] ?? { row: 0, col: 0 };
    const [high, wide] = [sketch.outline.rows - 1 - 2 * top, sketch.outline.cols - 1 - 2 * left];
    // Clockwise from the first corner.
    const along = ({ row, col }: Site): number =>
      row === top || col === left + wide ? row - top + col - left : 2 * (high + wide) - (row - top) - (col - left);
    return ring.length === 2 * (high + wide) && ring.length >= 8 * reach
      ? [ring.sort((a, b) => along(a) - along(b))]
      : [];
  });
  const belt = [...dice.shuffled(dice.chance(0.5) ? rings : []), ...dice.shuffled(rows)].find((cells) =>
    cells.every((site) => sketch.isFree(site)),
  );
  if (!belt) return false;
  for (const site of belt) sketch.take(site);
  sketch.extras.belts = [(dice.chance(0.5) ? belt : belt.toReversed()).map(cellOf)];
  return true;
}

/** It stands on the floor, so that no cell runs dry under it, and hides some of what the goals ask for. */
export function drawCurtain(sketch: Sketch): boolean {
  const { dice, outline, sites } = sketch;
  const high = dice.between(2, Math.max(2, Math.floor(outline.rows / 3)));
  const drawn = sites.filter((site) => sketch.isDrawnOn(site));
  const inset = [0, 1, 2, 3].find((col) => sketch.at(outline.rows - 1, col));
  // The outlines of buried things would show through it.
  if (inset === undefined || sketch.extras.buried) return false;
  const [corner, size] = [{ row: outline.rows - high, col: inset }, [high, outline.cols - 2 * inset] as const];
  const hidden = sketch.block(corner, size) ?? [];
  const share = hidden.filter((site) => drawn.includes(site)).length / drawn.length;
  const opens = { collect: dice.pick([...sketch.colors]), count: 5 * dice.between(2, 4) };
  sketch.extras.curtains = [{ ...corner, size, opens }];
  return hidden.length >= 8 && (drawn.length === 0 || (share >= 0.15 && share <= 0.6));
}
