// An attempt as text. Each row has a line of pieces and, if the level needs them, lines for the cells' marks and for walls.
import { grouped, plural } from '@campus/input';
import { isTile, type Attempt, type Cell, type Level, type Piece } from '@campus/match3-engine';
import { curtainText, facesOf, goalText, groundOf, keyLines, secondsText } from '@campus/reports';
import { centred } from '../../output/table';
import { style } from '../../output/terminal';

const MARGIN = 4;
const LEAST_CELL_WIDTH = 6;
/** Takes as many words as fit on a line. */
const LINE = /\S.{0,75}(?= |$)|\S+/g;

const PAINTS: Readonly<Record<string, (text: string) => string>> = {
  R: style.red,
  G: style.green,
  B: style.blue,
  Y: style.yellow,
  P: style.magenta,
  O: style.cyan,
};

export const keyText = (attempt: Attempt): string =>
  keyLines(attempt, 'the cell above')
    .map((line) => `  ${line.match(LINE)!.join('\n      ')}\n`)
    .join('');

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

/** Whether a cell has a wall on its right, or below it. */
function wallsOf({ walls = [] }: Level): (row: number, col: number, side: 'right' | 'below') => boolean {
  const sides = new Set(
    walls.map(({ from, to }) =>
      [Math.min(from.row, to.row), Math.min(from.col, to.col), from.row === to.row ? 'right' : 'below'].join(),
    ),
  );
  return (...side) => sides.has(side.join());
}

function boardLines(attempt: Attempt): string[] {
  const [faces, ground] = [facesOf(attempt), groundOf(attempt)];
  const hasGround = ground.flat().join('') !== '' || hasUnderLayer(attempt.level);
  const width = Math.max(LEAST_CELL_WIDTH, ...[...faces, ...ground].flat().map((text) => text.length + 1));
  const hasWall = wallsOf(attempt.level);
  // A wall takes a cell's last character, which its signs leave free.
  const walled = (row: number, col: number, text: string, paint: (text: string) => string = String): string =>
    hasWall(row, col, 'right') ? `${paint(text.slice(0, -1))}┃` : paint(text);
  const pieceText = (row: number, col: number): string => {
    const [content, face] = [attempt.board.grid[row]![col]!, faces[row]![col]!];
    if (!isTile(content)) return walled(row, col, centred(face, width), style.dim);
    const text = content.size ? boxText(attempt, content, { row, col }, face, width) : centred(face, width);
    const paint = PAINTS[content.color ?? ''] ?? String;
    return walled(row, col, text, content.kind === 'plain' ? paint : (shown) => style.bold(paint(shown)));
  };
  const floorText = (row: number, col: number): string =>
    (hasWall(row, col, 'below') ? '━'.repeat(width - 1) : '').padEnd(width);
  const lineOf = (label: string, cellOf: (col: number) => string): string =>
    (style.dim(label.padStart(MARGIN - 1).padEnd(MARGIN)) + faces[0]!.map((_, col) => cellOf(col)).join('')).trimEnd();
  return [
    lineOf('', (col) => style.dim(centred(String(col + 1), width))),
    ...ground.flatMap((marks, row) => [
      lineOf(String(row + 1), (col) => pieceText(row, col)),
      ...(hasGround ? [lineOf('', (col) => walled(row, col, centred(marks[col]!, width)))] : []),
      ...(marks.some((_, col) => hasWall(row, col, 'below')) ? [lineOf('', (col) => floorText(row, col))] : []),
    ]),
  ];
}

function budgetLeftText({ level, movesLeft, movesPlayed, secondsLeft }: Attempt): string {
  // Rounded up, so that it reads 0 only when the time is over.
  if (secondsLeft !== undefined) return `${secondsText(Math.ceil(10 * secondsLeft) / 10)} left`;
  return level.endless ? `${plural(movesPlayed, 'move')} played` : `${plural(movesLeft, 'move')} left`;
}

export function screenText(attempt: Attempt): string {
  const { level, score, goals, curtains = [], boosters } = attempt;
  const stock = Object.entries(boosters).flatMap(([name, count]: [string, number]) =>
    count > 0 ? [plural(count, name === 'swap' ? 'free swap' : name)] : [],
  );
  const heading = [style.bold(budgetLeftText(attempt)), `score ${grouped(score)}`, ...stock].join('   ');
  const progress = goals.map(
    (goal) => `${goalText(goal)}: ${goal.left === 0 ? style.green('done') : `${grouped(goal.left)} left`}`,
  );
  const closed = curtains.flatMap(({ left, open }, i) =>
    open ? [] : `To open ${curtainText(level, i)}: ${goalText(level.curtains![i]!.opens)}: ${grouped(left)} left`,
  );
  return ['', heading, ...progress, ...closed, '', ...boardLines(attempt), '', ''].join('\n');
}
