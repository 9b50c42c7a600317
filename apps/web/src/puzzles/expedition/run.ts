import { readExpedition, realmAt, type Expedition, type Message } from '@campus/battle';
import { check, type StoreOptions } from '../../storage/store.svelte';
import { readLog, type Game } from '../game/game';
import { isSameRunOptions } from './run-options';

/** An expedition as it is saved. */
export interface Run {
  /** In milliseconds since 1970. With the seed, it tells one run from another. */
  readonly startedAt: number;
  readonly expedition: Expedition;
  /** Of its battle. */
  readonly log: readonly Message[];
  readonly isGivenUp: boolean;
}

/** Dates end here. */
export const LAST_TIME = 8.64e15;

export const ENDINGS = ['won', 'lost', 'given-up'] as const;

export type Ending = (typeof ENDINGS)[number];

export const readRun: StoreOptions<Run>['read'] = (stored) => ({
  startedAt: check.integer('startedAt', stored.startedAt, 0, LAST_TIME),
  expedition: readExpedition(stored.expedition),
  log: readLog(stored.log),
  isGivenUp: check.boolean('isGivenUp', stored.isGivenUp),
});

/** Null while it is under way. */
export const endingOf = ({ expedition, isGivenUp }: Run): Ending | null => (isGivenUp ? 'given-up' : expedition.result);

export const isRunning = (run: Run | null): run is Run => run !== null && endingOf(run) === null;

/** Whether `later` is the same run, as it stands or played on. */
export const goesOn = (run: Run, later: Run): boolean =>
  run.startedAt === later.startedAt &&
  isSameRunOptions(run.expedition, later.expedition) &&
  run.expedition.path.every((site, row) => later.expedition.path[row] === site);

/** Its battle, until that is left. */
export function gameOf({ expedition: { bout: recipe, battle }, log, isGivenUp }: Run): Game | null {
  return recipe && battle && !isGivenUp ? { stage: null, bout: recipe, battle, log } : null;
}

/** The row that the party is in, or that it is about to enter. */
export const rowOf = ({ path, battle, offer, result }: Expedition): number =>
  battle || offer || result ? path.length - 1 : path.length;

export function locationText(expedition: Expedition): string {
  const row = rowOf(expedition);
  return `${realmAt(row).name}, stop ${row + 1} of ${expedition.map.length}`;
}
