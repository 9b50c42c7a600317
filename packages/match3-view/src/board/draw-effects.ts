// What flashes over the pieces for a moment: blasts, seekers, the hammer, and what is gained.
import type { Cell } from '@campus/match3-engine';
import { keyOf } from '../cells';
import { h, type Child, type Tag } from '../dom/render';
import type { Artist } from '../pictures/artist';
import { distanceOf, shapeOf, type Flash } from './blast-shape';
import type { Contents } from './contents';
import { boxAt, layer, squaresOf } from './draw-board';
import { translationOf } from './journey';

/** More blasts than this in a step are a sheet of light, which their cells alone show. */
const MOST_SHAPES = 24;

const angleOf = (from: Cell, to: Cell): string => `rotate:${Math.atan2(to.row - from.row, to.col - from.col)}rad`;

/** Each list of blasts is drawn once, and in new elements, so that their animations start. */
const drawn = new WeakMap<readonly Flash[], Tag>();
let serial = 0;

/** The cells light up in a wave from the origins: one path for each distance. */
function drawWave(blasts: readonly Flash[], { rows, cols }: { rows: number; cols: number }): Tag {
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

export function drawEffects(contents: Contents, artist: Artist): Tag {
  const { flights, gains, hammer, state } = contents;
  const seekers = flights.map(({ kind, from, to }) => {
    const isSkinned = artist.hasPicture({ kind });
    const style = `--_from:${translationOf({ row: from.row - to.row, col: from.col - to.col })};${isSkinned ? '' : angleOf(from, to)}`;
    return [
      boxAt('i.target', to, {}),
      boxAt('i.seeker', to, { style, class: [!isSkinned && 'dart'] }, isSkinned && artist.draw({ kind })),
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
    hammer && boxAt('i.hammer', hammer, {}, artist.booster('hammer')),
    words,
  );
}
