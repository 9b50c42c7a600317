import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

// Days by the player's own calendar, written as `2027-01-31`.

export const dayAt = (time: Date): string =>
  [time.getFullYear(), time.getMonth() + 1, time.getDate()].map((part) => String(part).padStart(2, '0')).join('-');

export const dateText = (time: number | Date): string =>
  new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' }).format(time);

/** Such as `31 Jan 2027`. */
export const dayText = (day: string): string => dateText(new Date(`${day}T12:00`));

/** When something was changed, with no more than is needed. A time of 0 is not known. */
export function changedText(time: number, now = new Date()): string {
  if (time === 0) return 'no date';
  const date = new Date(time);
  if (dayAt(date) === dayAt(now)) return `today, ${date.toLocaleTimeString('en-GB', { timeStyle: 'short' })}`;
  if (date.getFullYear() !== now.getFullYear()) return dateText(date);
  return date.toLocaleDateString('en-GB', { day: 'numeric', month: 'short' });
}

let tick: (() => void) | undefined;

// A timer set for midnight would be late after sleep, or after a change of time zone.
const followClock = createSubscriber((update) => {
  tick = update;
  const timer = setInterval(update, 1000);
  const stop = on(document, 'visibilitychange', update);
  return () => (clearInterval(timer), stop());
});

/** What shows it follows the clock. */
export function today(): string {
  followClock();
  return dayAt(new Date(Date.now()));
}

/** Looks at the clock now, for a press that must not act on yesterday. */
export const readClock = (): void => tick?.();
