// For the unit tests of packs.
import { parseLevel } from '@campus/match3-engine';
import { draftOf } from '../src/workshop/draft/file';
import { openTab } from './tabs';

export const SMALL = {
  format: { name: 'campus-level', version: 2 },
  colors: 'RGBY',
  moves: 3,
  specials: true,
  tiles: Array(5).fill('?????'),
  goals: [{ collect: 'R', count: 24 }],
};

export const small = (name, changes = {}) => draftOf(parseLevel({ ...SMALL, name, ...changes }));

/** A tab on the pack `p`. If there are `names`, it makes the pack, with a level of each name, which is also its id. */
export async function openPack(names = '') {
  const tab = await openTab(
    () => import('../src/workshop/library/drafts.svelte'),
    () => import('../src/workshop/pack/pack'),
    () => import('../src/workshop/pack/pack-editor.svelte'),
    () => import('../src/workshop/pack/measures'),
    () => import('../src/workshop/pack/operation.svelte'),
  );
  const levels = [...names].map((name) => tab.newEntry(small(name), { id: name }));
  if (names) tab.drafts.change(() => [tab.newPack('Game', { id: 'p', levels })]);
  const editor = tab.packEditorOf('p');
  return {
    ...tab,
    editor,
    order: () => editor.pack.levels.map(({ draft }) => draft.name).join(''),
    draw: (id, changes) => tab.drafts.put(id, { ...tab.drafts.get(id), ...changes }),
    move: (id, index) => editor.edit('moving', (pack) => tab.withEntryAt(pack, tab.drafts.placeOf(id).entry, index)),
  };
}
