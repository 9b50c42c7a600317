import { Checker } from '@campus/input';
import type { Cell } from './board';

/** What went wrong. Codes are stable; messages may be reworded. */
export type Match3ErrorCode =
  | 'invalid-option'
  | 'invalid-board'
  | 'invalid-game'
  | 'unplayable-board'
  | 'invalid-move'
  | 'off-board'
  | 'not-adjacent'
  | 'not-swappable'
  | 'no-match'
  | 'invalid-level'
  | 'invalid-attempt'
  | 'invalid-playtest'
  | 'invalid-pack'
  | 'attempt-over'
  | 'no-booster'
  | 'no-target'
  | 'no-shuffle'
  | 'too-many-actions'
  | 'no-level';

/** The one kind of error that this library throws. */
export class Match3Error extends Error {
  /** Always `'Match3Error'`. */
  override readonly name = 'Match3Error';
  /** What went wrong, for programs. */
  readonly code: Match3ErrorCode;
  /** For a level, a pack or a replay, the keys and indexes that lead to the mistake. Otherwise empty. */
  readonly path: readonly (string | number)[];
  /** For a level, the cell that the mistake is about, if there is one. */
  readonly cell: Cell | null;

  /** Takes the code for programs and the message for people. */
  constructor(
    code: Match3ErrorCode,
    message: string,
    path: readonly (string | number)[] = [],
    cell: Cell | null = null,
  ) {
    super(message);
    this.code = code;
    this.path = path;
    this.cell = cell;
  }
}

export const checker = (code: Match3ErrorCode): Checker => new Checker((message) => new Match3Error(code, message));
