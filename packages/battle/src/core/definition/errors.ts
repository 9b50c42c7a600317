import { Checker, Place, type Path } from '@campus/input';

/** What went wrong. Codes are stable; messages may be reworded. */
type BattleErrorCode = 'invalid-option' | 'invalid-encounter' | 'invalid-battle' | 'battle-over';

/** The one kind of error that this package throws. */
export class BattleError extends Error {
  /** Always `'BattleError'`. */
  override readonly name = 'BattleError';
  /** What went wrong, for programs. */
  readonly code: BattleErrorCode;
  /** Where, if it was in a document. */
  readonly path: Path;

  /** Takes the code for programs and the message for people. */
  constructor(code: BattleErrorCode, message: string, path: Path = []) {
    super(message);
    this.code = code;
    this.path = path;
  }
}

export const checker = (code: BattleErrorCode): Checker => new Checker((message) => new BattleError(code, message));

/** The top of a document. */
export const rootPlace = (name: string, code: BattleErrorCode): Place =>
  new Place(name, (message, path) => new BattleError(code, message, path));
