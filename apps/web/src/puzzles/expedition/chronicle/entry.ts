// What is remembered of a run that is over. It holds words rather than ids of sites, so that it outlives their tables.
import {
  CHARACTERS,
  editionOf,
  EDITIONS,
  HIGHEST_RANK,
  LANES,
  UNSTATED_EDITION,
  resultText,
  siteName,
  type Charm,
} from '@campus/battle';
import { check } from '../../../storage/store.svelte';
import { linkTo } from '../../../ui/links';
import type { Names } from '../../team/team-picker.svelte';
import { trailHash, type Trail } from '../addresses';
import { LAST_TIME } from '../days';
import { endingOf, ENDINGS, type Ending, type Run } from '../run';

export interface Entry extends Trail {
  readonly startedAt: number;
  readonly ending: Ending;
  /** As it was at the end. */
  readonly team: Names;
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
export function entryOf(run: Run): Entry | null {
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

export const readIds = (value: unknown): string[] => check.list('charms', value).map((id) => check.text('A charm', id));

export function readEntry(value: unknown): Entry {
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
export const charmsOf = (holder: Pick<Entry, 'edition' | 'charms'>): Charm[] =>
  holder.charms.flatMap((id) => editionOf(holder).charms.find((charm) => charm.id === id) ?? []);

export function endingText({ ending, site, stop, stops }: Entry): string {
  if (ending === 'won') return `Won, with all ${stops} stops crossed`;
  if (stop === 0) return 'Given up before the first stop';
  return `${ending === 'lost' ? 'Fell' : 'Given up'} at ${site}, stop ${stop} of ${stops}`;
}

export const sharedText = (entry: Entry): string => `${entry.result}\n${linkTo(trailHash(entry))}`.trimStart();
