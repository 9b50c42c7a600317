// What decides a day's level. Any change here, or to the generator, gives players of two releases different levels.
import { shown } from '@campus/input';
import type { GenerateOptions } from '@campus/match3-engine';
import { dayText } from '../../ui/calendar';
import { hashOf } from '../../ui/links';

/** A Monday. */
const FIRST_DAY = '2024-01-01';
/** Of the greedy bot, from Monday to Sunday. */
const WIN_RATES = [0.85, 0.8, 0.7, 0.65, 0.55, 0.5, 0.4];
const DAY_MS = 86_400_000;

export const hashOfDay = (day: string): string => hashOf('/levels/daily', { day });

/** `Date` takes 30 February for a day in March. */
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;

/** Why a day has no level, if it has none. */
export function problemWith(day: string, today: string): string | null {
  if (!isDay(day)) return `${shown(day)} is no date. The link may have been mistyped, or cut short.`;
  if (day < FIRST_DAY) return `The first level is that of ${dayText(FIRST_DAY)}.`;
  return day > today ? `The level of ${dayText(day)} opens on that day. On this device it is ${dayText(today)}.` : null;
}

/** The days are the levels of one seed, so they take the outlines and the mechanics in turn. */
export function optionsOf(day: string): GenerateOptions {
  const index = (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS;
  return { seed: 'daily', index, winRate: WIN_RATES[index % WIN_RATES.length]!, bot: 'greedy' };
}

/** Decides the deals. */
export const seedOf = (day: string): string => `daily-${day}`;
