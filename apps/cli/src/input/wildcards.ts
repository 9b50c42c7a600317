import { existsSync } from 'node:fs';

/**
 * The files, or folders, that `*` and `?` stand for, since Windows' shells leave them to the program. Letter case is ignored on every
 * system, so that a folder gives the same files wherever it is copied.
 */
export async function expandWildcards(operand: string, onlyDirectories = false): Promise<string[]> {
  if (!/[*?]/.test(operand) || existsSync(operand)) return [operand];
  const { escapePath, glob } = await import('tinyglobby');
  // To a pattern, the backslash of `class\(A)` would be an escape.
  const path = process.platform === 'win32' ? operand.replaceAll('\\', '/') : operand;
  const [folder = ''] = /^[^*?]*\//.exec(path) ?? [];
  // Brackets, as in "* (1).txt", stay part of the name.
  const pattern = escapePath(path.slice(folder.length)).replace(/\\(?=[*?])/g, '');
  const names = await glob(pattern, {
    cwd: folder || '.',
    caseSensitiveMatch: false,
    expandDirectories: false,
    onlyDirectories,
  });
  return names.length > 0 ? names.sort().map((name) => folder + name) : [operand];
}
