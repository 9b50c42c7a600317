// Which level a name in a curve, in results or in a baseline means. People write a base name, with or without `.json`, and a
// baseline has the path of another day or machine. So the end of a path counts, and more of it only to tell twins apart.
import { shown } from '@campus/input';
import { check } from '../../failure';

/** From the base name backwards. A spreadsheet turns `007` into `7`. */
const partsOf = (path: string): string[] =>
  path
    .normalize()
    .toLowerCase()
    .split(/[\\/]/)
    .filter((part) => part !== '' && part !== '.')
    .map((part) => part.replace(/\.jsonc?$/, '').replace(/^0+(?=\d+$)/, ''))
    .reverse();

function likenessOf(name: string, file: string): number {
  const [ours, theirs] = [partsOf(name), partsOf(file)];
  const differing = ours.findIndex((part, i) => part !== theirs[i]);
  const [baseOfName, baseOfFile] = [name, file].map((path) => path.split(/[\\/]/).at(-1));
  return 2 * (differing < 0 ? ours.length : differing) + Number(baseOfName === baseOfFile);
}

/** Whether they are in different folders. */
const areApart = (a: string, b: string): boolean =>
  likenessOf(a, b) >> 1 < Math.min(partsOf(a).length, partsOf(b).length);

function byBaseName(paths: Iterable<string>): Map<string | undefined, string[]> {
  const groups = new Map<string | undefined, string[]>();
  for (const path of new Set(paths)) {
    const [base] = partsOf(path);
    groups.set(base, [...(groups.get(base) ?? []), path]);
  }
  return groups;
}

/** For each name that means one of the files, that file. A name that could mean two is refused. */
export function matchFiles(names: readonly string[], files: readonly string[]): Map<string, string> {
  const filesByBase = byBaseName(files);
  const matches = new Map<string, string>();
  for (const [base, twins] of byBaseName(names)) {
    const candidates = filesByBase.get(base) ?? [];
    for (const name of twins) {
      const most = Math.max(...candidates.map((file) => likenessOf(name, file)));
      // A file that another name fits better, by its folder, is that one's.
      const isTaken = (file: string): boolean =>
        partsOf(name).length > 1 && twins.some((other) => likenessOf(other, file) >> 1 > most >> 1);
      const [file, other] = candidates.filter((each) => likenessOf(name, each) === most && !isTaken(each));
      if (other) check.fail(`${shown(name)} could be ${shown(file)} or ${shown(other)}. Write its folder too.`);
      const earlier = twins.find((each) => file && matches.get(each) === file && areApart(each, name));
      if (earlier) check.fail(`${shown(earlier)} and ${shown(name)} could both be ${shown(file)}. Keep one.`);
      if (file) matches.set(name, file);
    }
  }
  return matches;
}
