import type { Cell, Level, Piece } from '@campus/match3-engine';
import { DEG_TO_RAD, Graphics } from 'pixi.js';

/** A cell's side, in the units of all drawings. Each is centred on its origin. */
export const CELL = 100;
const INK = '#170f2e';

export const pointOf = ({ row, col }: Cell) => ({ x: col * CELL, y: row * CELL });

export const drawSquare = (cell: Cell, side: number) =>
  new Graphics({ position: pointOf(cell) }).roundRect(-side / 2, -side / 2, side, side, 16);

export const drawFlash = (cell: Cell) => drawSquare(cell, 96).fill('#fffc');
export const drawJelly = (cell: Cell) => drawSquare(cell, 90).fill('#c2188f').stroke({ width: 6, color: '#ff9ee0' });

const GEMS: Record<string, (pen: Graphics) => Graphics> = {
  R: (pen) => pen.circle(0, 0, 34).fill('#ff4d5e'),
  G: (pen) => pen.roundRect(-30, -30, 60, 60, 12).fill('#3ed47a'),
  B: (pen) => pen.roundPoly(0, 0, 42, 4, 8).fill('#3fa9ff'),
  Y: (pen) => pen.star(0, 3, 5, 39, 23).fill('#ffc933'),
  P: (pen) => pen.roundPoly(0, 9, 49, 3, 8).fill('#c77dff'),
};

export function drawPiece({ kind, color, hits = 0 }: Piece): Graphics {
  const pen = new Graphics();
  if (color) GEMS[color]?.(pen).stroke({ width: 4, color: '#fff7', join: 'round' });
  if (kind === 'plain') pen.ellipse(-7, -7, 8, 6).fill('#fff8');
  if (kind === 'row-blaster') pen.regularPoly(-14, 2, 13, 3, -Math.PI / 2).regularPoly(14, 2, 13, 3, Math.PI / 2);
  if (kind === 'column-blaster') pen.regularPoly(0, -11, 13, 3).regularPoly(0, 15, 13, 3, Math.PI);
  if (kind.endsWith('blaster')) pen.fill(INK).stroke({ width: 3, color: '#fff', join: 'round' });
  if (kind === 'bomb') pen.circle(0, 2, 19).fill(INK).star(0, 2, 8, 16, 7).fill('#fff');
  if (kind === 'color-bomb') {
    pen.circle(0, 0, 37).fill(INK).stroke({ width: 4, color: '#fff' });
    for (let h = 0; h < 360; h += 60) {
      pen.circle(21 * Math.sin(h * DEG_TO_RAD), 21 * Math.cos(h * DEG_TO_RAD), 8).fill({ h, s: 95, l: 62 });
    }
  }
  if (kind === 'crate') {
    pen.roundRect(-40, -40, 80, 80, 8).fill('#c98a4b').moveTo(-38, 38).lineTo(38, -38);
    if (hits > 1) pen.moveTo(-38, -38).lineTo(38, 38);
    pen.roundRect(-40, -40, 80, 80, 8).stroke({ width: 9, color: '#7d4a21' });
  }
  return pen;
}

/** The two mouths of a portal share a colour. */
export function drawPortal({ from, to }: Level['portals'][number], index: number): Graphics {
  const [entry, exit] = [pointOf(from), pointOf(to)];
  return new Graphics()
    .ellipse(entry.x, entry.y + 56, 40, 8)
    .ellipse(exit.x, exit.y - 56, 40, 8)
    .fill(INK)
    .stroke({ width: 5, color: index % 2 ? '#ffa14d' : '#4df3ff' });
}
