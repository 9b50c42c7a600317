import { BattleError } from '@campus/battle';
import { Checker } from '@campus/input';
import { Match3Error } from '@campus/match3-engine';
import { WarError } from '@campus/war-engine';
import { CommanderError } from 'commander';
import { printStderr } from './output/terminal';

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
  // Commander has printed its own message.
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) process.exitCode = EXIT.badInput;
    return;
  }
  printStderr(`campus: ${messageOf(error)}`);
  process.exitCode ||= isBadInput(error) ? EXIT.badInput : EXIT.failure;
}

const FILE_ERROR_CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the file system is read-only',
  ENOSPC: 'there is no space left on the disk',
  EDQUOT: 'your disk quota is used up',
  EFBIG: 'the file is too large for the size limit (see ulimit -f)',
  EPIPE: 'its reader has left',
  EIO: 'the device does not answer',
};

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Why a file cannot be read or written, in plain words. */
export const causeOf = (error: unknown): string => FILE_ERROR_CAUSES[codeOf(error) ?? ''] ?? (error as Error).message;

export const cannotWrite = (name: string, error: unknown): string => `Cannot write ${name}: ${causeOf(error)}.`;
