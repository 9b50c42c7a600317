// An attempt as text. Each row has a line of pieces and, if the level needs it, a line for what belongs to the cells.
import { grouped, plural } from '@campus/input';
import { isTile, pathsOf, type Attempt, type Cell, type Level, type Piece } from '@campus/match3-engine';
import { goalText } from '@campus/reports';
import { centred } from '../output/figures';
import { style } from '../output/style';
import { ARROWS, buriedSign, coveredText, exitingIn, faceOf, layersOf, underText } from './signs';

const MARGIN = 4;
const LEAST_CELL_WIDTH = 6;

const PAINTS: Readonly<Record<string, (text: string) => string>> = {
  R: style.red,
  G: style.green,
  B: style.blue,
  Y: style.yellow,
  P: style.magenta,
  O: style.cyan,
};

/** Each cell's piece, in its cover if it has one. */
function facesOf(attempt: Attempt): string[][] {
  const covers = layersOf(attempt).filter(({ lies }) => lies === 'over');
  return attempt.board.grid.map((line, row) =>
    line.map((content, col) => {
      if (!isTile(content)) return content ? '' : '·';
      const face = faceOf(attempt.level, content);
      const cover = covers.find(({ counts }) => counts[row]![col]! > 0);
      return cover ? coveredText(cover, face, cover.counts[row]![col]!) : face;
    }),
  );
}

/** What belongs to each cell and not to its piece. */
export function groundOf(attempt: Attempt): string[][] {
  const { level, board, dug } = attempt;
  const layers = layersOf(attempt).filter(({ lies }) => lies === 'under');
  const marks = board.grid.map((line, row) =>
    line.map((_, col) => layers.map((layer) => underText(layer, layer.counts[row]![col]!)).join('')),
  );
  const add = ({ row, col }: Cell, mark: string): string => (marks[row]![col]! += mark);
  for (const { name, row, col, size } of level.buried.filter((_, i) => !dug![i])) {
    for (let down = 0; down < size[0]!; down++) {
      for (let right = 0; right < size[1]!; right++) {
        add({ row: row + down, col: col + right }, buriedSign(level, name));
      }
    }
  }
  const showsExits = exitingIn(level).length > 0;
  for (const { cells, hasExit } of pathsOf(level)) {
    for (const cell of cells) if (cell.flow !== level.gravity) add(cell, ARROWS[cell.flow]);
    if (hasExit && showsExits) add(cells.at(-1)!, '⌂');
  }
  level.portals.forEach(({ from, to }, i) => {
    const label = (i + 10).toString(36);
    add(from, `${label}»`);
    add(to, `»${label}`);
  });
  return marks;
}

const hasUnderLayer = ({ jelly, layers }: Level): boolean =>
  jelly !== undefined || layers.some(({ lies }) => lies === 'under');

/** One cell's part of the box that is a larger piece. Its first cell has its face. */
function boxText({ board }: Attempt, { id }: Piece, { row, col }: Cell, face: string, width: number): string {
  const [top, bottom, left, right] = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ].map(([down, across]) => {
    const other = board.grid[row + down!]?.[col + across!] ?? null;
    return !isTile(other) || other.id !== id;
  });
  const [first, fill, last] = top ? (bottom ? '├─┤' : '┌─┐') : bottom ? '└─┘' : '│ │';
  const end = right ? `${last!} ` : '';
  return `${left ? first! : ''}${left && top ? face : ''}`.padEnd(width - end.length, fill) + end;
}

function boardLines(attempt: Attempt): string[] {
  const [faces, ground] = [facesOf(attempt), groundOf(attempt)];
  const hasGround = ground.flat().join('') !== '' || hasUnderLayer(attempt.level);
  const width = Math.max(LEAST_CELL_WIDTH, ...[...faces, ...ground].flat().map((text) => text.length + 1));
  const pieceText = (row: number, col: number): string => {
    const [content, face] = [attempt.board.grid[row]![col]!, faces[row]![col]!];
    if (!isTile(content)) return style.dim(centred(face, width));
    const text = content.size ? boxText(attempt, content, { row, col }, face, width) : centred(face, width);
    const painted = (PAINTS[content.color ?? ''] ?? String)(text);
    return content.kind === 'plain' ? painted : style.bold(painted);
  };
  const lineOf = (label: string, cellOf: (col: number) => string): string =>
    (style.dim(label.padStart(MARGIN - 1).padEnd(MARGIN)) + faces[0]!.map((_, col) => cellOf(col)).join('')).trimEnd();
  return [
    lineOf('', (col) => style.dim(centred(String(col + 1), width))),
    ...ground.flatMap((marks, row) => [
      lineOf(String(row + 1), (col) => pieceText(row, col)),
      ...(hasGround ? [lineOf('', (col) => centred(marks[col]!, width))] : []),
    ]),
  ];
}

export function screenText(attempt: Attempt): string {
  const { level, movesLeft, movesPlayed, score, goals, boosters } = attempt;
  const stock = Object.entries(boosters).flatMap(([name, count]: [string, number]) =>
    count > 0 ? [plural(count, name === 'swap' ? 'free swap' : name)] : [],
  );
  const moves = level.endless ? `${plural(movesPlayed, 'move')} played` : `${plural(movesLeft, 'move')} left`;
  const heading = [style.bold(moves), `score ${grouped(score)}`, ...stock].join('   ');
  const progress = goals.map(
    (goal) => `${goalText(goal)}: ${goal.left === 0 ? style.green('done') : `${grouped(goal.left)} left`}`,
  );
  return ['', heading, ...progress, '', ...boardLines(attempt), '', ''].join('\n');
}
