import { statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Match3Error, parseLevel, type Level } from '@campus/match3-engine';
import { check } from '../failure';
import { causeOf } from '../file-errors';
import { nameOfFile, readFile } from '../input/read-file';

export interface LevelFile {
  readonly file: string;
  /** The level's, or else the file's. */
  readonly name: string;
  readonly level: Level;
}

/** A folder stands for its JSON files, with `level 2` before `level 10`, and without hidden files or a schema. */
export async function filesOf(operand: string): Promise<string[]> {
  if (!isFolder(operand)) return [operand];
  const names = await readdir(operand).catch((error) =>
    check.fail(`Cannot read ${nameOfFile(operand)}: ${causeOf(error)}.`),
  );
  const levels = names.filter((name) => /^[^.].*(?<!\.schema)\.jsonc?$/is.test(name));
  if (levels.length === 0) check.fail(`${nameOfFile(operand)} is a folder with no .json file.`);
  return levels.sort(new Intl.Collator('en', { numeric: true }).compare).map((name) => join(operand, name));
}

/** What cannot be looked at is left for `readFile` to explain. */
function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** In a play, rows and columns count from 1, so a mistake says how a file counts them. */
function parseForPeople(json: unknown): Level {
  try {
    return parseLevel(json);
  } catch (error) {
    if (error instanceof Match3Error && error.cell) error.message += '\nRows and columns count from 0.';
    throw error;
  }
}

export async function readLevel(
  path: string,
  { encoding }: { readonly encoding?: string | undefined },
): Promise<LevelFile> {
  const { parseDocument } = await import('../input/document');
  return readFile(path, { encoding }, (file) => {
    const level = parseDocument(file, 'A level has colors, moves, tiles and goals.', parseForPeople);
    return {
      file: path,
      name: level.name ?? basename(file.name).replace(/\.jsonc?$/i, ''),
      level,
    };
  });
}
