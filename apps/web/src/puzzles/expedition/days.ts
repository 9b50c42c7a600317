import { dailySeed, dayOf } from '@campus/battle';
import type { Trail } from './addresses';

/** Dates end here. */
export const LAST_TIME = 8.64e15;

/** By the player's own calendar. */
export function dailyTrail(now: Date): Trail {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return { seed: dailySeed(parts.map((part) => String(part).padStart(2, '0')).join('-')), rank: 1 };
}

export const dateText = (time: number | Date): string =>
  new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' }).format(time);

/** Such as `Daily run of 2027-01-31, rank 1`. */
export const trailText = ({ seed, rank }: Trail): string =>
  dayOf(seed) ? `Daily run of ${dayOf(seed)}, rank ${rank}` : `Rank ${rank}`;
