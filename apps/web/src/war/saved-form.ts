import { check, Store } from '../storage/store.svelte';
import { hashOf, isSameQuery, type Query } from '../ui/links';
import { gameTexts, queryOf, type GameTexts } from './game-form';

/** The address at which this tab last had the table, and what its form showed, whether dealt or not. */
const savedForm = new Store<{ hash: string; fields: Query }>({
  format: { name: 'campus-war-form', version: 1 },
  title: "War table's form",
  area: 'sessionStorage',
  read: (stored) => {
    const hash = check.text('hash', stored.hash);
    if (!hash.startsWith('#/war?')) check.fail('Its address is not one of a game of War.');
    const fields = Object.entries(check.record('fields', stored.fields));
    return { hash, fields: Object.fromEntries(fields.map(([key, text]) => [key, check.text(key, text)])) };
  },
});

export const lastHashInTab = (): string | undefined => savedForm.current?.hash;

export function formAt(query: Query): GameTexts {
  const saved = savedForm.current;
  return gameTexts(saved && isSameQuery(saved.hash, hashOf('/war', query)) ? saved.fields : query);
}

/** An address with no seed is about to be completed, so its form is not kept. */
export function keepForm(query: Query, texts: GameTexts): void {
  if (query.seed) savedForm.update(() => ({ hash: hashOf('/war', query), fields: queryOf(texts) }));
}
