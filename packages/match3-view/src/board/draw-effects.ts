// What flashes over the pieces for a moment: blasts, seekers, the hammer, and what is gained.
import type { Cell } from '@campus/match3-engine';
import { blockOf, keyOf } from '../cells';
import { h, type Child, type Tag } from '../dom/render';
import type { PictureSet } from '../pictures/picture-set';
import type { BlastArea, Contents } from './contents';
import { boxAt, layer, squaresOf } from './draw-board';
import { translationOf } from './motion';

/** How a blast looks follows from the cells that it reaches, so a stranger's is drawn as well as ours. */
interface BlastShape {
  /** How many rings of cells around the origin it fills. */
  readonly rings: number;
  /** The far ends of its lines, and the cells that it picks out singly. A beam goes to each. */
  readonly tips: readonly Cell[];
}

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;
/** A blast of the whole board needs no larger ring than this. */
const MOST_RINGS = 6;

const distanceOf = (a: Cell, b: Cell): number => Math.hypot(a.row - b.row, a.col - b.col);

/** `isCell` is false for a hole, and off the board. */
export function shapeOf({ origin, reach }: BlastArea, isCell: (cell: Cell) => boolean): BlastShape {
  const reached = new Set(reach.map(keyOf));
  const isReached = (cell: Cell): boolean => reached.has(keyOf(cell));
  const cellsWithin = (rings: number): Cell[] =>
    blockOf({ row: origin.row - rings, col: origin.col - rings }, [2 * rings + 1, 2 * rings + 1]).filter(isCell);
  let rings = 0;
  while (rings < MOST_RINGS && cellsWithin(rings + 1).every(isReached)) rings++;

  // Of the tips that lie in one direction, the farthest has the beam.
  const tips = new Map<string, Cell>();
  for (const cell of reach) {
    const neighbours = SIDES.filter(([down, right]) => isReached({ row: cell.row + down, col: cell.col + right }));
    if (neighbours.length > 1 || distanceOf(cell, origin) === 0) continue;
    const direction = Math.atan2(cell.row - origin.row, cell.col - origin.col).toFixed(6);
    if (distanceOf(cell, origin) > distanceOf(tips.get(direction) ?? origin, origin)) tips.set(direction, cell);
  }
  return { rings, tips: [...tips.values()] };
}

/** More blasts than this in a step are a sheet of light, which their cells alone show. */
const MOST_SHAPES = 24;

const angleOf = (from: Cell, to: Cell): string => `rotate:${Math.atan2(to.row - from.row, to.col - from.col)}rad`;

/** Each list of blasts is drawn once, and in new elements, so that their animations start. */
const drawn = new WeakMap<readonly BlastArea[], Tag>();
let serial = 0;

/** The cells light up in a wave from the origins: one path for each distance. */
function drawWave(blasts: readonly BlastArea[], { rows, cols }: { rows: number; cols: number }): Tag {
  const nearest = new Map<string, Cell & { distance: number }>();
  // Like blasts share their list of cells.
  for (const { origin, reach } of new Map(blasts.map((blast) => [blast.reach, blast])).values()) {
    for (const cell of reach) {
      const distance = Math.min(Math.round(distanceOf(cell, origin)), nearest.get(keyOf(cell))?.distance ?? Infinity);
      nearest.set(keyOf(cell), { ...cell, distance });
    }
  }
  const rings: Cell[][] = [];
  for (const cell of nearest.values()) (rings[cell.distance] ??= []).push(cell);
  const delayOf = (distance: number): string => `--_delay:${distance * Math.min(28, 200 / rings.length)}`;
  return h(
    'svg.wave',
    { viewBox: `0 0 ${cols} ${rows}` },
    rings.map((cells, distance) => h('path', { d: squaresOf(cells), style: delayOf(distance) })),
  );
}

function drawBlasts({ blasts, state: { board } }: Contents): Child {
  if (blasts.length === 0 || drawn.has(blasts)) return drawn.get(blasts);
  const isCell = ({ row, col }: Cell): boolean => ![undefined, 'hole'].includes(board.grid[row]?.[col] as string);
  const shapes = blasts.slice(0, MOST_SHAPES).map((blast) => {
    const { origin } = blast;
    const { rings, tips } = shapeOf(blast, isCell);
    return [
      boxAt('i.ring', origin, { style: `--_reach:${2 * rings + 1.6}` }),
      tips.map((tip) =>
        boxAt('i.beam', origin, { style: `--_reach:${distanceOf(origin, tip) + 0.5};${angleOf(origin, tip)}` }),
      ),
    ];
  });
  return drawn.set(blasts, h('div.layer', { key: serial++ }, drawWave(blasts, board), shapes)).get(blasts);
}

export function drawEffects(contents: Contents, pictures: PictureSet): Tag {
  const { flights, gains, hammer, state } = contents;
  const seekers = flights.map(({ kind, from, to }) => {
    const isSkinned = pictures.has({ kind });
    const style = `--_from:${translationOf({ row: from.row - to.row, col: from.col - to.col })};${isSkinned ? '' : angleOf(from, to)}`;
    return [
      boxAt('i.target', to, {}),
      boxAt('i.seeker', to, { style, class: [!isSkinned && 'dart'] }, isSkinned && pictures.draw({ kind })),
    ];
  });
  // Words lean away from the nearer side, so that the board's edge does not cut them.
  const words = gains.map(({ cell, text }) =>
    boxAt(
      'b.gain',
      cell,
      { key: `${keyOf(cell)} ${text}`, style: `--_side:${cell.col / Math.max(1, state.board.cols - 1)}` },
      text,
    ),
  );
  return layer(
    'effects',
    drawBlasts(contents),
    seekers,
    hammer && boxAt('i.hammer', hammer, {}, pictures.booster('hammer')),
    words,
  );
}
