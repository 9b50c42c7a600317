// What is done to a draft as a whole. All but a replacing are steps of its pack's, and are undone on that page.
import { router } from '../../../ui/router.svelte';
import { titleOf } from '../../draft/draft';
import { hashOfDraft, hashOfPack } from '../../library/drafts.svelte';
import { readFiles } from '../../pack/import';
import { copyOfEntry, withEntryAt, type Entry } from '../../pack/pack';
import { packEditorOf } from '../../pack/pack-editor.svelte';
import type { Editor } from '../editor.svelte';

/** Adds it after the editor's level, and opens it. */
export function addAfter(editor: Editor, entry: Entry): void {
  if (editor.isDeleted) editor.restore();
  const { pack, index } = editor.place;
  packEditorOf(pack.id).edit(`adding ${titleOf(entry.draft)}`, (now) => withEntryAt(now, entry, index + 1));
  router.go(hashOfDraft(entry.id));
}

export const duplicate = (editor: Editor): void => addAfter(editor, copyOfEntry(editor.place.entry));

export function remove({ id, draft, place: { pack } }: Editor): void {
  packEditorOf(pack.id).remove(id, titleOf(draft));
  router.go(hashOfPack(pack.id));
}

async function levelIn(file: File): Promise<Entry> {
  const contents = (await readFiles([file]))[0]!;
  if (contents.pack) {
    throw new Error(`${file.name} is a pack. Import it on the page of your packs. Nothing has changed.`);
  }
  return contents.levels[0];
}

export async function importLevel(editor: Editor, file: File): Promise<void> {
  addAfter(editor, await levelIn(file));
}

export async function replaceLevel(editor: Editor, file: File): Promise<void> {
  const { draft } = await levelIn(file);
  editor.edit(() => draft);
}
