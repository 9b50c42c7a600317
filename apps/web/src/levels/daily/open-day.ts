import { startLevel, type Level } from '@campus/match3-engine';
import { runInWorker } from '../../workers/pool';
import { optionsOf, seedOf } from './days';
import { results } from './results';
import { storeOf } from './saves';

/** Gives a day's level, and leaves an attempt at it in the day's store. `isNew` is true for the first look at it. */
export async function openDay(day: string, signal: AbortSignal): Promise<{ level: Level; isNew: boolean }> {
  const store = storeOf(day);
  const level = store.load()?.level ?? (await runInWorker('generateLevel', optionsOf(day), signal)).level;
  // Another tab may have begun meanwhile.
  const saved = store.load();
  const { tries } = results.of(day);
  if (!saved) store.save(startLevel(level, { seed: seedOf(day), index: tries }));
  return { level, isNew: !saved && tries === 0 };
}
