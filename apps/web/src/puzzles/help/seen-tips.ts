// It has a file to itself, so that a backup loads none of the help.
import { check, Store } from '../../storage/store.svelte';

export const seenTips = new Store<{ seen: readonly string[] }>({
  format: { name: 'campus-tips', version: 1 },
  title: 'list of tips seen',
  read: (stored) => ({ seen: check.list('seen', stored.seen).map((id) => check.text('A tip', id)) }),
});
