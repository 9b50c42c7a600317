import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';

/** The files that `*` and `?` stand for, since Windows' shells leave them to the program. */
export async function expandWildcards(operand: string): Promise<string[]> {
  if (!/[*?]/.test(operand) || existsSync(operand)) return [operand];
  const { convertPathToPattern, glob } = await import('tinyglobby');
  // Brackets, as in "results (1)", stay part of the name.
  const pattern = convertPathToPattern(operand).replace(/\\(?=[*?])/g, '');
  const paths = await glob(pattern, { absolute: isAbsolute(operand), expandDirectories: false });
  return paths.length > 0 ? paths.sort() : [operand];
}
