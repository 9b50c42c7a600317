// A battle's board is a plain game, or an attempt at a level where it needs a level's pieces.
import {
  act,
  applyMove,
  createGame,
  isLegalMove,
  legalActions,
  startLevel,
  type Attempt,
  type BoardEvent,
  type Cell,
  type LevelEvent,
  type Move,
} from '@campus/match3-engine';
import type { Puzzle } from '../state/battle';
import type { CompiledEncounter } from '../state/live-battle';

export const isAttempt = (puzzle: Puzzle): puzzle is Attempt => 'level' in puzzle;

export function firstPuzzle({ encounter, letters, level }: CompiledEncounter, seed: string): Puzzle {
  if (level) return startLevel(level, { seed });
  const { layout, refill, specials } = encounter.board;
  return createGame({ layout: layout.join('\n'), colors: letters.join(''), gravity: 'up', refill, specials, seed });
}

export function isLegalSwap(puzzle: Puzzle, move: Move): boolean {
  if (!isAttempt(puzzle)) return isLegalMove(puzzle.board, move);
  const isMoved = (cell: Cell): boolean =>
    [move.from, move.to].some(({ row, col }) => row === cell.row && col === cell.col);
  return legalActions(puzzle).some((action) => action.type === 'swap' && isMoved(action.from) && isMoved(action.to));
}

export function applySwap(puzzle: Puzzle, move: Move): { game: Puzzle; events: readonly (BoardEvent | LevelEvent)[] } {
  if (!isAttempt(puzzle)) return applyMove(puzzle, move);
  const { attempt, events } = act(puzzle, { type: 'swap', ...move });
  return { game: attempt, events };
}
