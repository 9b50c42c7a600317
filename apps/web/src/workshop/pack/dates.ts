import { dateText, dayAt } from '../../ui/calendar';

const inThisYear = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });
const today = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

/** Drafts of the first versions have no date. */
export function changedText(time: number, now = new Date()): string {
  if (time === 0) return 'no date';
  const date = new Date(time);
  if (dayAt(date) === dayAt(now)) return `today, ${today.format(date)}`;
  return date.getFullYear() === now.getFullYear() ? inThisYear.format(date) : dateText(date);
}
