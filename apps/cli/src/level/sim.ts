import { parseLevel, type BotName } from '@campus/match3-engine';
import {
  DEFAULT_ATTEMPTS,
  fitOf,
  longerBudget,
  MAX_BUDGET,
  playtestCsv,
  playtestPage,
  ranksOf,
  type LevelResult,
} from '@campus/reports';
import { WorkerPool } from '../batch/worker-pool';
import { check } from '../failure';
import { allCores, pickSeed, type CommandValues } from '../input/common-settings';
import { nameOfFile } from '../input/read-file';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { titled, writeBeside } from '../output/write-beside';
import { filesOf, readLevel, type LevelFile } from './level-files';
import { playtestAll } from './playtests';
import type { SIM_SETTINGS } from './settings';
import { summaryText } from './summary-text';

const FORMAT = { name: 'campus-level-summary', version: 1 };

export interface LevelSummary {
  readonly format: typeof FORMAT;
  readonly seed: string;
  readonly bot: BotName;
  readonly levels: readonly LevelResult[];
}

function checkHasEnd(each: LevelFile): LevelFile {
  if (!each.level.endless) return each;
  const advice = each.level.goals.length > 0 ? 'Give it a budget, such as --moves 20' : 'Give it moves and goals';
  return check.fail(`${nameOfFile(each.file)} is an endless level, which cannot be playtested. ${advice}.`);
}

export async function sim(values: CommandValues<typeof SIM_SETTINGS>, operands: readonly string[]): Promise<void> {
  const { attempts = DEFAULT_ATTEMPTS, bot = 'greedy', threads = allCores(), winRate, csv, report } = values;
  const paths = (await Promise.all(operands.map(filesOf))).flat();
  const files: LevelFile[] = [];
  for (const path of paths) files.push(checkHasEnd(await readLevel(path, values)));
  const seed = values.seed ?? pickSeed();

  const progress = new Progress('attempt', attempts * files.length);
  const options = { attempts, seed, bot, progress };
  const { playtests, missing, longer } = await WorkerPool.during(threads, async (pool) => {
    const levels = files.map(({ level }) => level);
    const playtests = await playtestAll(pool, levels, options);
    const missing = progress.shortfall
      ? []
      : playtests.filter((each) => each.winRate.value < (winRate ?? 0) && each.level.moves < MAX_BUDGET);
    progress.extend(attempts * missing.length);
    const longerLevels = missing.map(({ level }) => parseLevel({ ...level, moves: longerBudget(level.moves) }));
    return { playtests, missing, longer: await playtestAll(pool, longerLevels, options) };
  });

  const ranks = ranksOf(playtests);
  const levels = playtests.map((playtest, i): LevelResult => {
    const { file, name } = files[i]!;
    const fit = winRate === undefined ? null : fitOf(longer[missing.indexOf(playtest)] ?? playtest, winRate);
    return { file, name, rank: ranks[i]!, fit, ...playtest };
  });
  const isPartial = progress.shortfall !== null;
  if (levels.length > 0) {
    await writeBeside(csv, () => playtestCsv(levels), isPartial);
    await writeBeside(report, () => playtestPage(levels, titled('Playtest', isPartial)), isPartial);
  }
  await printResult(progress, levels[0] && { format: FORMAT, seed, bot, levels }, values.json, summaryText);
}
