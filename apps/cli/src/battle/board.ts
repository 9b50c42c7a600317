// How the terminal shows a battle's cells, and the key to them.
import {
  effectsIn,
  hasCell,
  isAttempt,
  OBSTACLES,
  obstaclesOf,
  TILE_COLORS,
  type Battle,
  type Color,
  type Encounter,
  type ObstacleName,
  type Puzzle,
} from '@campus/battle';
import { isTile, type Cell, type Piece } from '@campus/match3-engine';
import { centred } from '../output/table';
import { style } from '../output/terminal';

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
  toadstool: '~T~',
  curtain: '///',
};

/** Beside the hits that a piece has left. */
const SIDES: Readonly<Record<string, string>> = { ice: '<>', chest: '$$', barrel: '()' };

const OBSTACLE_KEYS: Readonly<Record<ObstacleName, string>> = {
  lock: '[▲ R]2 has two layers of lock, and cannot move. Match it to break one.',
  crate: '▒2▒ is a crate that takes two hits, from matches beside it.',
  moss: '~~~ is moss, which a match beside it cuts.',
  ice: '<2> is ice that takes two hits, from red matches beside it.',
  chest: '$2$ is a chest that takes two hits, from matches beside it, and leaves a bomb.',
  toadstool: '~T~ is a toadstool, which a match beside it cuts. After a move that cuts none, another grows.',
  barrel: '(2) is a barrel that takes two hits, from matches beside it. It goes off at the end of its belt.',
  'time-bomb': '4 R is a red time bomb, which goes off after four more moves of either side unless it is cleared.',
};

const hasLights = (encounter: Encounter): boolean => effectsIn(encounter).some((effect) => effect.do === 'light');

const cellName = ({ row, col }: Cell): string => `row ${row + 1}, column ${col + 1}`;

/** A face is three wide, and a lock or a mark takes two more on each side. */
export const leastCellWidth = (encounter: Encounter): number =>
  obstaclesOf(encounter).length > 0 || hasLights(encounter) ? 7 : 3;

/** Explains what this encounter's board can show, besides plain tiles. */
export function keyLines(encounter: Encounter): string[] {
  const { specials, layout, belts = [], curtains = [] } = encounter.board;
  const obstacles = obstaclesOf(encounter).map((piece) => OBSTACLE_KEYS[piece]);
  return [
    specials && 'On the board, - and | are blasters, * is a bomb and (@) a colour bomb.',
    /[#%]/.test(layout.join()) && '▒▒▒ is a stone, and a gap is a hole.',
    ...obstacles,
    obstacles.length > 0 && '!▲ R! is marked for an obstacle, and · is a cell that no tile can reach.',
    hasLights(encounter) && '+▲ R+ is lit.',
    encounter.coins && `The ${encounter.coins} tiles are coins.`,
    encounter.crystals &&
      `The ${encounter.crystals} tiles are crystals: each gives 1 mana to all of the mover's units.`,
    ...belts.map(
      (belt) =>
        `A belt carries ${belt.length} cells on after each move, from ${cellName(belt[0]!)} to ${cellName(belt.at(-1)!)}.`,
    ),
    ...curtains.map(
      ({ opens, ...cell }) =>
        `/// is a curtain. That at ${cellName(cell)} opens once ${opens.count} ${opens.collect} tiles are cleared.`,
    ),
  ].filter((line) => typeof line === 'string');
}

const locksAt = (puzzle: Puzzle, { row, col }: Cell): number => (isAttempt(puzzle) ? puzzle.locks[row]![col]! : 0);

/** Why a cell's piece cannot be swapped, if it is an obstacle. */
export function whyUnswappable(puzzle: Puzzle, cell: Cell): string | undefined {
  const content: Piece | 'hole' | null = puzzle.board.grid[cell.row]![cell.col]!;
  if (locksAt(puzzle, cell) > 0) return OBSTACLES.lock.help;
  if (!isTile(content) || content.color !== null) return undefined;
  if (content.kind === 'curtain') return 'That cell is behind a curtain.';
  return content.kind in OBSTACLES ? OBSTACLES[content.kind as ObstacleName].help : undefined;
}

function faceOf({ color, kind, hits, countdown }: Piece): string {
  const [left, right] = SIDES[kind] ?? '▒▒';
  if (color === null) return KIND_MARKS[kind] ?? `${left}${hits}${right}`;
  return `${countdown ?? KIND_MARKS[kind] ?? COLORS[TILE_COLORS[color]!].shape} ${color}`;
}

export function cellText({ puzzle, omen, lit = [] }: Battle, cell: Cell, width: number): string {
  const content: Piece | 'hole' | null = puzzle.board.grid[cell.row]![cell.col]!;
  const locks = locksAt(puzzle, cell);
  const isMarked = hasCell(omen?.cells ?? [], cell);
  const light = hasCell(lit, cell) ? '+' : '';
  const face = isTile(content) ? faceOf(content) : content === null && isAttempt(puzzle) ? ' · ' : '';
  const framed = `${light}${isMarked ? `!${face}!` : face}${light}`;
  const text = centred(locks > 0 ? ` [${face}]${locks > 1 ? locks : ' '}` : framed, width);
  if (!isTile(content) || content.color === null) return text;
  const painted = COLORS[TILE_COLORS[content.color]!].paint(text);
  return content.kind === 'plain' && !isMarked ? painted : style.bold(painted);
}
