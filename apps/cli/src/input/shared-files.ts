import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { check } from '../failure';

const identityOf = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

/** No two flags may name one file, nor a flag one of the operands, so an output never replaces an input. */
export function refuseSharedFiles(flagged: readonly string[], operands: readonly string[]): void {
  const taken = new Set(operands.map(identityOf));
  for (const path of flagged.filter((each) => each !== '-' && each !== '')) {
    if (taken.has(identityOf(path))) check.fail(`${path} is named for two purposes: give each its own file.`);
    taken.add(identityOf(path));
  }
}
