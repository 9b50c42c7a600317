const inThisYear = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });
const inAnotherYear = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const today = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

/** Drafts of the first versions have no date. */
export function dateText(time: number, now = new Date()): string {
  if (time === 0) return 'no date';
  const date = new Date(time);
  if (date.toDateString() === now.toDateString()) return `today, ${today.format(date)}`;
  return (date.getFullYear() === now.getFullYear() ? inThisYear : inAnotherYear).format(date);
}
