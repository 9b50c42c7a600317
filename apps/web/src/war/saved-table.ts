import { grouped } from '@campus/input';
import { check, Store } from '../storage/store.svelte';
import type { SaveSummary } from '../ui/feature';
import { isSameQuery } from '../ui/links';
import { WAR_SAVE } from './feature';

/** Milliseconds for a round without a war. */
export const SPEEDS = { Slow: 1800, Normal: 900, Fast: 250, Fastest: 30 };
export type Speed = keyof typeof SPEEDS;

/** A game follows from its address, so its round is all that there is to keep. */
export interface Place {
  readonly hash: string;
  readonly round: number;
  readonly isOver: boolean;
}

interface SavedTable {
  /** The latest first. */
  readonly places: readonly Place[];
  readonly speed: Speed;
}

export const isPlaceOf = (place: Place, hash: string): boolean => isSameQuery(place.hash, hash);

export const isUnderWay = ({ round, isOver }: Place): boolean => round > 0 && !isOver;

export const NEW_TABLE: SavedTable = { places: [], speed: 'Normal' };

export const savedTable = new Store<SavedTable>({
  format: { name: WAR_SAVE, version: 1 },
  title: 'War table',
  read: (stored) => ({
    places: check.list('places', stored.places).map((value) => {
      const place = check.record('A place', value);
      const hash = check.text('hash', place.hash);
      if (!hash.startsWith('#/war?seed=')) check.fail('An address is not one of a game of War.');
      return { hash, round: check.integer('round', place.round, 0), isOver: check.boolean('isOver', place.isOver) };
    }),
    speed: check.choice('The speed', stored.speed, Object.keys(SPEEDS) as Speed[]),
  }),
});

/** Of a game that both have, the later round counts. */
export function mergeTables(here: SavedTable, other: SavedTable): SavedTable {
  const further = (place: Place): Place =>
    other.places.find(({ hash, round }) => round > place.round && isPlaceOf(place, hash)) ?? place;
  const added = other.places.filter(({ hash }) => !here.places.some((place) => isPlaceOf(place, hash)));
  return {
    places: [...here.places.map(further), ...added],
    speed: here.speed === NEW_TABLE.speed ? other.speed : here.speed,
  };
}

export function saveSummary(): SaveSummary {
  const place = savedTable.current?.places.find(isUnderWay);
  return { resume: place && { hash: place.hash, text: `At round ${grouped(place.round)}.` } };
}
