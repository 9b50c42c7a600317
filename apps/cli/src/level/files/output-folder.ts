// Where a command writes level files. A person may have edited any of them, so none is replaced unless --replace says so.
import { existsSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { cannotWrite, check } from '../../failure';
import { inputFile, toggle, type Setting } from '../../input/settings';
import { Output, partialOf } from '../../output/output';
import { printable } from '../../output/terminal';

export const outFolder = (help: string): Setting<string> => ({ ...inputFile(help), placeholder: 'folder' });

export const replace = toggle('replace levels and packs that are there already, but never an input');

export const isJsonName = (path: string): boolean => /\.jsonc?$/i.test(path);

interface Options {
  /** The paths of all that was read. */
  readonly inputs: readonly string[];
  readonly replace?: boolean | undefined;
}

/** Also for a link to it, and for another spelling on a disk that ignores letter case. */
function identityOf(path: string): string | null {
  const file = existsSync(path) && statSync(path, { bigint: true });
  return file ? `${file.dev} ${file.ino}` : null;
}

/** Refuses, before any work, what could not be written or would cost a file. It makes their folder. */
export async function outputsAt(paths: readonly string[], { inputs, replace = false }: Options): Promise<Output[]> {
  const read = new Set(inputs.map(identityOf));
  const existing = paths.flatMap((path) => [path, partialOf(path)]).filter((path) => existsSync(path));
  const input = existing.find((path) => read.has(identityOf(path)));
  if (input) check.fail(`--out would write over ${printable(input)}, which is an input. Name another place.`);
  if (existing[0] && !replace) {
    check.fail(`--out would replace ${printable(existing[0])}. Name another place, or add --replace.`);
  }
  const folder = dirname(paths[0]!);
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    check.fail(`--out needs a folder, but ${printable(folder)} is a file.`);
  }
  await mkdir(folder, { recursive: true }).catch((error) => check.fail(cannotWrite(printable(folder), error)));
  const kind = {
    name: 'a level or a pack',
    matchesStart: (start: string) => /"(tiles|campus-level|campus-pack)"/.test(start),
  };
  const outputs = paths.map((path) => new Output(path, '--out', kind));
  await outputs[0]!.check();
  for (const output of outputs) await output.refuseToReplace(output.path);
  return outputs;
}

/** Where files go that keep their names. One alone may also be given a name of its own. */
export function pathsIn(out: string, files: readonly string[]): string[] {
  if (isJsonName(out)) {
    return files.length === 1
      ? [out]
      : check.fail(`--out ${printable(out)} is a file's name, but there are several files to write. Name a folder.`);
  }
  refuseSameNames(files);
  return files.map((file) => join(out, basename(file)));
}

export function refuseSameNames(files: readonly string[]): void {
  const seen = new Map<string, string>();
  for (const file of files) {
    const other = seen.get(basename(file).toLowerCase());
    if (other) {
      check.fail(
        `${printable(other)} and ${printable(file)} have the same name. Rename one, or take them one at a time.`,
      );
    }
    seen.set(basename(file).toLowerCase(), file);
  }
}
