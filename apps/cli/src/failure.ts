import { BattleError } from '@campus/battle';
import { Checker } from '@campus/input';
import { WarError } from '@campus/war-engine';
import { CommanderError } from 'commander';

export const EXIT = { failure: 1, badInput: 2, interrupted: 130 } as const;

/** Something that the user can put right. */
export class InputError extends Error {}

export const check: Checker = new Checker((message) => new InputError(message));

const isBadInput = (error: unknown): error is Error =>
  [InputError, WarError, BattleError].some((kind) => error instanceof kind);

/** Runs `read`, and says in any refusal where the input came from. */
export function from<Value>(source: string, read: () => Value, advice = ''): Value {
  try {
    return read();
  } catch (error) {
    throw isBadInput(error) ? new InputError(`${source}: ${error.message} ${advice}`.trimEnd()) : error;
  }
}

/** Reports an error in a line, with no stack trace. */
export function exitCodeFor(error: unknown): number {
  // Commander has already had its say.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badInput;
  console.error(`campus: ${error instanceof Error ? error.message : String(error)}`);
  return isBadInput(error) ? EXIT.badInput : EXIT.failure;
}
