import { parseLevel, type BotName } from '@campus/match3-engine';
import {
  budgetOf,
  DEFAULT_ATTEMPTS,
  fitOf,
  longerBudget,
  MAX_BUDGET,
  playtestCsv,
  playtestPage,
  ranksOf,
  unitOf,
  type LevelResult,
} from '@campus/reports';
import { WorkerPool } from '../batch/worker-pool';
import { check } from '../failure';
import { allCores, pickSeed, type CommandValues } from '../input/common-settings';
import { nameOfFile } from '../input/read-file';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { titled, writeBeside } from '../output/write-beside';
import { paceFor, withChanges } from './changes';
import { filesOf, readLevel, type LevelFile } from './level-files';
import { playtestAll } from './playtests';
import type { SIM_SETTINGS } from './settings';
import { summaryText } from './summary-text';

const FORMAT = { name: 'campus-level-summary', version: 1 };

export interface LevelSummary {
  readonly format: typeof FORMAT;
  readonly seed: string;
  readonly bot: BotName;
  /** Those of `--starters`. Each level has them after its own. */
  readonly starters?: readonly string[];
  readonly levels: readonly LevelResult[];
}

function checkHasEnd(each: LevelFile): LevelFile {
  if (!each.level.endless) return each;
  const advice = each.level.goals.length > 0 ? 'Give it a budget, such as --moves 20' : 'Give it moves and goals';
  return check.fail(`${nameOfFile(each.file)} is an endless level, which cannot be playtested. ${advice}.`);
}

export async function sim(values: CommandValues<typeof SIM_SETTINGS>, operands: readonly string[]): Promise<void> {
  const { attempts = DEFAULT_ATTEMPTS, bot = 'greedy', threads = allCores(), winRate, starters, csv, report } = values;
  const paths = (await Promise.all(operands.map(filesOf))).flat();
  const read: LevelFile[] = [];
  for (const path of paths) read.push(await readLevel(path, values));
  const files = withChanges(read, values).map(checkHasEnd);
  const pace = paceFor(files, values);
  const seed = values.seed ?? pickSeed();

  const progress = new Progress('attempt', attempts * files.length);
  const options = { attempts, seed, bot, pace, progress };
  const { playtests, missing, longer } = await WorkerPool.during(threads, async (pool) => {
    const levels = files.map(({ level }) => level);
    const playtests = await playtestAll(pool, levels, options);
    const missing = progress.shortfall
      ? []
      : playtests.filter((each) => each.winRate.value < (winRate ?? 0) && budgetOf(each.level) < MAX_BUDGET);
    progress.extend(attempts * missing.length);
    const longerLevels = missing.map(({ level }) =>
      parseLevel({ ...level, [unitOf(level)]: longerBudget(budgetOf(level)) }),
    );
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
  const bought = starters && { starters: files[0]!.level.starters!.slice(-starters.length) };
  const summary = { format: FORMAT, seed, bot, ...bought, levels };
  await printResult(progress, levels[0] && summary, values.json, summaryText);
}
