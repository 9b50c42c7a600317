import { join } from 'node:path';
import { grouped, plural } from '@campus/input';
import {
  MECHANICS,
  playerOf,
  type GeneratedLevel,
  type GenerateOptions,
  type Level,
  type Player,
  type Rate,
} from '@campus/match3-engine';
import { percent, playerText, shareText } from '@campus/reports';
import { runEach } from '../../batch/worker-pool';
import { check, reportFailure } from '../../failure';
import { nameOfFile } from '../../input/read-file';
import { allCores, pickSeed, squash, type CommandValues } from '../../input/settings';
import { jsonText } from '../../output/json-text';
import { writeWhole } from '../../output/output-file';
import { printResult, Progress } from '../../output/progress';
import { table } from '../../output/table';
import { style } from '../../output/terminal';
import { findLevels, inputsOf, requireLevelsOrPack } from '../files/level-files';
import { readCurve } from '../files/level-tables';
import { isJsonName, outputsAt, refuseSameNames } from '../files/output-folder';
import type { GENERATE_SETTINGS } from '../settings';

const FORMAT = { name: 'campus-level-generation', version: 1 };
/** How often a level is made anew that has the board of an earlier one. */
const MOST_TRIES = 8;
/** If the first so many cannot be had, the rest cannot either. */
const MOST_EARLY_FAILURES = 3;

type Values = CommandValues<typeof GENERATE_SETTINGS>;
type Like = NonNullable<GenerateOptions['like']>;

interface NewLevel {
  readonly file: string;
  readonly name: string;
  readonly mechanics: readonly string[];
  readonly moves: number;
  readonly wantedWinRate: number;
  readonly winRate: Rate;
}

interface Generation extends Player {
  readonly format: typeof FORMAT;
  readonly seed: string;
  readonly levels: readonly NewLevel[];
}

/** The wanted win rate of each, by the name of its file. */
async function wantedLevelsOf(values: Values): Promise<[string, number][]> {
  if (values.curve !== undefined) return [...(await readCurve(values.curve, values))];
  const { count = 10, first = 1 } = values;
  const winRate = values.winRate ?? check.fail('How hard should the levels be? Give --win-rate 40%, or --curve FILE.');
  return Array.from({ length: count }, (_, i) => [`${String(first + i).padStart(3, '0')}.json`, winRate]);
}

/** What a pack shares. For what it does not, its levels speak: the first for scoring, the last that has any for specials, and all for the rest. */
async function likeOf(path: string, values: Values): Promise<{ like: Like; inputs: string[] }> {
  const { levels, packs } = requireLevelsOrPack(await findLevels([path], values));
  const [shared, all] = [packs[0]?.pack, levels.map(({ level }) => level)];
  const distinct = <Item extends { name: string; mark?: string }>(items: readonly Item[]): Item[] =>
    items.reduce<Item[]>(
      (kept, item) =>
        kept.some(({ name, mark }) => name === item.name || (mark && mark === item.mark)) ? kept : [...kept, item],
      [],
    );
  const scoring = shared?.scoring ?? (levels[0]?.document?.json.scoring as Like['scoring']) ?? {};
  const like = {
    pieces: shared?.pieces ?? distinct(all.flatMap(({ pieces }) => pieces)),
    layers: shared?.layers ?? distinct(all.flatMap(({ layers }) => layers)),
    specials: shared?.specials ?? all.findLast(({ specials }) => specials)?.specials ?? all.length === 0,
    ...(Object.keys(scoring).length > 0 && { scoring }),
    ...(all.length > 0 && { colors: [...new Set(all.flatMap(({ colors }) => [...colors]))].join('') }),
  };
  return { like, inputs: inputsOf({ levels, packs }) };
}

function mechanicsOf(given: readonly string[], { pieces = [], layers = [] }: Like): string[] {
  const names = [...[...pieces, ...layers].map(({ name }) => name), ...MECHANICS];
  const find = (word: string): string | undefined => names.find((name) => squash(name) === squash(word));
  return given.map((word) => find(word) ?? find(`${word}s`) ?? check.choice('A name of --mechanics', word, names));
}

const boardOf = ({ tiles, jelly, locks, layerMaps, buried, walls, belts, curtains }: Level): string =>
  JSON.stringify([tiles, jelly, locks, layerMaps, buried, walls, belts, curtains]);

export async function generate(values: Values): Promise<void> {
  const { threads = allCores(), first = 1, rows, cols, bot, skill } = values;
  const out = values.out ?? check.fail('--out is needed: the folder for the levels.');
  if (isJsonName(out)) {
    check.fail('--out must be a folder, since each level is a file. "level pack" makes a pack of them.');
  }
  const wanted = await wantedLevelsOf(values);
  const { like, inputs } = values.like === undefined ? { like: {}, inputs: [] } : await likeOf(values.like, values);
  const mechanics = values.mechanics && mechanicsOf(values.mechanics, like);
  refuseSameNames(wanted.map(([name]) => name));
  const outputs = await outputsAt(
    wanted.map(([name]) => join(out, name)),
    { inputs, replace: values.replace },
  );
  const seed = values.seed ?? pickSeed();

  const progress = new Progress('level', 0);
  const [boards, made] = [new Set<string>(), new Array<NewLevel | undefined>(wanted.length)];
  let failures = 0;
  /** Returns whether it must be made anew. */
  async function save(generated: GeneratedLevel | string, i: number): Promise<boolean> {
    const output = outputs[i]!;
    if (typeof generated === 'string') {
      if (boards.size === 0 && ++failures >= Math.min(MOST_EARLY_FAILURES, wanted.length)) check.fail(generated);
      reportFailure(new Error(`${nameOfFile(output.path)} is not made. ${generated}`));
      return false;
    }
    const { level, file, mechanics, winRate } = generated;
    if (boards.has(boardOf(level))) return true;
    boards.add(boardOf(level));
    await writeWhole(output, `${jsonText(file)}\n`);
    made[i] = {
      file: output.path,
      name: level.name!,
      mechanics,
      moves: level.moves,
      wantedWinRate: wanted[i]![1],
      winRate,
    };
    return false;
  }

  const common = { seed, rows, cols, mechanics, like, bot, skill };
  let due = [...wanted.keys()];
  for (let tries = 0; tries < MOST_TRIES && due.length > 0 && !progress.shortfall; tries++) {
    // Far from the indexes of any later run's levels.
    const offset = first - 1 + tries * 1_000_003;
    const jobs = due.map((i) => ({ options: { winRate: wanted[i]![1], index: offset + i, ...common } }));
    progress.extend(due.length);
    const isDuplicate = await runEach(threads, 'generateOne', jobs, progress, (generated, i) =>
      save(generated, due[i]!),
    );
    due = due.filter((_, i) => isDuplicate[i]);
  }
  if (due.length > 0 && !progress.shortfall) {
    reportFailure(
      new Error(
        `${plural(due.length, 'level')} could not be made to differ from the others. Allow more sizes or mechanics.`,
      ),
    );
  }
  const levels = made.filter((each) => each !== undefined);
  const result = levels[0] && { format: FORMAT, seed, ...playerOf({ bot, skill }), levels };
  await printResult(progress, result, values.json, generationText);
}

function generationText({ seed, levels, ...player }: Generation): string {
  const rows = levels.map(({ file, name, moves, wantedWinRate, winRate, mechanics }) => [
    nameOfFile(file),
    name,
    grouped(moves),
    shareText(wantedWinRate),
    percent(winRate.value),
    mechanics.join(', '),
  ]);
  const title = `${style.bold(`${plural(levels.length, 'level')} for ${playerText(player)}`)}, seed ${JSON.stringify(seed)}`;
  return `${title}\n\n${table('llrrrl', ['File', 'name', 'moves', 'wanted', 'won', 'made of'], rows)}\n`;
}
