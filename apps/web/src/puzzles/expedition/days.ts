import { dailySeed, dayOf, NEWEST_EDITION } from '@campus/battle';
import type { Trail } from './addresses';

/** Dates end here. */
export const LAST_TIME = 8.64e15;

export const dailyTrail = (day: string): Trail => ({ seed: dailySeed(day), rank: 1, edition: NEWEST_EDITION.number });

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

export const editionName = (edition: number): string => `${ORDINALS[edition - 1]} edition`;

/** Such as `Daily run of 2027-01-31, rank 1`. The newest edition goes without saying. */
export function trailText({ seed, rank, edition }: Trail): string {
  const text = dayOf(seed) ? `Daily run of ${dayOf(seed)}, rank ${rank}` : `Rank ${rank}`;
  return edition === NEWEST_EDITION.number ? text : `${text}, ${editionName(edition)}`;
}
