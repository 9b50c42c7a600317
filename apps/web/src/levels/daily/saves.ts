import { isUnderWay, startLevel, type Attempt, type Level } from '@campus/match3-engine';
import type { AttemptStore } from '@campus/match3-view';
import { SAVE_NAMES } from '../../storage/save-names';
import { runInWorker } from '../../workers/pool';
import { Attempts } from '../play/attempts';
import { optionsOf, seedOf } from './days';
import { readDay, results } from './results';

const MOST_DAYS = 14;

/** By day. An attempt holds its level, which so need not be generated again. */
export const attempts = new Attempts(
  { format: { name: SAVE_NAMES.dailyAttempts, version: 1 }, title: 'attempts at the levels of the day' },
  MOST_DAYS,
  readDay,
);

export const storeOf = (day: string): AttemptStore => attempts.storeOf(day, (attempt) => results.record(day, attempt));

/** The days that have been begun, the latest played first. */
export const underWay = (): { day: string; attempt: Attempt }[] =>
  attempts.saved.flatMap(({ key, attempt }) => (isUnderWay(attempt) ? { day: key, attempt } : []));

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
