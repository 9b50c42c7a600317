import { Checker } from '@campus/input';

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
  | 'no-match';

/** The one kind of error that this library throws. */
export class Match3Error extends Error {
  /** Always `'Match3Error'`. */
  override readonly name = 'Match3Error';
  /** What went wrong, for programs. */
  readonly code: Match3ErrorCode;

  /** Takes the code for programs and the message for people. */
  constructor(code: Match3ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const checker = (code: Match3ErrorCode): Checker => new Checker((message) => new Match3Error(code, message));
