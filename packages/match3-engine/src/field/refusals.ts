// Why a move cannot be made. Each function gives null if it can.
import { describeCell, type Cell, type Move } from '../model/board';
import { PLURALS, STANDARD_LAYERS } from '../model/definitions';
import { Match3Error, type Match3ErrorCode } from '../model/errors';
import { coverOf, EMPTY, HOLE, isCovered, isFreeTile, isSwappable, placeAt } from './codes';
import type { Field } from './field';
import { findMoves } from './moves';

/** `usage` says how the cells are to be written. */
export function refusalOfCells(field: Field, cells: readonly (Cell | undefined)[], usage: string): Match3Error | null {
  if (!cells.every((cell): cell is Cell => Number.isInteger(cell?.row) && Number.isInteger(cell?.col))) {
    return new Match3Error('invalid-move', `${usage}, in whole numbers.`);
  }
  const outside = cells.find(({ row, col }) => !field.contains(row, col));
  if (!outside) return null;
  return new Match3Error(
    'off-board',
    `There is no ${describeCell(outside)} on a board of ${field.rows} × ${field.cols}. Both count from 0.`,
  );
}

/** What a cell is, to follow "it is". */
export function describeCode({ pieces }: Field, code: number): string {
  if (code === HOLE) return 'a hole';
  if (code === EMPTY) return 'empty';
  if (code === pieces.curtain) return 'behind a curtain';
  if (isCovered(code)) {
    return coverOf(code) < STANDARD_LAYERS.length ? 'locked' : `under ${pieces.layers[coverOf(code)]!.name}`;
  }
  const { name } = pieces.typeOf(code);
  // What is its own plural takes no article.
  if (Object.hasOwn(PLURALS, name)) return name;
  return `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name === 'plain' ? 'plain tile' : name}`;
}

const refuse = ({ from, to }: Move, code: Match3ErrorCode, reason: string): Match3Error =>
  new Match3Error(code, `Cannot swap ${describeCell(from)} with ${describeCell(to)}: ${reason}.`);

/** For a swap that needs no match. */
export function refusalOfSwap(field: Field, move: Move): Match3Error | null {
  const refusal = refusalOfCells(
    field,
    [move?.from, move?.to],
    'A move must be { from: { row, col }, to: { row, col } }',
  );
  if (refusal) return refusal;
  const { from, to } = move;
  if (Math.abs(from.row - to.row) + Math.abs(from.col - to.col) !== 1) {
    return refuse(move, 'not-adjacent', 'they do not share a side');
  }
  if (field.hasWallBetween(placeAt(from), placeAt(to))) return refuse(move, 'not-swappable', 'a wall is between them');
  const codes = [field.codes[placeAt(from)]!, field.codes[placeAt(to)]!];
  const stuck = codes.find((code) => !isSwappable(code));
  if (stuck !== undefined) return refuse(move, 'not-swappable', `one is ${describeCode(field, stuck)}`);
  const other = codes.find((code) => !isFreeTile(code));
  if (other !== undefined && codes.some((code) => field.pieces.isColorBomb(code))) {
    return refuse(move, 'not-swappable', `${describeCode(field, other)} has no colour to take`);
  }
  return null;
}

export function refusalOfMove(field: Field, move: Move): Match3Error | null {
  const refusal = refusalOfSwap(field, move);
  if (refusal) return refusal;
  const { from, to } = move;
  findMoves(field);
  const swaps = (from.row === to.row ? field.swapsRight : field.swapsDown)[Math.min(from.row, to.row)]!;
  return (swaps >> Math.min(from.col, to.col)) & 1 ? null : refuse(move, 'no-match', 'that makes no match');
}
