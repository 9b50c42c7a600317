import { checkBoard, describeCell, isTile, type Board, type Cell, type Move } from './board';
import { Match3Error } from './errors';
import type { Match } from './events';
import { toField } from './field/convert';
import type { Field } from './field/field';
import { groupRuns } from './field/groups';
import { findMoves, listedMoves, unpackMove } from './field/moves';
import { findRuns } from './field/runs';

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
  return refusalOf(fieldOf(board), board, move) === null;
}

/** Why a move is illegal; null if it is not. */
export function refusalOf(field: Field, board: Board, move: Move): Match3Error | null {
  const isCell = (cell?: Cell): boolean => Number.isInteger(cell?.row) && Number.isInteger(cell?.col);
  if (!isCell(move?.from) || !isCell(move?.to)) {
    return new Match3Error(
      'invalid-move',
      'A move must be { from: { row, col }, to: { row, col } }, in whole numbers.',
    );
  }
  const { from, to } = move;
  const outside = [from, to].find(({ row, col }) => !field.contains(row, col));
  if (outside) {
    return new Match3Error(
      'off-board',
      `There is no ${describeCell(outside)} on a board of ${board.rows} × ${board.cols}. Both count from 0.`,
    );
  }
  const refuse = (code: Match3Error['code'], reason: string): Match3Error =>
    new Match3Error(code, `Cannot swap ${describeCell(from)} with ${describeCell(to)}: ${reason}.`);
  if (Math.abs(from.row - to.row) + Math.abs(from.col - to.col) !== 1) {
    return refuse('not-adjacent', 'they do not share a side');
  }
  for (const { row, col } of [from, to]) {
    const content = board.grid[row]![col]!;
    if (!isTile(content)) return refuse('not-swappable', content ? 'one is a hole' : 'one is empty');
    if (content.kind === 'stone') return refuse('not-swappable', 'one is a stone');
  }

  findMoves(field);
  const swaps = (from.row === to.row ? field.swapsRight : field.swapsDown)[Math.min(from.row, to.row)]!;
  return (swaps >> Math.min(from.col, to.col)) & 1 ? null : refuse('no-match', 'that makes no match');
}
