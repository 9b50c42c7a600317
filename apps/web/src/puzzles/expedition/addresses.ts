import { EDITIONS, HIGHEST_RANK, UNSTATED_EDITION, type Expedition } from '@campus/battle';
import { shown } from '@campus/input';
import { check } from '../../storage/store.svelte';
import { hashOf, type Query } from '../../ui/links';

export const LOBBY = '#/expedition';
export const RUN = '#/expedition/run';
export const CHRONICLE = '#/expedition/chronicle';

const LONGEST_SEED = 100;

/** What makes two runs the same. The team is each player's own choice. */
export type Trail = Pick<Expedition, 'seed' | 'rank' | 'edition'>;

export const isSameTrail = (a: Trail, b: Trail): boolean =>
  a.seed === b.seed && a.rank === b.rank && a.edition === b.edition;

/** Where a team is picked for it. */
export const trailHash = ({ seed, rank, edition }: Trail): string =>
  hashOf('/expedition', { seed, rank: String(rank), edition: String(edition) });

const numberOf = (text: string): number => (/^[1-9]\d*$/.test(text) ? Number(text) : NaN);

function readRank(text = '1'): number {
  const rank = numberOf(text);
  return rank <= HIGHEST_RANK
    ? rank
    : check.fail(`Its rank is ${shown(text)}, and ranks go from 1 to ${HIGHEST_RANK}.`);
}

function readEdition(text = String(UNSTATED_EDITION.edition)): number {
  const edition = numberOf(text);
  if (edition > EDITIONS.length) {
    check.fail(`It is of edition ${shown(text)}, from a newer release. Update the game to open it.`);
  }
  return edition || check.fail(`Its edition is ${shown(text)}, and editions go from 1 to ${EDITIONS.length}.`);
}

/** The run that an address asks for, or why it cannot be played. */
export function readTrail({ seed, rank, edition }: Query): { trail?: Trail; problem?: string } {
  if (seed === undefined && rank === undefined && edition === undefined) return {};
  try {
    if (!seed) check.fail('It has no seed. Ask for it again, and copy all of it.');
    if (seed.length > LONGEST_SEED) check.fail(`Its seed has more than ${LONGEST_SEED} characters.`);
    return { trail: { seed, edition: readEdition(edition), rank: readRank(rank) } };
  } catch (error) {
    return { problem: `This link leads to no expedition. ${(error as Error).message}` };
  }
}
