import { plural } from '@campus/input';
import { isUnderWay, type Attempt } from '@campus/match3-engine';
import type { AttemptStore } from '@campus/match3-view';
import { SAVE_NAMES } from '../../storage/save-names';
import { dayText } from '../../ui/calendar';
import type { Bookmark } from '../../ui/feature';
import { Attempts } from '../play/attempts';
import { hashOfDay } from './days';
import { readDay, results } from './results';

const MOST_DAYS = 14;

/** By day. An attempt holds its level, which so need not be generated again. */
export const attempts = new Attempts(
  { format: { name: SAVE_NAMES.dailyAttempts, version: 1 }, title: 'attempts at the levels of the day' },
  MOST_DAYS,
  readDay,
);

export function storeOf(day: string): AttemptStore {
  const store = attempts.storeOf(day);
  return {
    ...store,
    save(attempt) {
      results.record(day, attempt);
      store.save(attempt);
    },
  };
}

/** The days that have been begun, the latest played first. */
export const underWay = (): { day: string; attempt: Attempt }[] =>
  attempts.saved.flatMap(({ key, attempt }) => (isUnderWay(attempt) ? { day: key, attempt } : []));

export function resume(): Bookmark['resume'] {
  const [latest] = underWay();
  return (
    latest && {
      hash: hashOfDay(latest.day),
      text: `The level of ${dayText(latest.day)}, with ${plural(latest.attempt.movesLeft, 'move')} left.`,
    }
  );
}
