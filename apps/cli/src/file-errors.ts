const CAUSES: Record<string, string> = {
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
export const causeOf = (error: unknown): string => CAUSES[codeOf(error) ?? ''] ?? (error as Error).message;

export const cannotWrite = (name: string, error: unknown): string => `Cannot write ${name}: ${causeOf(error)}.`;
