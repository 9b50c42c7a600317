// The options of a run, and the Expedition's addresses, which carry them.
import {
  dailySeed,
  dayOf,
  EDITIONS,
  HIGHEST_RANK,
  NEWEST_EDITION,
  UNSTATED_EDITION,
  type Expedition,
} from '@campus/battle';
import { shown } from '@campus/input';
import { check } from '../../storage/store.svelte';
import { hashOf, type Query } from '../../ui/links';

export const LOBBY = '#/expedition';
export const RUN = '#/expedition/run';
export const CHRONICLE = '#/expedition/chronicle';

const LONGEST_SEED = 100;

/** What makes two runs the same. The team is each player's own choice. */
export type RunOptions = Pick<Expedition, 'seed' | 'rank' | 'edition'>;

export const isSameRunOptions = (a: RunOptions, b: RunOptions): boolean =>
  a.seed === b.seed && a.rank === b.rank && a.edition === b.edition;

/** Where a team is picked for it. */
export const runHash = ({ seed, rank, edition }: RunOptions): string =>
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
export function readRunLink({ seed, rank, edition }: Query): { options?: RunOptions; problem?: string } {
  if (seed === undefined && rank === undefined && edition === undefined) return {};
  try {
    if (!seed) check.fail('It has no seed. Ask for it again, and copy all of it.');
    if (seed.length > LONGEST_SEED) check.fail(`Its seed has more than ${LONGEST_SEED} characters.`);
    return { options: { seed, edition: readEdition(edition), rank: readRank(rank) } };
  } catch (error) {
    return { problem: `This link leads to no expedition. ${(error as Error).message}` };
  }
}

export const dailyOptions = (day: string): RunOptions => ({
  seed: dailySeed(day),
  rank: 1,
  edition: NEWEST_EDITION.number,
});

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

export const editionName = (edition: number): string => `${ORDINALS[edition - 1]} edition`;

/** Such as `Daily run of 2027-01-31, rank 1`. The newest edition goes without saying. */
export function runOptionsText({ seed, rank, edition }: RunOptions): string {
  const text = dayOf(seed) ? `Daily run of ${dayOf(seed)}, rank ${rank}` : `Rank ${rank}`;
  return edition === NEWEST_EDITION.number ? text : `${text}, ${editionName(edition)}`;
}
