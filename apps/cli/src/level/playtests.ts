import { mergePlaytests, type BotName, type Level, type Pace, type Playtest } from '@campus/match3-engine';
import { runSeries } from '../batch/run-series';
import type { WorkerPool } from '../batch/worker-pool';
import type { Progress } from '../output/progress';

/** Cells times moves. An attempt at such a level takes under a tenth of a second, even if every move cascades long. */
const BRIEF_SIZE = 12 * 12 * 100;

interface Options {
  readonly attempts: number;
  readonly seed: string;
  readonly bot: BotName;
  readonly pace: Pace;
  readonly progress: Progress;
}

/** An attempt of a thinking bot can take seconds. */
function areAttemptsBrief({ tiles, moves, seconds }: Level, bot: BotName, pace: Pace): boolean {
  const mostMoves = seconds === undefined ? moves : seconds / (pace.move + pace.step);
  return bot !== 'lookahead' && tiles.length * tiles[0]!.length * mostMoves <= BRIEF_SIZE;
}

/** Playtests some levels, all at once. After Ctrl-C, the last ones may be missing. */
export function playtestAll(
  pool: WorkerPool,
  levels: readonly Level[],
  { attempts, seed, bot, pace, progress }: Options,
): Promise<Playtest[]> {
  return runSeries(pool, {
    works: levels.map((level) => ({
      task: 'playtestChunk' as const,
      options: { level, seed, bot, pace },
      areGamesBrief: areAttemptsBrief(level, bot, pace),
    })),
    games: attempts,
    progress,
    // A merge would parse a worker's copy of the level again.
    receive: (part, { options }): Playtest => ({ ...part, level: options.level }),
    merge: mergePlaytests,
  });
}
