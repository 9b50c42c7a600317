import { plural } from '@campus/input';
import { dayText } from '../ui/calendar';
import type { Bookmark } from '../ui/feature';
import { hashOfDay } from './daily/days';
import { underWay as daysUnderWay } from './daily/saves';
import { progress } from './game/progress';
import { budgetLeft, hashOfLevel, underWay } from './game/saves';

/** A level of the game comes first, since the level of the day has a link of its own. */
function resume(): Bookmark['resume'] {
  const [level] = underWay();
  if (level) {
    return { hash: hashOfLevel(level.entry), text: `${level.entry.name}, with ${budgetLeft(level.attempt)} left.` };
  }
  const [daily] = daysUnderWay();
  return (
    daily && {
      hash: hashOfDay(daily.day),
      text: `The level of ${dayText(daily.day)}, with ${plural(daily.attempt.movesLeft, 'move')} left.`,
    }
  );
}

export const bookmark = (): Bookmark => ({
  resume: resume(),
  record: progress.total > 0 ? plural(progress.total, 'star') : undefined,
});
