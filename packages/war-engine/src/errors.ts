import { Checker } from '@campus/input';

/** What went wrong. Codes are stable; messages may be reworded. */
export type WarErrorCode =
  | 'invalid-option'
  | 'invalid-rule'
  | 'invalid-card'
  | 'invalid-deal'
  | 'invalid-game'
  | 'invalid-summary'
  | 'game-over'
  | 'different-jobs'
  | 'overlapping-games'
  | 'too-many-deals'
  | 'transcript-too-long'
  | 'kernel-unavailable';

/** The one kind of error that this library throws. */
export class WarError extends Error {
  /** Always `'WarError'`. */
  override readonly name = 'WarError';
  /** What went wrong, for programs. */
  readonly code: WarErrorCode;

  /** Takes the code for programs and the message for people. */
  constructor(code: WarErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const checker = (code: WarErrorCode): Checker => new Checker((message) => new WarError(code, message));

/** Null in place of a `WarError`. */
export function unlessRefused<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof WarError) return null;
    throw error;
  }
}
