// The history of runs, and of the charms found in them.
import {
  CHARACTERS,
  editionOf,
  EDITIONS,
  HIGHEST_RANK,
  LANES,
  resultText,
  siteName,
  UNSTATED_EDITION,
  type Charm,
} from '@campus/battle';
import { ProgressStore } from '../../../storage/progress-store';
import { SAVE_NAMES } from '../../../storage/save-names';
import { check } from '../../../storage/store.svelte';
import { linkTo } from '../../../ui/links';
import type { TeamNames } from '../../team/team-picker.svelte';
import { endingOf, ENDINGS, LAST_TIME, type Ending, type Run } from '../run';
import { runHash, type RunOptions } from '../run-options';

/** What is remembered of a run that is over. It holds words rather than ids of sites, so that it outlives their tables. */
export interface ChronicleEntry extends RunOptions {
  readonly startedAt: number;
  readonly ending: Ending;
  /** As it was at the end. */
  readonly team: TeamNames;
  readonly charms: readonly string[];
  /** How many sites were entered, of how many. */
  readonly stop: number;
  readonly stops: number;
  /** The name of the last; empty if there was none. */
  readonly site: string;
  /** To paste to a friend; empty if the run was given up. */
  readonly result: string;
}

/** Null while the run is under way. */
export function entryOf(run: Run): ChronicleEntry | null {
  const { startedAt, expedition } = run;
  const { edition, seed, rank, map, path, party, charms } = expedition;
  const ending = endingOf(run);
  if (!ending) return null;
  const last = map[path.length - 1]?.[path.at(-1)!];
  return {
    startedAt,
    edition,
    seed,
    rank,
    ending,
    team: party.map(({ name }) => name),
    charms,
    stop: path.length,
    stops: map.length,
    site: last ? siteName(editionOf(expedition), last) : '',
    result: ending === 'given-up' ? '' : resultText(expedition),
  };
}

const readIds = (value: unknown): string[] => check.list('charms', value).map((id) => check.text('A charm', id));

function readEntry(value: unknown): ChronicleEntry {
  const stored: Record<string, unknown> = { ...UNSTATED_EDITION, ...check.record('A run', value) };
  const names = CHARACTERS.map(({ name }) => name);
  return {
    startedAt: check.integer("A run's start", stored.startedAt, 0, LAST_TIME),
    edition: check.integer("A run's edition", stored.edition, 1, EDITIONS.length),
    seed: check.seed(stored.seed),
    rank: check.integer("A run's rank", stored.rank, 1, HIGHEST_RANK),
    ending: check.choice("A run's ending", stored.ending, ENDINGS),
    team: check.list("A run's team", stored.team, LANES).map((name) => check.choice('A character', name, names)),
    charms: readIds(stored.charms),
    stop: check.integer("A run's last stop", stored.stop, 0),
    stops: check.integer("A run's length", stored.stops, 1),
    site: check.text("A run's last site", stored.site),
    result: check.text("A run's result", stored.result),
  };
}

/** Those of them that the edition has, with its rules. */
export const charmsOf = (holder: Pick<ChronicleEntry, 'edition' | 'charms'>): Charm[] =>
  holder.charms.flatMap((id) => editionOf(holder).charms.find((charm) => charm.id === id) ?? []);

export function endingText({ ending, site, stop, stops }: ChronicleEntry): string {
  if (ending === 'won') return `Won, with all ${stops} stops crossed`;
  if (stop === 0) return 'Given up before the first stop';
  return `${ending === 'lost' ? 'Fell' : 'Given up'} at ${site}, stop ${stop} of ${stops}`;
}

export const sharedText = (entry: ChronicleEntry): string => `${entry.result}\n${linkTo(runHash(entry))}`.trimStart();

interface Chronicle {
  /** The latest first. */
  readonly runs: readonly ChronicleEntry[];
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
export const keyOf = ({ startedAt, edition, seed, ending, stop, team, charms }: ChronicleEntry): string =>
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
