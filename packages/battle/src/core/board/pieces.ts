// What an effect can put on the board. A row gives a piece's words, its cells, and what it makes of a plain tile.
import { plural } from '@campus/input';
import type {
  Attempt,
  Cell,
  LayerPlacement,
  Obstacle,
  Piece,
  PieceDefinition,
  PiecePlacement,
} from '@campus/match3-engine';
import type { Random } from '@campus/random';
import {
  letterOf,
  TILE_COLORS,
  type Amounts,
  type Color,
  type Effect,
  type Moment,
  type ObstacleName,
  type PieceName,
} from '../definition/encounter';
import { cellsWhere, colorAt, hasCell, lineThrough, plainCells, shuffled } from './cells';

type Amount = Omit<Effect, 'do'>;

interface Traits {
  /** Those of its effect. */
  readonly amounts: readonly (keyof Amounts)[];
  /** Whether the board needs special tiles for it. */
  readonly isSpecial?: boolean;
  /** Whether its cells are marked a move before it comes. */
  readonly isMarked?: boolean;
  readonly text: (amount: Amount) => string;
  /** What is said once so many have come, of which the first has this colour. */
  readonly message: (count: number, color: Color | undefined) => string;
  /** The cells that it may take, the best first. */
  readonly where: (attempt: Attempt, random: Random, amount: Amount) => Cell[];
  readonly make: (cell: Cell, amount: Amount) => PiecePlacement | LayerPlacement;
}

interface ObstacleTraits extends Traits {
  /** One of them, and several. */
  readonly noun: string;
  readonly plural: string;
  /** What it is, and what gets rid of it. */
  readonly help: string;
  /** Its name among a level's pieces and layers. */
  readonly counted: Obstacle;
  /** How much a bot minds one. */
  readonly weight: number;
  /** If it is not one of the engine's own. */
  readonly definition?: PieceDefinition;
  /** If it goes off: when it is due, and the moment at which the computer's charms answer. */
  readonly trap?: { readonly moment: Moment; readonly isDue: (piece: Piece, cell: Cell, attempt: Attempt) => boolean };
}

const some = (count: number, noun: string, nouns = `${noun}s`): string =>
  count === 1 ? `a ${noun}` : `${count} ${nouns}`;

const tough = (layers = 1): string => (layers > 1 ? ` (${layers} hits to break)` : '');

const anywhere: Traits['where'] = (attempt, random) => shuffled(plainCells(attempt), random);

/** A patch, which lies by a piece of the kind `nearKind` if there is one. */
const together =
  (nearKind?: string): Traits['where'] =>
  (attempt, random) => {
    const cells = shuffled(plainCells(attempt), random);
    if (cells.length === 0) return cells;
    const others = nearKind ? cellsWhere(attempt, ({ kind }) => kind === nearKind) : [];
    const centre = others.length > 0 ? others[random.below(others.length)]! : cells[0]!;
    const distanceOf = ({ row, col }: Cell): number => Math.abs(row - centre.row) + Math.abs(col - centre.col);
    return cells.sort((a, b) => distanceOf(a) - distanceOf(b));
  };

/** Where a colour makes a pair, or else stands alone. It never makes a match. */
const besideItsColor: Traits['where'] = (attempt, random, { count, color }) => {
  const letter = letterOf(color!);
  const others = anywhere(attempt, random, {}).filter((cell) => colorAt(attempt, cell) !== letter);
  const cells: Cell[] = [];
  for (const length of [2, 1]) {
    for (const cell of others) {
      if (cells.length < count! && !hasCell(cells, cell) && lineThrough(attempt, cell, letter, cells) === length) {
        cells.push(cell);
      }
    }
  }
  return cells;
};

/** In the first half of a belt, so that there is time to stop it. */
const onBelts: Traits['where'] = (attempt) => {
  const plain = plainCells(attempt);
  return attempt.level.belts!.flatMap((belt) => belt.slice(0, belt.length >> 1)).filter((cell) => hasCell(plain, cell));
};

function special(noun: string, make: Traits['make']): Traits {
  const message = (count: number): string => `makes ${some(count, noun)}`;
  return { amounts: ['count'], isSpecial: true, text: ({ count }) => message(count!), message, where: anywhere, make };
}

/** What the rows of obstacles share that are marked first, and then take the place of tiles. */
const marked = (kind: string, noun: string, nouns: string) =>
  ({
    amounts: ['count', 'layers'],
    isMarked: true,
    noun,
    plural: nouns,
    counted: kind,
    weight: 1,
    text: ({ count, layers }) => `marks ${plural(count!, 'cell')} for ${nouns}${tough(layers)}`,
    message: (count) => `drops ${count} ${count === 1 ? noun : nouns}`,
    where: together(),
    make: (cell, { layers }) => ({ cell, kind, hits: layers }),
  }) satisfies Partial<ObstacleTraits>;

export const OBSTACLES: Readonly<Record<ObstacleName, ObstacleTraits>> = {
  lock: {
    ...marked('locks', 'lock', 'locks'),
    help: 'A locked tile cannot move. Match it where it is.',
    text: ({ count, layers }) => `marks ${plural(count!, 'cell')} to be locked${tough(layers)}`,
    message: (count) => `locks ${plural(count, 'tile')}`,
    make: (cell, { layers }) => ({ cell, layer: 'locks', count: layers! }),
  },
  crate: { ...marked('crate', 'crate', 'crates'), help: 'A crate cannot move. Make a match beside it.' },
  moss: {
    ...marked('moss', 'cell of moss', 'moss'),
    amounts: ['count'],
    help: 'Moss cannot move. Make a match beside it.',
    message: (count) => `spreads moss over ${plural(count, 'cell')}`,
    where: together('moss'),
    make: (cell) => ({ cell, kind: 'moss' }),
  },
  ice: {
    ...marked('ice', 'block of ice', 'blocks of ice'),
    help: 'Ice cannot be swapped. Only a red match beside it melts it.',
    definition: { name: 'ice', mark: 'i', falls: true, hits: 3, hitBy: ['R'] },
    where: anywhere,
  },
  chest: {
    ...marked('chest', 'chest', 'chests'),
    isSpecial: true,
    help: 'A chest cannot be swapped. Matches beside it break it, and it leaves a bomb.',
    definition: { name: 'chest', mark: 'c', falls: true, hits: 3, onBreak: [{ do: 'become', piece: '?*' }] },
  },
  toadstool: {
    ...marked('toadstool', 'toadstool', 'toadstools'),
    amounts: ['count'],
    help: 'A toadstool cannot be swapped. Match beside it: after any move that cuts none, another grows.',
    definition: { name: 'toadstool', mark: 's', falls: true, spreads: 'toadstool' },
    make: (cell) => ({ cell, kind: 'toadstool' }),
  },
  barrel: {
    amounts: ['count', 'layers'],
    noun: 'barrel',
    plural: 'barrels',
    help: 'A barrel cannot be swapped. Break it with matches beside it, before its belt brings it to the end.',
    counted: 'barrel',
    weight: 5,
    definition: { name: 'barrel', mark: 'b', hits: 3 },
    trap: {
      moment: 'delivery',
      isDue: (_, cell, { level }) =>
        hasCell(
          level.belts!.map((belt) => belt.at(-1)!),
          cell,
        ),
    },
    text: ({ count, layers }) => `puts ${some(count!, 'barrel')} on the belt${tough(layers)}`,
    message: (count) => `puts ${some(count, 'barrel')} on the belt`,
    where: onBelts,
    make: (cell, { layers }) => ({ cell, kind: 'barrel', hits: layers }),
  },
  'time-bomb': {
    amounts: ['count', 'moves'],
    noun: 'time bomb',
    plural: 'time bombs',
    help: 'A time bomb counts down with each move of either side. Match or blast its tile before it reaches 0.',
    counted: 'time-bomb',
    weight: 5,
    definition: { name: 'time-bomb', mark: 't', matches: true, countdown: 99 },
    trap: { moment: 'timeout', isDue: ({ countdown }) => countdown === 0 },
    text: ({ count, moves }) => `plants ${some(count!, 'time bomb')}, set to ${moves}`,
    message: (count) => `plants ${some(count, 'time bomb')}`,
    where: anywhere,
    make: (cell, { moves }) => ({ cell, kind: 'time-bomb', countdown: moves }),
  },
};

export const OBSTACLE_NAMES = Object.keys(OBSTACLES) as ObstacleName[];

export const PIECES: Readonly<Record<PieceName, Traits>> = {
  blaster: special('blaster', (cell) => ({
    cell,
    kind: (cell.row + cell.col) % 2 === 0 ? 'row-blaster' : 'column-blaster',
  })),
  bomb: special('bomb', (cell) => ({ cell, kind: 'bomb' })),
  'color-bomb': special('colour bomb', (cell) => ({ cell, kind: 'color-bomb' })),
  paint: {
    amounts: ['count', 'color'],
    text: ({ count, color }) => `turns ${some(count!, 'tile')} ${color}`,
    message: (count, color) => `turns ${some(count, 'tile')} ${color}`,
    where: besideItsColor,
    make: (cell, { color }) => ({ cell, kind: 'plain', color: letterOf(color!) }),
  },
  ...OBSTACLES,
};

const KIND_NAMES: Readonly<Record<string, string>> = {
  plain: '',
  'row-blaster': 'row blaster',
  'column-blaster': 'column blaster',
  'color-bomb': 'colour bomb',
  'time-bomb': 'time bomb',
};

/** `red`, `blue bomb`, `stone` */
export const tileName = ({ color, kind }: Pick<Piece, 'color' | 'kind'>): string =>
  `${TILE_COLORS[color ?? ''] ?? ''} ${KIND_NAMES[kind] ?? kind}`.trim();
