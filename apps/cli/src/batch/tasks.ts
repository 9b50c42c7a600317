import { enumerate, simulate } from '@campus/war-engine';
import { tallyBattleRows, tallyExpeditionRows } from '../battle/csv-rows';
import { checkOne, generateOne, playtestChunk, tuneOne } from '../level/tasks';
import { kernelNote, playPairings, simulateRows } from '../war/tasks';

const KERNEL_TASKS = { simulate: simulate<number>, simulateRows, enumerate: enumerate<number>, playPairings };
/** The work that any thread can be given. Each task takes its options, with a chunk of games. */
const TASKS = { ...KERNEL_TASKS, tallyBattleRows, tallyExpeditionRows, playtestChunk, tuneOne, generateOne, checkOne };

export type TaskName = keyof typeof TASKS;
export type Chunk = { readonly firstIndex: number; readonly games: number };
export type TaskResult<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface Work<Name extends TaskName> {
  readonly task: Name;
  readonly options: Omit<Parameters<(typeof TASKS)[Name]>[0], keyof Chunk>;
  /** If no game can take long, the main thread plays too; otherwise it must stay free for Ctrl-C. */
  readonly areGamesBrief: boolean;
  /** The most games in a chunk. */
  readonly maxChunk?: number;
}

export interface ChunkResult<Name extends TaskName> {
  readonly chunk: Chunk;
  readonly result: TaskResult<Name>;
  /** What the user should know of the thread that played it. */
  readonly note: string | null;
}

export function runTask<Name extends TaskName>({ task, options }: Work<Name>, chunk: Chunk): ChunkResult<Name> {
  const run = TASKS[task] as unknown as (given: typeof options & Chunk) => TaskResult<Name>;
  return { chunk, result: run({ ...options, ...chunk }), note: task in KERNEL_TASKS ? kernelNote() : null };
}
