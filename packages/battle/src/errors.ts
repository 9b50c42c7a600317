import { Checker } from '@campus/input';

/** What went wrong. Codes are stable; messages may be reworded. */
type BattleErrorCode = 'invalid-option' | 'invalid-rule' | 'invalid-battle' | 'battle-over';

/** The one kind of error that this package throws. */
export class BattleError extends Error {
  /** Always `'BattleError'`. */
  override readonly name = 'BattleError';
  /** What went wrong, for programs. */
  readonly code: BattleErrorCode;

  /** Takes the code for programs and the message for people. */
  constructor(code: BattleErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const checker = (code: BattleErrorCode): Checker => new Checker((message) => new BattleError(code, message));
