import { mergePlaytests, USUAL_PACE, type Playtest, type PlaytestOptions } from '@campus/match3-engine';
import { runSeries } from '../batch/run-series';
import type { WorkerPool } from '../batch/worker-pool';
import type { Progress } from '../output/progress';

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
