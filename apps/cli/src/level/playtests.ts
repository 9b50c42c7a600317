import { mergePlaytests, type BotName, type Level, type Playtest } from '@campus/match3-engine';
import { runSeries } from '../batch/run-series';
import type { WorkerPool } from '../batch/worker-pool';
import type { Progress } from '../output/progress';

/** Cells times moves. An attempt at such a level takes under a tenth of a second, even if every move cascades long. */
const BRIEF_SIZE = 12 * 12 * 100;

interface Options {
  readonly attempts: number;
  readonly seed: string;
  readonly bot: BotName;
  readonly progress: Progress;
}

/** An attempt of a thinking bot can take seconds. */
const areAttemptsBrief = ({ tiles, moves }: Level, bot: BotName): boolean =>
  bot !== 'lookahead' && tiles.length * tiles[0]!.length * moves <= BRIEF_SIZE;

/** Playtests some levels, all at once. After Ctrl-C, the last ones may be missing. */
export function playtestAll(
  pool: WorkerPool,
  levels: readonly Level[],
  { attempts, seed, bot, progress }: Options,
): Promise<Playtest[]> {
  return runSeries(pool, {
    works: levels.map((level) => ({
      task: 'playtestChunk' as const,
      options: { level, seed, bot },
      areGamesBrief: areAttemptsBrief(level, bot),
    })),
    games: attempts,
    progress,
    // A merge would parse a worker's copy of the level again.
    receive: (part, { options }): Playtest => ({ ...part, level: options.level }),
    merge: mergePlaytests,
  });
}
