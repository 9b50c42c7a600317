// A board as SVG markup, in the signs that the terminal uses too.
import { isTile, type Attempt, type Cell, type Level } from '@campus/match3-engine';
import { tag, text } from '../svg';
import { facesOf, groundOf } from './signs';

const CELL = 44;
/** For the numbers of the rows and columns. */
const MARGIN = 18;

const TINTS: Readonly<Record<string, string>> = {
  R: '#e5484d',
  G: '#30a46c',
  B: '#3e8bf0',
  Y: '#e8c020',
  P: '#a855c8',
  O: '#f08020',
};
const BELT = '#14909c';
const CURTAIN = '#b0459a';

/** A level's belts, curtains and walls, to lay over a board whose cells are `side` wide. */
export function renderFixtures({ belts = [], curtains = [], walls = [] }: Level, side: number): string {
  const outline = ({ row, col }: Cell, [rows, cols]: readonly number[], stroke: Record<string, string>): string => {
    const box = { x: col * side + 2, y: row * side + 2, width: cols! * side - 4, height: rows! * side - 4, rx: 4 };
    return tag('rect', { ...box, fill: 'none', 'stroke-width': 2, ...stroke });
  };
  const wall = (from: Cell, to: Cell): string => {
    const corner = `M${Math.max(from.col, to.col) * side} ${Math.max(from.row, to.row) * side}`;
    const d = `${corner}${from.row === to.row ? 'v' : 'h'}${side}`;
    return tag('path', { d, stroke: 'currentColor', 'stroke-width': 4, 'stroke-linecap': 'round' });
  };
  return [
    ...belts.flat().map((cell) => outline(cell, [1, 1], { stroke: BELT })),
    ...curtains.map((curtain) => outline(curtain, curtain.size, { stroke: CURTAIN, 'stroke-dasharray': '6 4' })),
    ...walls.map(({ from, to }) => wall(from, to)),
  ].join('');
}

/** Smaller than `size` where it would not fit into a cell. */
function label(content: string, { row, col }: Cell, offsetY: number, size: number): string {
  const fitting = Math.min(size, (1.45 * (CELL - 4)) / content.length);
  return content && text(content, { x: (col + 0.5) * CELL, y: row * CELL + offsetY, 'font-size': fitting });
}

export function renderBoard(attempt: Attempt, description: string): string {
  const { rows, cols, grid } = attempt.board;
  const [faces, ground] = [facesOf(attempt), groundOf(attempt)];
  const faceY = ground.flat().some(Boolean) ? 21 : 27;
  const drawn = new Set<number>();
  const cells = grid.flatMap((line, row) =>
    line.map((content, col) => {
      if (content === 'hole') return '';
      const marks = label(ground[row]![col]!, { row, col }, CELL - 7, 12);
      const piece = isTile(content) ? content : null;
      if (piece && drawn.has(piece.id)) return marks;
      if (piece) drawn.add(piece.id);
      const [height = 1, width = 1] = piece?.size ?? [];
      const box = { x: col * CELL + 1, y: row * CELL + 1, width: width * CELL - 2, height: height * CELL - 2, rx: 5 };
      // Plain tiles are pale, so that what the designer placed stands out.
      const isPlain = !piece || piece.kind === 'plain';
      const tint = { fill: TINTS[piece?.color ?? ''] ?? '#888', opacity: isPlain ? '0.18' : '0.5' };
      return tag('rect', { ...box, ...tint }) + label(faces[row]![col]!, { row, col }, faceY, 15) + marks;
    }),
  );
  const numbers = [
    ...grid.map((_, row) => text(String(row + 1), { x: -MARGIN / 2, y: (row + 0.5) * CELL + 4 })),
    ...grid[0]!.map((_, col) => text(String(col + 1), { x: (col + 0.5) * CELL, y: -5 })),
  ];
  const [width, height] = [cols * CELL + MARGIN, rows * CELL + MARGIN];
  return tag(
    'svg',
    {
      viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
      width,
      role: 'img',
      'aria-label': description,
      fill: 'currentColor',
      'text-anchor': 'middle',
    },
    tag('g', { 'font-size': 11, opacity: '0.7' }, numbers.join('')) +
      cells.join('') +
      renderFixtures(attempt.level, CELL),
  );
}
