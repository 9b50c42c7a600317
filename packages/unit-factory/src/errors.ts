import { Checker } from '@campus/input';

/** What went wrong. Codes are stable; messages may be reworded. */
export type UnitErrorCode = 'invalid-element' | 'invalid-stat' | 'invalid-family' | 'invalid-option';

/** The one kind of error that this library throws. */
export class UnitError extends Error {
  /** Always `'UnitError'`. */
  override readonly name = 'UnitError';
  /** What went wrong, for programs. */
  readonly code: UnitErrorCode;

  /** Takes the code for programs and the message for people. */
  constructor(code: UnitErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const checker = (code: UnitErrorCode): Checker => new Checker((message) => new UnitError(code, message));
