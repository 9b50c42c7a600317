import { checkBoard, type Board, type Move } from './board';
import { STANDARD_LAYERS } from './definitions';
import { checker } from './errors';
import type { Match } from './events';
import { toField } from './field/convert';
import type { Field } from './field/field';
import { groupRuns } from './field/groups';
import { findMoves, listedMoves, unpackMove } from './field/moves';
import { findRuns } from './field/runs';
import { refusalOfMove } from './refusals';

/** `matters` tells what could change the answer. */
function fieldOf(board: Board, matters: (name: string) => boolean = () => true): Field {
  checkBoard(board);
  const unseen = Array.isArray(board.unseen) && (board.unseen as string[]).find(matters);
  if (unseen) {
    checker('invalid-board').fail(
      `This is the board of a level with ${unseen}, which a board alone does not show. Use legalActions(attempt).`,
    );
  }
  return toField(board);
}

/** The matches on a board, in the reading order of their first tiles. */
export function findMatches(board: Board): Match[] {
  // Tiles match across walls, and under our own covers.
  const field = fieldOf(board, (unseen) => unseen !== 'walls' && !STANDARD_LAYERS.some(({ name }) => name === unseen));
  findRuns(field);
  return groupRuns(field);
}

/** Each legal swap once, from its upper or left tile: in the reading order of `from`, rightwards before downwards. */
export function legalMoves(board: Board): Move[] {
  const field = fieldOf(board);
  findMoves(field);
  return listedMoves(field).map(unpackMove);
}

/** Whether `applyMove` would take this move. Either tile may be `from`. */
export function isLegalMove(board: Board, move: Move): boolean {
  return refusalOfMove(fieldOf(board), move) === null;
}
