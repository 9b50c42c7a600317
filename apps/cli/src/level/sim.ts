import {
  mergePlaytests,
  parseLevel,
  playerOf,
  USUAL_PACE,
  type Level,
  type Playtest,
  type PlaytestOptions,
} from '@campus/match3-engine';
import {
  findSpikes,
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
import { runSeries, WorkerPool } from '../batch/worker-pool';
import { allCores, pickSeed, type CommandValues } from '../input/settings';
import { markPartial, writeIfWanted } from '../output/output-file';
import { printResult, Progress } from '../output/progress';
import { applyFlags, checkHasEnd, paceFor, playerFor } from './apply-flags';
import { readLevels, usable, type LevelFile } from './files/level-files';
import { withCurve } from './files/level-tables';
import type { SIM_SETTINGS } from './settings';
import { SUMMARY_FORMAT, summaryText } from './summary';

/** Cells times moves. An attempt at such a level takes under a tenth of a second, even if every move cascades long. */
const BRIEF_SIZE = 12 * 12 * 100;

type Options = Omit<PlaytestOptions, 'attempts' | 'firstIndex'>;

/** An attempt of a thinking bot can take seconds. */
function areAttemptsBrief({ level: { tiles, moves, seconds }, bot, skill = 0, boosters, pace }: Options): boolean {
  const { move = USUAL_PACE.move, step = USUAL_PACE.step } = pace ?? {};
  const mostMoves = seconds === undefined ? moves : seconds / (move + step);
  const thinks = bot === 'lookahead' || skill > 0.5 || boosters;
  return !thinks && tiles.length * tiles[0]!.length * mostMoves <= BRIEF_SIZE;
}

/** Runs some playtests of so many attempts, all at once. After Ctrl-C, the last ones may be missing. */
export function playtestAll(
  pool: WorkerPool,
  playtests: readonly Options[],
  attempts: number,
  progress: Progress,
): Promise<Playtest[]> {
  return runSeries(pool, {
    works: playtests.map((options) => ({
      task: 'playtestChunk' as const,
      options,
      areGamesBrief: areAttemptsBrief(options),
    })),
    games: attempts,
    progress,
    // A merge would parse a worker's copy of the level again.
    receive: (part, { options }): Playtest => ({ ...part, level: options.level }),
    merge: mergePlaytests,
  });
}

const withEnd = (each: LevelFile): LevelFile =>
  checkHasEnd(each, 'playtested', each.level.goals.length > 0 ? 'Give it a budget, such as --moves 20' : undefined);

export async function sim(values: CommandValues<typeof SIM_SETTINGS>, operands: readonly string[]): Promise<void> {
  const { attempts = DEFAULT_ATTEMPTS, threads = allCores(), winRate, starters, csv, report } = values;
  const files = usable(applyFlags(await withCurve(await readLevels(operands, values), values), values), withEnd);
  const [player, pace] = [playerFor(files, values), paceFor(files, values)];
  const seed = values.seed ?? pickSeed();

  const progress = new Progress('attempt', 0);
  const { playtests, missing, longer, unboosted } = await WorkerPool.during(threads, async (pool) => {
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
    const unboosted = await play(player.boosters ? playtests.map(({ level }) => level) : [], false);
    return { playtests, missing, longer, unboosted };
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
      ...(unboosted[i] && { withoutBoosters: unboosted[i].winRate }),
      ...playtest,
    };
  });
  const [first] = levels;
  const isPartial = progress.shortfall !== null;
  if (first) {
    const packName = files[0]!.listed?.pack.pack.name;
    const title = markPartial(packName ? `Playtest of ${packName}` : 'Playtest', isPartial);
    await writeIfWanted(csv, () => playtestCsv(levels), isPartial);
    await writeIfWanted(report, () => playtestPage(levels, title), isPartial);
  }
  const bought = starters && { starters: files[0]!.level.starters!.slice(-starters.length) };
  const summary = first && { format: SUMMARY_FORMAT, seed, ...playerOf(player), ...bought, levels };
  await printResult(progress, summary, values.json, summaryText);
}
