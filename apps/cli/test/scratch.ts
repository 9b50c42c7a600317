// Each file of tests runs its commands in a folder of its own.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const examples = fileURLToPath(new URL('../../../examples', import.meta.url));

export let scratch;

/** Returns the way out. */
export function enterScratch() {
  const folder = (scratch = mkdtempSync(join(tmpdir(), 'campus-')));
  return () => rmSync(folder, { recursive: true });
}

export const read = (name) => readFileSync(join(scratch, name), 'utf8');

export const filesLike = (part) =>
  readdirSync(scratch)
    .filter((name) => name.includes(part))
    .sort();

export function save(name, contents) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), contents);
  return name;
}
