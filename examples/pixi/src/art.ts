import type { Cell, Level, Piece } from '@campus/match3-engine';
import { Graphics } from 'pixi.js';

/** A cell's side, in the units of all drawings. Each is centred on its origin. */
export const CELL = 100;
const INK = '#170f2e';

export const pointOf = ({ row, col }: Cell) => ({ x: col * CELL, y: row * CELL });

export const drawSquare = (cell: Cell, side: number) =>
  new Graphics({ position: pointOf(cell) }).roundRect(-side / 2, -side / 2, side, side, 16);

export const drawJelly = (cell: Cell) => drawSquare(cell, 90).fill('#c2188f').stroke({ width: 6, color: '#ff9ee0' });

export function drawPiece({ kind, color, hits }: Piece): Graphics {
  const pen = new Graphics();
  if (color === 'R') pen.circle(0, 0, 34).fill('#ff4d5e');
  if (color === 'G') pen.roundRect(-30, -30, 60, 60, 12).fill('#3ed47a');
  if (color === 'B') pen.roundPoly(0, 0, 42, 4, 8).fill('#3fa9ff');
  if (color === 'Y') pen.star(0, 3, 5, 39, 23).fill('#ffc933');
  if (color === 'P') pen.roundPoly(0, 9, 49, 3, 8).fill('#c77dff');
  if (color) pen.stroke({ width: 4, color: '#fff7', join: 'round' });
  if (kind === 'row-blaster') pen.ellipse(0, 2, 30, 8).fill('#fff').stroke({ width: 4, color: INK });
  if (kind === 'column-blaster') pen.ellipse(0, 2, 8, 30).fill('#fff').stroke({ width: 4, color: INK });
  if (kind === 'bomb') pen.circle(0, 2, 19).fill(INK).star(0, 2, 8, 16, 7).fill('#fff');
  if (kind === 'color-bomb') pen.circle(0, 0, 37).fill('#fff').star(0, 0, 8, 33, 14).fill(INK);
  if (kind === 'crate') {
    pen.roundRect(-40, -40, 80, 80, 8).fill('#c98a4b').moveTo(-38, 38).lineTo(38, -38);
    if (hits !== 1) pen.moveTo(-38, -38).lineTo(38, 38);
    pen.roundRect(-40, -40, 80, 80, 8).stroke({ width: 9, color: '#7d4a21' });
  }
  return pen;
}

/** The two mouths of a portal share a colour. */
export function drawPortal({ from, to }: Level['portals'][number], index: number): Graphics {
  const [entry, exit] = [pointOf(from), pointOf(to)];
  const mouths = new Graphics().ellipse(entry.x, entry.y + 56, 40, 8).ellipse(exit.x, exit.y - 56, 40, 8);
  return mouths.fill(INK).stroke({ width: 5, color: index % 2 ? '#ffa14d' : '#4df3ff' });
}
