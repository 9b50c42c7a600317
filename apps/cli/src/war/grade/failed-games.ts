// The texts of failing runs. Each grading makes a new numbered folder for them, so nothing is ever replaced.
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { cannotWrite, check, codeOf, reportFailure } from '../../failure';
import { GRADE_DEFAULTS } from '../settings';

const NAME_LENGTH = 60;

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

/** Whether it is the default folder of earlier gradings, which a later `*` takes for a student's. */
export function holdsFailedGames(folder: string): boolean {
  if (resolve(folder) !== resolve(GRADE_DEFAULTS.keep)) return false;
  return readdirSync(folder).every((name) => /^(\d+$|\.)/.test(name));
}

export class FailedGames {
  /** Null for the system's temporary folder. */
  readonly #parent: string | null;
  readonly #folders: readonly string[];
  readonly #files = new Map<string, string>();
  #place: string | undefined;
  #hasFailed = false;

  /** Refuses, before any work, a place that cannot be written or that is in one of the students' `folders`. */
  constructor(given: string | undefined, folders: readonly string[]) {
    const parent = given ?? GRADE_DEFAULTS.keep;
    const existing = realpathSync(nearestExisting(resolve(parent)));
    const owner = folders.find((folder) => (existing + sep).startsWith(join(realpathSync(folder), sep)));
    if (owner !== undefined && given) {
      check.fail(`--keep ${given} is within ${owner}, which is graded. Name another folder.`);
    }
    this.#parent = owner === undefined ? parent : null;
    this.#folders = folders;
    if (this.#parent === null) return;
    try {
      if (!statSync(existing).isDirectory()) throw new Error('a file is in the way');
      accessSync(existing, constants.W_OK);
    } catch (error) {
      check.fail(`${cannotWrite(`failing games in ${parent}`, error)} Name another folder with --keep.`);
    }
  }

  /** Returns the file, which a later text of the same folder replaces. A failure is reported once, and costs no grade. */
  keep(folder: string, text: string): string | null {
    if (text === '') return null;
    try {
      const file = this.#files.get(folder) ?? this.#newFile(folder);
      this.#files.set(folder, file);
      // With a NUL, "war check" would take it for no text file.
      writeFileSync(file, text.replaceAll('\0', '\uFFFD'));
      return file;
    } catch (error) {
      if (!this.#hasFailed) {
        reportFailure(new Error(cannotWrite(`a failing game in ${this.#parent ?? tmpdir()}`, error)));
      }
      this.#hasFailed = true;
      return null;
    }
  }

  /** It is named for what sets the folder apart, such as `a` of `class/a/war`, in letters that are safe to type. */
  #newFile(folder: string): string {
    const place = (this.#place ??= this.#newPlace());
    let shared = dirname(resolve(folder));
    const isBeside = (other: string): boolean => !relative(shared, other).startsWith(`..${sep}`);
    while (!this.#folders.every(isBeside)) shared = dirname(shared);
    const words = relative(shared, folder).match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['folder'];
    const name = [...words.join('-')].slice(0, NAME_LENGTH).join('');
    return firstFree(
      (number) => join(place, `${name}${number > 1 ? `-${number}` : ''}.txt`),
      (path) => writeFileSync(path, '', { flag: 'wx' }),
    );
  }

  #newPlace(): string {
    const parent = this.#parent;
    if (parent === null) return mkdtempSync(join(tmpdir(), `${GRADE_DEFAULTS.keep}-`));
    mkdirSync(parent, { recursive: true });
    return firstFree((number) => join(parent, String(number)), mkdirSync);
  }
}

function firstFree(pathOf: (number: number) => string, create: (path: string) => void): string {
  for (let number = 1; ; number++) {
    try {
      create(pathOf(number));
      return pathOf(number);
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}
