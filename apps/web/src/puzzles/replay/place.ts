import { check, Store } from '../../storage/store.svelte';

export interface Place {
  /** The checksum of the link. */
  readonly sum: string;
  readonly position: number;
}

/** A place in a replay is kept in its own tab, and never among the viewer's saves. */
export const placeStore = (name: string): Store<Place> =>
  new Store({
    format: { name, version: 1 },
    title: 'place in a replay',
    area: 'sessionStorage',
    read: (stored) => ({ sum: check.text('sum', stored.sum), position: check.integer('position', stored.position, 0) }),
  });
