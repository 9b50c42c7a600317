// A battle's board is a plain game, or an attempt at a level where it needs a level's pieces.
import {
  act,
  applyMove,
  createGame,
  isLegalMove,
  legalActions,
  parseLevel,
  startLevel,
  type Attempt,
  type BoardEvent,
  type Cell,
  type Level,
  type LevelEvent,
  type LevelSimulator,
  type Move,
} from '@campus/match3-engine';
import {
  colorsOf,
  effectsIn,
  letterOf,
  type Encounter,
  type ObstacleName,
  type PieceName,
} from '../definition/encounter';
import type { Puzzle } from '../state/battle';
import { NO_OBSTACLES, type CompiledEncounter, type Obstacles } from '../state/live-battle';
import { hasCell } from './cells';
import { OBSTACLE_NAMES, OBSTACLES, PIECES } from './pieces';

export const isAttempt = (puzzle: Puzzle): puzzle is Attempt => 'level' in puzzle;

export function firstPuzzle({ encounter, letters, level }: CompiledEncounter, seed: string): Puzzle {
  if (level) return startLevel(level, { seed });
  const { layout, refill, specials } = encounter.board;
  return createGame({ layout: layout.join('\n'), colors: letters.join(''), gravity: 'up', refill, specials, seed });
}

export function isLegalSwap(puzzle: Puzzle, move: Move): boolean {
  if (!isAttempt(puzzle)) return isLegalMove(puzzle.board, move);
  const isMoved = (cell: Cell): boolean => hasCell([move.from, move.to], cell);
  return legalActions(puzzle).some((action) => action.type === 'swap' && isMoved(action.from) && isMoved(action.to));
}

export function applySwap(puzzle: Puzzle, move: Move): { game: Puzzle; events: readonly (BoardEvent | LevelEvent)[] } {
  if (!isAttempt(puzzle)) return applyMove(puzzle, move);
  const { attempt, events } = act(puzzle, { type: 'swap', ...move });
  return { game: attempt, events };
}

/** Those that an encounter's abilities and charms can put on the board. Such an effect has its piece's name. */
export const piecesIn = (encounter: Encounter): PieceName[] =>
  [...new Set(effectsIn(encounter).map((effect) => effect.do))].filter((name): name is PieceName => name in PIECES);

export function obstaclesOf(encounter: Encounter): ObstacleName[] {
  const pieces = piecesIn(encounter);
  return OBSTACLE_NAMES.filter((name) => pieces.includes(name));
}

// Each battle of an expedition is a new encounter, but they have few boards between them.
const MAX_REMEMBERED = 256;
const levels = new Map<string, Level>();

/** The level that an encounter's board is, where a plain game will not do. */
export function levelOf(encounter: Encounter): Level {
  const { board, charms = [] } = encounter;
  const weights: Record<string, number> = {};
  for (const { color, percent } of charms.flatMap(({ lure }) => lure ?? [])) {
    weights[letterOf(color)] = (weights[letterOf(color)] ?? 1) + percent / 100;
  }
  const file = JSON.stringify({
    format: { name: 'campus-level', version: 2 },
    // The battle decides when it ends.
    endless: true,
    colors: colorsOf(encounter).map(letterOf).join(''),
    gravity: 'up',
    refill: board.refill,
    specials: board.specials,
    slide: true,
    pieces: obstaclesOf(encounter).flatMap((name) => OBSTACLES[name].definition ?? []),
    tiles: board.layout.map((row) => row.replaceAll('.', '?')),
    belts: board.belts,
    curtains: board.curtains?.map(({ opens, ...block }) => ({
      ...block,
      opens: { ...opens, collect: letterOf(opens.collect) },
    })),
    weights,
    // None is drawn, so moss spreads only where an effect says.
    spreadOnlyIfDrawn: ['moss'],
  });
  if (levels.size === MAX_REMEMBERED) levels.clear();
  if (!levels.has(file)) levels.set(file, parseLevel(file));
  return levels.get(file)!;
}

export function countObstacles(
  { obstacles, encounter }: CompiledEncounter,
  board: Pick<LevelSimulator, 'count'>,
): Obstacles {
  if (obstacles.length === 0 && !encounter.board.curtains) return NO_OBSTACLES;
  const counts: { -readonly [Key in keyof Obstacles]: Obstacles[Key] } = { weight: 0 };
  for (const name of obstacles) {
    const { counted, weight } = OBSTACLES[name];
    counts.weight += weight * (counts[name] = board.count(counted));
  }
  if (encounter.board.curtains) counts.curtain = board.count('curtain');
  return counts;
}
