// The levels that a command is given: in files, in folders or in packs.
import { statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { shown, suggestion } from '@campus/input';
import type { Level } from '@campus/match3-engine';
import { causeOf, check, InputError, isBadInput, reportFailure } from '../../failure';
import { nameOfFile } from '../../input/read-file';
import { readDocument, type LevelDocument, type PackDocument } from './documents';

/** The pack of a folder. It has no level in it, and names those beside it. */
export const FOLDER_PACK = 'pack.jsonc';

export interface LevelFile {
  /** Its path. In a pack, that goes on after the pack's: `game.json/01-lawn.json`. */
  readonly file: string;
  /** The level's, or else the file's. */
  readonly name: string;
  readonly level: Level;
  readonly wantedWinRate?: number | undefined;
  /** Null if it lies inside a pack. */
  readonly document: LevelDocument | null;
  /** The pack that lists it, and at which place. */
  readonly listed: { readonly pack: PackDocument; readonly index: number } | null;
}

/** A file that is no use. */
export interface Mistake {
  readonly file: string;
  readonly error: Error;
}

interface Options {
  readonly encoding?: string | undefined;
  /** Whether the files are to be written again, so that even a comment must be read right. */
  readonly isForRewriting?: boolean;
}

interface FoundLevels {
  /** The levels and the mistakes, in their order. */
  readonly all: readonly (LevelFile | Mistake)[];
  readonly levels: LevelFile[];
  readonly errors: readonly Error[];
  /** Those that were named whole. */
  readonly packs: readonly PackDocument[];
}

/** Names each mistake, which sets the exit code. If nothing else is left, the last one ends the command. */
function reportMistakes(errors: readonly Error[], isAnyLeft: boolean): void {
  const distinct = [...new Map(errors.map((error) => [error.message, error])).values()];
  const last = isAnyLeft ? undefined : distinct.pop();
  distinct.forEach(reportFailure);
  if (last) throw last;
}

/** What `use` makes of each level that it does not refuse. */
export function usable<Item, Value>(items: readonly Item[], use: (item: Item) => Value): Value[] {
  const errors: Error[] = [];
  const values = items.flatMap((item) => {
    try {
      return [use(item)];
    } catch (error) {
      if (!isBadInput(error)) throw error;
      errors.push(error);
      return [];
    }
  });
  reportMistakes(errors, values.length > 0);
  return values;
}

/** The paths of all that was read for these. */
export const inputsOf = ({ levels, packs }: Pick<FoundLevels, 'levels' | 'packs'>): string[] =>
  [...packs, ...levels.flatMap(({ document, listed }) => [document ?? [], listed?.pack ?? []].flat())].map(
    ({ path }) => path,
  );

/** One level or more. A bad file is named, and does not cost the others. */
export async function readLevels(operands: readonly string[], options: Options): Promise<LevelFile[]> {
  return requireLevels(await findLevels(operands, options));
}

/** Reports the mistakes, and gives one level or more. */
export function requireLevels({ levels, packs, errors }: FoundLevels): LevelFile[] {
  reportMistakes(errors, levels.length > 0);
  return levels.length > 0 ? levels : check.fail(`${nameOfFile(packs[0]!.path)} is a pack with no level.`);
}

/** As `requireLevels`, but a pack is enough, even with no level. */
export function requireLevelsOrPack(found: FoundLevels): FoundLevels {
  reportMistakes(found.errors, found.levels.length + found.packs.length > 0);
  return found;
}

export async function findLevels(operands: readonly string[], options: Options): Promise<FoundLevels> {
  const found: (LevelFile | Mistake)[] = [];
  const packs = new Set<PackDocument>();
  /** By path, so that levels picked from one pack have the same. */
  const readPacks = new Map<string, PackDocument>();
  async function catchMistake(file: string, read: () => Promise<void>): Promise<void> {
    await read().catch((error: unknown) => {
      if (!isBadInput(error)) throw error;
      found.push({ file, error });
    });
  }
  const listedPaths = new Set<string>();

  async function addListed(pack: PackDocument, index: number): Promise<void> {
    const { file: name, winRate: wantedWinRate, level } = pack.entries[index]!;
    const file = join(level === null ? dirname(pack.path) : pack.path, name);
    const common = { wantedWinRate, listed: { pack, index } };
    if (level === null) listedPaths.add(resolve(file));
    await catchMistake(file, async () => {
      if (level instanceof Error) throw level;
      if (!level && kindOf(file) === null) {
        check.fail(
          `${nameOfFile(pack.path)} lists ${shown(name)}, which is not beside it. Put it back, or take it off the list.`,
        );
      }
      const document = level ? null : await readDocument(file, options);
      if (document && 'entries' in document) {
        throw new InputError(`${nameOfFile(file)} is a pack, and a pack cannot list one.`);
      }
      found.push({ ...named(file, level ?? document!.level), ...common, document });
    });
  }

  async function add(path: string): Promise<void> {
    const isInPack = kindOf(dirname(path)) === 'file';
    const source = isInPack ? dirname(path) : path;
    const document = readPacks.get(resolve(source)) ?? (await readDocument(source, options));
    if ('entries' in document) {
      readPacks.set(resolve(source), document);
      if (!isInPack) packs.add(document);
      for (const index of isInPack ? [indexIn(document, basename(path))] : document.entries.keys()) {
        await addListed(document, index);
      }
    } else if (isInPack) {
      check.fail(`Cannot read ${nameOfFile(path)}: ${nameOfFile(document.path)} is no folder and no pack.`);
    } else found.push({ ...named(path, document.level), document, listed: null });
  }

  for (const operand of operands) {
    await catchMistake(operand, async () => {
      for (const path of await filesOf(operand)) {
        if (!listedPaths.has(resolve(path))) await catchMistake(path, () => add(path));
      }
    });
  }
  const all = found.filter((each) => 'error' in each || each.listed || !listedPaths.has(resolve(each.file)));
  return {
    all,
    levels: all.filter((each) => 'level' in each),
    errors: all.flatMap((each) => ('error' in each ? [each.error] : [])),
    packs: [...packs],
  };
}

const named = (file: string, level: Level): Pick<LevelFile, 'file' | 'name' | 'level'> => ({
  file,
  name: level.name ?? basename(nameOfFile(file)).replace(/\.jsonc?$/i, ''),
  level,
});

/** By its file, or by its number from 1. */
function indexIn({ path, entries }: PackDocument, name: string): number {
  const files = entries.map(({ file }) => file);
  const index = /^\d+$/.test(name)
    ? Number(name) - 1
    : files.findIndex((file) => file.toLowerCase() === name.toLowerCase());
  if (index in entries) return index;
  const advice =
    files.length > 0 && files.length <= 8
      ? suggestion(name, files)
      : `It has ${files.length}: name one by its file or its number.`;
  return check.fail(`${nameOfFile(path)} has no level ${shown(name)}. ${advice}`);
}

/** A folder stands for its JSON files, with `level 2` before `level 10`, and without hidden files or a schema. */
export async function filesOf(operand: string): Promise<string[]> {
  if (kindOf(operand) !== 'folder') return [operand];
  const names = await readdir(operand).catch((error) =>
    check.fail(`Cannot read ${nameOfFile(operand)}: ${causeOf(error)}.`),
  );
  const levels = names.filter((name) => /^[^.].*(?<!\.schema)\.jsonc?$/is.test(name));
  if (levels.length === 0) check.fail(`${nameOfFile(operand)} is a folder with no .json file.`);
  const { compare } = new Intl.Collator('en', { numeric: true });
  return levels
    .sort((a, b) => Number(b === FOLDER_PACK) - Number(a === FOLDER_PACK) || compare(a, b))
    .map((name) => join(operand, name));
}

/** What cannot be looked at is left for `readFile` to explain. */
function kindOf(path: string): 'folder' | 'file' | null {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return null;
  }
}
