import { checkBoard, type Board, type Move } from './board';
import type { Match } from './events';
import { toField } from './field/convert';
import type { Field } from './field/field';
import { groupRuns } from './field/groups';
import { findMoves, listedMoves, unpackMove } from './field/moves';
import { findRuns } from './field/runs';
import { refusalOfMove } from './refusals';

function fieldOf(board: Board): Field {
  checkBoard(board);
  return toField(board);
}

/** The matches on a board, in the reading order of their first tiles. */
export function findMatches(board: Board): Match[] {
  const field = fieldOf(board);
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
