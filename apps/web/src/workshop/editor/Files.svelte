<!-- Other drafts, files and links. -->
<script lang="ts">
  import { download, fileNameOf } from '../../ui/download';
  import Icon from '../../ui/Icon.svelte';
  import OpenButton from '../../ui/OpenButton.svelte';
  import { router } from '../../ui/router.svelte';
  import { updates } from '../../update/updates.svelte';
  import { titleOf } from '../draft/draft';
  import { drafts, hashOfDraft } from '../draft/drafts.svelte';
  import { draftOf, fileOf } from '../draft/file';
  import { readLevelFile } from '../draft/read-level-file';
  import type { Editor } from './editor.svelte';
  import OpenDialog from './OpenDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';

  const { editor, ontell }: { editor: Editor; ontell: (problem: string) => void } = $props();
  let dialog = $state<'open' | 'share' | null>(null);

  async function importFrom(file: File) {
    try {
      router.go(hashOfDraft(drafts.add(draftOf(await readLevelFile(file)))));
    } catch (error) {
      ontell(`${file.name} was not imported. ${(error as Error).message} Nothing has changed.`);
      updates.heed((error as Error).message);
    }
  }

  const ifValid = (act: () => void) => () => {
    ontell(editor.review.level ? '' : 'Mend the mistakes first, or nobody could open this level.');
    if (editor.review.level) act();
  };

  function save() {
    const name = fileNameOf(titleOf(editor.draft)) || 'level';
    download(`${name}.json`, `${JSON.stringify(fileOf(editor.draft), null, 2)}\n`, 'application/json');
  }
</script>

<button onclick={() => (dialog = 'open')}><Icon name="history" />Open</button>
<OpenButton label="Import" onopen={([file]) => importFrom(file!)} />
<button onclick={drafts.areStored ? ifValid(save) : save}><Icon name="download" />Export</button>
<button onclick={ifValid(() => (dialog = 'share'))}><Icon name="link" />Share</button>

{#if dialog === 'open'}
  <OpenDialog {editor} onclose={() => (dialog = null)} />
{:else if dialog === 'share' && editor.review.level}
  <ShareDialog draft={editor.draft} onclose={() => (dialog = null)} />
{/if}
