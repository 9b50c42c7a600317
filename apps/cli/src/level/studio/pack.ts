// Turns levels into a pack, and a pack into a folder.
import { basename, join } from 'node:path';
import { plural } from '@campus/input';
import { parsePack } from '@campus/match3-engine';
import { check, from } from '../../failure';
import { nameOfFile } from '../../input/read-file';
import type { CommandValues } from '../../input/settings';
import { withItems, withValue } from '../../output/json-text';
import { writeWhole } from '../../output/output-file';
import { print } from '../../output/print';
import { printStderr } from '../../output/terminal';
import { withLineEndsOf, type PackDocument } from '../files/documents';
import {
  filesOf,
  findLevels,
  FOLDER_PACK,
  inputsOf,
  requireLevelsOrPack,
  usable,
  type LevelFile,
} from '../files/level-files';
import { someOf, withCurve } from '../files/level-tables';
import { isJsonName, outputsAt, refuseSameNames } from '../files/output-folder';
import { unpacked, withEntries, withLevel } from '../files/pack-text';
import type { PACK_SETTINGS, UNPACK_SETTINGS } from '../settings';

const EMPTY_PACK = `{
  "format": { "name": "campus-pack", "version": 1 },
  "levels": [
  ]
}
`;

async function read(operands: readonly string[], encoding: string | undefined) {
  if (operands.includes('-')) check.fail('A file from stdin has no name. Save it first.');
  const found = requireLevelsOrPack(await findLevels(operands, { encoding, isForRewriting: true }));
  return { ...found, inputs: inputsOf(found) };
}

/** The first pack among the inputs is the start, and all other levels follow its own. */
export async function pack(values: CommandValues<typeof PACK_SETTINGS>, operands: readonly string[]): Promise<void> {
  const out = values.out ?? check.fail('--out is needed: the pack to write, such as game.json.');
  if (!isJsonName(out)) check.fail(`--out must name a .json file, such as game.json, not ${nameOfFile(out)}.`);
  const { levels: found, packs, inputs } = await read(operands, values.encoding);
  const levels = await withCurve(found, values);
  const first = packs.at(0);
  const shared = first?.json ?? (JSON.parse(EMPTY_PACK) as PackDocument['json']);
  const added = levels.filter(({ listed }) => !listed || listed.pack !== first);
  refuseSameNames([
    ...(first?.entries ?? []).map(({ file }) => join(first!.path, file)),
    ...added.map(({ file }) => file),
  ]);
  const [output] = await outputsAt([out], { inputs, replace: values.replace });
  for (const other of packs.slice(1)) {
    printStderr(`Note: of ${nameOfFile(other.path)}, only the levels and their win rates are taken.`);
  }

  const others = new Set(added.flatMap(({ listed }) => listed?.pack ?? []));
  const insides = new Map([...others].map((other) => [other, unpacked(other).files]));
  function completed(entry: string, { level, wantedWinRate, document, listed }: LevelFile): string {
    const isStated = listed?.pack === first && wantedWinRate === first?.entries[listed!.index]!.winRate;
    const rated = wantedWinRate === undefined || isStated ? entry : withValue(entry, ['winRate'], wantedWinRate);
    const whole = document?.source.text ?? insides.get(listed!.pack)?.get(listed!.index);
    return whole === undefined ? rated : withLevel(rated, whole, level, shared);
  }
  const own = new Map(
    levels.flatMap((each) => (first && each.listed?.pack === first ? [[each.listed.index, each] as const] : [])),
  );
  const start = withEntries(first?.source.text ?? EMPTY_PACK, (entry, index) =>
    own.has(index) ? completed(entry, own.get(index)!) : entry,
  );
  const entries = usable(added, (each) => {
    const file = basename(each.file);
    from(nameOfFile(each.file), () =>
      parsePack({ ...shared, levels: [{ file, standalone: true, level: each.level }] }),
    );
    return completed(`{\n  "file": ${JSON.stringify(file)}\n}`, each);
  });
  await writeWhole(
    output!,
    withLineEndsOf(first ?? added[0]!.document ?? added[0]!.listed!.pack, withItems(start, ['levels'], entries)),
  );
  const absent = first?.entries.filter(({ level }, index) => level === null && !own.has(index)).length ?? 0;
  const count = (first?.entries.length ?? 0) + entries.length - absent;
  await print(
    `${nameOfFile(out)} has ${plural(count, 'level')}${absent > 0 ? `, and only the names of ${absent} more` : ''}.\n`,
  );
}

export async function unpack(
  values: CommandValues<typeof UNPACK_SETTINGS>,
  operands: readonly string[],
): Promise<void> {
  const out = values.out ?? check.fail('--out is needed: the folder for the levels.');
  if (isJsonName(out)) check.fail(`--out must be a folder, not ${nameOfFile(out)}.`);
  const { levels, packs, inputs } = await read(operands, values.encoding);
  const [document] = packs;
  if (!document || packs.length > 1 || levels.some(({ listed }) => listed?.pack !== document)) {
    check.fail('Name one whole pack to unpack.');
  }
  const { text, files } = unpacked(document);
  for (const each of levels) if (each.document) files.set(each.listed!.index, each.document.source.text);
  const paths = [...[...files.keys()].map((index) => document.entries[index]!.file), FOLDER_PACK].map((name) =>
    join(out, name),
  );
  refuseSameNames(paths);
  const outputs = await outputsAt(paths, { inputs, replace: values.replace });
  for (const [i, each] of [...files.values(), text].entries()) {
    await writeWhole(outputs[i]!, withLineEndsOf(document, each));
  }
  const strays = (await filesOf(out)).filter((path) => !paths.includes(path));
  if (strays.length > 0) printStderr(`Note: the folder also has ${someOf(strays)}, which would join its levels.`);
  await print(`${nameOfFile(out)} has ${plural(files.size, 'level')}, and ${FOLDER_PACK} with all else of the pack.\n`);
}
