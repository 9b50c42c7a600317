import { BattleError } from '@campus/battle';
import { Checker } from '@campus/input';
import { Match3Error } from '@campus/match3-engine';
import { WarError } from '@campus/war-engine';
import { CommanderError } from 'commander';
import { tell } from './output/tell';

export const EXIT = { failure: 1, badInput: 2, interrupted: 130 } as const;

/** Something that the user can put right. */
export class InputError extends Error {}

export const check: Checker = new Checker((message) => new InputError(message));

export const isBadInput = (error: unknown): error is Error =>
  [InputError, WarError, BattleError, Match3Error].some((kind) => error instanceof kind);

/** Runs `read`, and says in any refusal where the input came from. */
export function from<Value>(source: string, read: () => Value, advice = ''): Value {
  try {
    return read();
  } catch (error) {
    throw isBadInput(error) ? new InputError(`${source && `${source}: `}${error.message} ${advice}`.trimEnd()) : error;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Reports an error with no stack trace, and sets the exit code. What can still be done, such as printing, goes on. */
export function reportFailure(error: unknown): void {
  // Commander has already had its say.
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) process.exitCode = EXIT.badInput;
    return;
  }
  tell(`campus: ${messageOf(error)}`);
  process.exitCode ||= isBadInput(error) ? EXIT.badInput : EXIT.failure;
}
