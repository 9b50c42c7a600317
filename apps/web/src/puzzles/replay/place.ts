import { check, Store } from '../../storage/store.svelte';

/** The replay last watched, by its link's checksum. It is kept in its own tab, and never among the viewer's saves. */
export const watchedTo = new Store<{ sum: string; position: number }>({
  format: { name: 'campus-replay-place', version: 1 },
  title: 'place in a replay',
  area: 'sessionStorage',
  read: (stored) => ({ sum: check.text('sum', stored.sum), position: check.integer('position', stored.position, 0) }),
});
