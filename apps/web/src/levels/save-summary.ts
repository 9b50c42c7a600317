import { plural } from '@campus/input';
import { dayText } from '../ui/calendar';
import type { SaveSummary } from '../ui/feature';
import { hashOfDay } from './daily/days';
import { underWay as daysUnderWay } from './daily/saves';
import { budgetLeft, hashOfLevel, progress, underWay } from './game/saves';

/** A level of the game comes first, since the level of the day has a link of its own. */
function resume(): SaveSummary['resume'] {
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

export const saveSummary = (): SaveSummary => ({
  resume: resume(),
  record: progress.total > 0 ? plural(progress.total, 'star') : undefined,
});
