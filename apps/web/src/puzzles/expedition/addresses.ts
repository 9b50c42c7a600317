import { RANKS, type Expedition } from '@campus/battle';
import { parseCount } from '@campus/input';
import { check } from '../../storage/store.svelte';
import { hashOf, type Query } from '../../ui/links';

export const LOBBY = '#/expedition';
export const RUN = '#/expedition/run';
export const CHRONICLE = '#/expedition/chronicle';

const LONGEST_SEED = 100;

/** What makes two runs the same. The team is each player's own choice. */
export type Trail = Pick<Expedition, 'seed' | 'rank'>;

export const isSameTrail = (a: Trail, b: Trail): boolean => a.seed === b.seed && a.rank === b.rank;

/** Where a team is picked for it. */
export const trailHash = ({ seed, rank }: Trail): string => hashOf('/expedition', { seed, rank: String(rank) });

/** The run that an address asks for, or why it cannot be played. */
export function readTrail({ seed, rank }: Query): { trail?: Trail; problem?: string } {
  if (seed === undefined && rank === undefined) return {};
  try {
    if (!seed) check.fail('It has no seed. Ask for it again, and copy all of it.');
    if (seed.length > LONGEST_SEED) check.fail(`Its seed has more than ${LONGEST_SEED} characters.`);
    return { trail: { seed, rank: parseCount(check, 'Its rank', rank ?? '1', 1, RANKS.length) } };
  } catch (error) {
    return { problem: `This link leads to no expedition. ${(error as Error).message}` };
  }
}
