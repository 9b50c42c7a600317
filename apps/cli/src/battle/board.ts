// How the terminal shows a battle's cells, and the key to them.
import {
  isAttempt,
  PIECES,
  piecesIn,
  TILE_COLORS,
  type Battle,
  type Color,
  type Encounter,
  type Puzzle,
} from '@campus/battle';
import { isTile, type Cell, type Piece } from '@campus/match3-engine';
import { centred } from '../output/figures';
import { style } from '../output/style';

export const COLORS: Record<Color, { shape: string; paint: (text: string) => string }> = {
  red: { shape: '▲', paint: style.red },
  green: { shape: '●', paint: style.green },
  blue: { shape: '◆', paint: style.blue },
  yellow: { shape: '★', paint: style.yellow },
  purple: { shape: '■', paint: style.magenta },
  white: { shape: '○', paint: String },
};

/** What stands in place of a colour's shape, or of all a cell's face if the piece has no colour. */
const KIND_MARKS: Readonly<Record<string, string>> = {
  'row-blaster': '-',
  'column-blaster': '|',
  bomb: '*',
  'color-bomb': '(@)',
  stone: '▒▒▒',
  moss: '~~~',
};

const OBSTACLE_KEYS: Readonly<Record<string, string>> = {
  lock: '[▲ R]2 has two layers of lock, and cannot move. Match it to break one.',
  crate: '▒2▒ is a crate that takes two hits, from matches beside it.',
  moss: '~~~ is moss, which a match beside it cuts.',
};

const obstaclesOf = (encounter: Encounter): string[] =>
  [...new Set(piecesIn(encounter))].filter((piece) => PIECES[piece].obstacle);

/** A face is three wide, and a lock or a mark takes two more on each side. */
export const leastCellWidth = (encounter: Encounter): number => (obstaclesOf(encounter).length > 0 ? 7 : 3);

/** Explains what this encounter's board can show, besides plain tiles. */
export function keyLines(encounter: Encounter): string[] {
  const { specials, layout } = encounter.board;
  const obstacles = obstaclesOf(encounter).map((piece) => OBSTACLE_KEYS[piece]!);
  return [
    specials && 'On the board, - and | are blasters, * is a bomb and (@) a colour bomb.',
    /[#%]/.test(layout.join()) && '▒▒▒ is a stone, and a gap is a hole.',
    ...obstacles,
    obstacles.length > 0 && '!▲ R! is marked for an obstacle, and · is a cell that no tile can reach.',
  ].filter((line) => line !== false);
}

const locksAt = (puzzle: Puzzle, { row, col }: Cell): number => (isAttempt(puzzle) ? puzzle.locks[row]![col]! : 0);

/** Why a cell's piece cannot be swapped, if it is an obstacle. */
export function hindranceAt(puzzle: Puzzle, cell: Cell): string | undefined {
  const content: Piece | 'hole' | null = puzzle.board.grid[cell.row]![cell.col]!;
  if (locksAt(puzzle, cell) > 0) return 'A locked tile cannot move. Match it where it is.';
  if (!isTile(content) || !(content.kind in OBSTACLE_KEYS)) return undefined;
  return `${content.kind === 'moss' ? 'Moss' : 'A crate'} cannot move. Make a match beside it.`;
}

function faceOf({ color, kind, hits }: Piece): string {
  if (color === null) return KIND_MARKS[kind] ?? `▒${hits}▒`;
  return `${KIND_MARKS[kind] ?? COLORS[TILE_COLORS[color]!].shape} ${color}`;
}

export function cellText({ puzzle, omen }: Battle, cell: Cell, width: number): string {
  const content: Piece | 'hole' | null = puzzle.board.grid[cell.row]![cell.col]!;
  const locks = locksAt(puzzle, cell);
  const isMarked = omen?.cells.some(({ row, col }) => row === cell.row && col === cell.col) ?? false;
  const face = isTile(content) ? faceOf(content) : content === null && isAttempt(puzzle) ? ' · ' : '';
  const text = centred(locks > 0 ? ` [${face}]${locks > 1 ? locks : ' '}` : isMarked ? `!${face}!` : face, width);
  if (!isTile(content) || content.color === null) return text;
  const painted = COLORS[TILE_COLORS[content.color]!].paint(text);
  return content.kind === 'plain' && !isMarked ? painted : style.bold(painted);
}
