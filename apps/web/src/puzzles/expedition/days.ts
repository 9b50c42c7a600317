import { dailySeed, dayOf, NEWEST_EDITION } from '@campus/battle';
import type { Trail } from './addresses';

/** Dates end here. */
export const LAST_TIME = 8.64e15;

export const dailyTrail = (day: string): Trail => ({ seed: dailySeed(day), rank: 1, edition: NEWEST_EDITION.number });

/** Such as `Daily run of 2027-01-31, rank 1`. */
export const trailText = ({ seed, rank }: Trail): string =>
  dayOf(seed) ? `Daily run of ${dayOf(seed)}, rank ${rank}` : `Rank ${rank}`;
