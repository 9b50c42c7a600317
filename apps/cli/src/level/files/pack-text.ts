// A level's way out of a pack and into one, as text, so that its comments, its layout and its version stay.
import { isDeepStrictEqual } from 'node:util';
import type { Path } from '@campus/input';
import { Match3Error, parsePack, type Level } from '@campus/match3-engine';
import { parseDocument } from '../../input/json-file';
import {
  fileAt,
  hasComments,
  jsonText,
  keyWithFile,
  withEachItem,
  withItems,
  without,
  withValue,
} from '../../output/json-text';
import type { Json, PackDocument } from './documents';

const LISTS = ['pieces', 'layers'] as const;

const jsonOf = (text: string): Json =>
  parseDocument({ name: 'The level', text, isLossy: false }, '', (json) => json as Json);
const listIn = (json: Json, key: string): readonly Json[] => (json[key] as Json[] | undefined) ?? [];
const scoringIn = (json: Json): Json => (json.scoring as Json | undefined) ?? {};

/** Gives `change` the text of each of a pack's entries. */
export const withEntries = (packText: string, change: (entry: string, index: number) => string): string =>
  withEachItem(packText, ['levels'], change);

/** The pack with no level in it, and the file of each level that was. Each is whole, with what it took from the pack. */
export function unpacked({ source, json: pack, entries }: PackDocument): { text: string; files: Map<number, string> } {
  const files = new Map<number, string>();
  const text = withEntries(source.text, (entry, index) => {
    const { level, standalone } = entries[index]!;
    if (level === null) return entry;
    const own = fileAt(entry, ['level']);
    files.set(index, standalone || level instanceof Error ? own : withShared(own, level, pack));
    return without(entry, ['level']);
  });
  return { text, files };
}

function withShared(own: string, level: Level, pack: Json): string {
  const json = jsonOf(own);
  let text = own;
  for (const key of LISTS) {
    const names = level[key].slice(listIn(json, key).length).map(({ name }) => name);
    const taken = listIn(pack, key).filter(({ name }) => names.includes(name as string));
    if (taken.length > 0) {
      text = key in json ? withItems(text, [key], taken.map(jsonText)) : withValue(text, [key], taken);
    }
  }
  if ('specials' in pack && !('specials' in json)) text = withValue(text, ['specials'], pack.specials);
  for (const [key, points] of Object.entries(scoringIn(pack))) {
    if (!(key in scoringIn(json))) text = withValue(text, ['scoring', key], points);
  }
  return text;
}

/** Without what the pack has too, unless a comment would go with it. */
function withoutShared(whole: string, pack: Json): string {
  const json = jsonOf(whole);
  let text = whole;
  function drop(holder: Path, keys: readonly (string | number)[], count: number): void {
    const isAll = keys.length > 0 && keys.length === count && !hasComments(text, holder);
    for (const path of isAll ? [holder] : keys.toReversed().map((key) => [...holder, key])) {
      if (!hasComments(text, path)) text = without(text, path);
    }
  }
  for (const key of LISTS) {
    const isShared = (item: Json): boolean => listIn(pack, key).some((each) => isDeepStrictEqual(each, item));
    drop(
      [key],
      listIn(json, key).flatMap((item, i) => (isShared(item) ? i : [])),
      listIn(json, key).length,
    );
  }
  const scoring = Object.entries(scoringIn(json));
  drop(
    ['scoring'],
    scoring.flatMap(([key, points]) => (scoringIn(pack)[key] === points ? key : [])),
    scoring.length,
  );
  if ('specials' in pack && isDeepStrictEqual(pack.specials, json.specials)) drop([], ['specials'], 0);
  return text;
}

/** An entry with its level in it. That plays exactly as it did alone: if what the pack shares would change it, it is `standalone`. */
export function withLevel(entry: string, whole: string, level: Level, pack: Json): string {
  function isSame(text: string): boolean {
    try {
      return isDeepStrictEqual(
        parsePack({ ...pack, levels: [{ file: 'a.json', level: jsonOf(text) }] }).levels[0]!.level,
        level,
      );
    } catch (error) {
      if (error instanceof Match3Error) return false;
      throw error;
    }
  }
  const sharing = jsonOf(entry).standalone ? undefined : [withoutShared(whole, pack), whole].find(isSame);
  const marked = sharing === undefined ? withValue(entry, ['standalone'], true) : entry;
  return withItems(marked, [], [keyWithFile('level', sharing ?? whole)]);
}
