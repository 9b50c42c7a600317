import { HIGHEST_RANK } from '@campus/battle';
import { ProgressStore } from '../../../storage/progress-store';
import { SAVE_NAMES } from '../../../storage/save-names';
import { check } from '../../../storage/store.svelte';
import type { Run } from '../run';
import { entryOf, readEntry, readIds, type Entry } from './entry';

interface Chronicle {
  /** The latest first. */
  readonly runs: readonly Entry[];
  /** The ids of all that have been held. */
  readonly charms: readonly string[];
  /** The highest that has been won; 0 if none has. */
  readonly bestRank: number;
}

/** All that one run has to tell, so far. */
export function chronicleOf(run: Run): Chronicle {
  const entry = entryOf(run);
  return {
    runs: entry ? [entry] : [],
    charms: run.expedition.charms,
    bestRank: entry?.ending === 'won' ? entry.rank : 0,
  };
}

/** A run that was carried to another browser may have ended differently in each. */
export const keyOf = ({ startedAt, edition, seed, ending, stop, team, charms }: Entry): string =>
  JSON.stringify([startedAt, edition, seed, ending, stop, team, charms]);

function merge(a: Chronicle, b: Chronicle): Chronicle {
  const runs = new Map([...b.runs, ...a.runs].map((entry) => [keyOf(entry), entry]));
  return {
    runs: [...runs.values()].sort((x, y) => y.startedAt - x.startedAt),
    charms: [...new Set([...a.charms, ...b.charms])],
    bestRank: Math.max(a.bestRank, b.bestRank),
  };
}

const NONE: Chronicle = { runs: [], charms: [], bestRank: 0 };

export const chronicle = new ProgressStore<Chronicle>({
  format: { name: SAVE_NAMES.chronicle, version: 2 },
  title: 'chronicle of expeditions',
  read: (stored) =>
    merge(NONE, {
      runs: check.list('runs', stored.runs).map(readEntry),
      charms: readIds(stored.charms),
      bestRank: check.integer('bestRank', stored.bestRank, 0, HIGHEST_RANK),
    }),
  merge,
  none: NONE,
});

/** A win opens the next rank and all below it, also if a link led to a rank that was not open. */
export const highestOpenRank = (): number => Math.min(HIGHEST_RANK, chronicle.current.bestRank + 1);
