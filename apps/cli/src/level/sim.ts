import { playerOf, findSpikes, parseLevel, type Level, type Player, type Playtest } from '@campus/match3-engine';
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
import { allCores, pickSeed, type CommandValues } from '../input/common-settings';
import { Progress } from '../output/progress';
import { printResult } from '../output/result';
import { titled, writeBeside } from '../output/write-beside';
import { checkHasEnd, paceFor, playerFor, withChanges } from './changes';
import { readLevels, usable, type LevelFile } from './files/level-files';
import { withCurve } from './files/level-tables';
import { playtestAll } from './playtests';
import type { SIM_SETTINGS } from './settings';
import { summaryText } from './summary-text';

export const SUMMARY_FORMAT = { name: 'campus-level-summary', version: 1 };

export interface LevelSummary extends Player {
  readonly format: typeof SUMMARY_FORMAT;
  readonly seed: string;
  /** Those of `--starters`. Each level has them after its own. */
  readonly starters?: readonly string[];
  readonly levels: readonly LevelResult[];
}

const withEnd = (each: LevelFile): LevelFile =>
  checkHasEnd(each, 'playtested', each.level.goals.length > 0 ? 'Give it a budget, such as --moves 20' : undefined);

export async function sim(values: CommandValues<typeof SIM_SETTINGS>, operands: readonly string[]): Promise<void> {
  const { attempts = DEFAULT_ATTEMPTS, threads = allCores(), winRate, starters, csv, report } = values;
  const files = usable(withChanges(await withCurve(await readLevels(operands, values), values), values), withEnd);
  const [player, pace] = [playerFor(files, values), paceFor(files, values)];
  const seed = values.seed ?? pickSeed();

  const progress = new Progress('attempt', 0);
  const { playtests, missing, longer, bare } = await WorkerPool.during(threads, async (pool) => {
    /** After Ctrl-C it plays no more. */
    function play(levels: readonly Level[], boosters = player.boosters): Promise<Playtest[]> {
      const due = progress.shortfall ? [] : levels.map((level) => ({ level, seed, ...player, boosters, pace }));
      progress.extend(attempts * due.length);
      return playtestAll(pool, due, attempts, progress);
    }
    const playtests = await play(files.map(({ level }) => level));
    const missing = playtests.filter(
      (each) => each.winRate.value < (winRate ?? 0) && budgetOf(each.level) < MAX_BUDGET,
    );
    const longer = await play(
      missing.map(({ level }) => parseLevel({ ...level, [unitOf(level)]: longerBudget(budgetOf(level)) })),
    );
    return {
      playtests,
      missing,
      longer,
      bare: await play(player.boosters ? playtests.map(({ level }) => level) : [], false),
    };
  });

  const ranks = ranksOf(playtests);
  const isOrdered = files.some(({ listed, wantedWinRate }) => listed || wantedWinRate);
  const spikes = findSpikes(
    playtests.map((each, i) => ({ winRate: each.winRate, wantedWinRate: files[i]!.wantedWinRate })),
  );
  const levels = playtests.map((playtest, i): LevelResult => {
    const { file, name, wantedWinRate } = files[i]!;
    return {
      file,
      name,
      rank: ranks[i]!,
      fit: winRate === undefined ? null : fitOf(longer[missing.indexOf(playtest)] ?? playtest, winRate),
      ...(wantedWinRate !== undefined && { wantedWinRate }),
      ...(isOrdered && { spike: spikes[i]! }),
      ...(bare[i] && { withoutBoosters: bare[i].winRate }),
      ...playtest,
    };
  });
  const [first] = levels;
  const isPartial = progress.shortfall !== null;
  if (first) {
    const packName = files[0]!.listed?.pack.pack.name;
    await writeBeside(csv, () => playtestCsv(levels), isPartial);
    await writeBeside(
      report,
      () => playtestPage(levels, titled(packName ? `Playtest of ${packName}` : 'Playtest', isPartial)),
      isPartial,
    );
  }
  const bought = starters && { starters: files[0]!.level.starters!.slice(-starters.length) };
  const summary = first && { format: SUMMARY_FORMAT, seed, ...playerOf(player), ...bought, levels };
  await printResult(progress, summary, values.json, summaryText);
}
