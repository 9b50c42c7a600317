import { checker, WarError } from '../errors';
import type { GameRange } from '../summary/summary';
import { BLOCK_GAMES, type Batch, type Outcomes } from './engine';
import { kernelEngine } from './kernel-engine';
import { readableEngine } from './readable-engine';

/** `auto` is the kernel wherever WebAssembly can start and no pickup is a function, and else the readable engine. */
export type Engine = 'auto' | 'kernel' | 'readable';

/** Plays a range of games, and hands over each block's outcomes in order. */
export function playBlocks(
  batch: Batch,
  { firstIndex, games }: GameRange,
  choice: Engine | undefined,
  take: (outcomes: Outcomes, blockStart: number) => void,
): void {
  const engine = checker('invalid-option').choice('engine', choice ?? 'auto', ['auto', 'kernel', 'readable']);
  const kernel = engine === 'readable' ? null : kernelEngine(batch);
  if (typeof kernel === 'string' && engine === 'kernel') {
    throw new WarError('kernel-unavailable', `The WebAssembly kernel cannot start here (${kernel}).`);
  }
  const playBlock = typeof kernel === 'function' ? kernel : readableEngine(batch);
  for (let done = 0; done < games; done += BLOCK_GAMES) {
    take(playBlock(firstIndex + done, Math.min(BLOCK_GAMES, games - done)), firstIndex + done);
  }
}
