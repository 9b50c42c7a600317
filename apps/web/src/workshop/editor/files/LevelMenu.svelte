<!-- What can be done with a draft as a whole. -->
<script lang="ts">
  import { CATALOG } from '../../../levels/catalog';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import OpenButton from '../../../ui/OpenButton.svelte';
  import { titleOf, type Draft } from '../../draft/draft';
  import { drafts } from '../../library/drafts.svelte';
  import { copyOf } from '../../draft/file';
  import { nameOf, newEntry } from '../../pack/pack';
  import { blankFor } from '../../pack/shared-definitions';
  import Thumbnail, { whenNearViewport } from '../../pack/Thumbnail.svelte';
  import type { Editor } from '../editor.svelte';
  import { addAfter, duplicate, importLevel, remove, replaceLevel } from './level-actions';

  interface Props {
    editor: Editor;
    onexport: () => void;
    onproblem: (problem: string) => void;
    onclose: () => void;
  }

  const { editor, onexport, onproblem, onclose }: Props = $props();
  const { pack } = $derived(editor.place);
  const seen = $state<Record<string, boolean>>({});

  async function act(action: (editor: Editor) => unknown) {
    try {
      await action(editor);
    } catch (error) {
      onproblem((error as Error).message);
    }
    onclose();
  }

  const addNew = (draft: Draft) => act(() => addAfter(editor, newEntry(draft)));

  const moveTo = (id: string) => drafts.putAt({ pack: drafts.pack(id)!, entry: editor.place.entry, index: Infinity });
</script>

<Dialog title={titleOf(editor.draft)} isWide {onclose}>
  <div class="actions">
    <button onclick={() => addNew(blankFor(pack))}><Icon name="pencil" />New level</button>
    <button onclick={() => act(duplicate)}><Icon name="copy" />Duplicate</button>
    <button onclick={() => act(onexport)}><Icon name="download" />Export</button>
    <button onclick={() => act(remove)}><Icon name="trash" />Delete</button>
    <OpenButton label="Import" onopen={([file]) => act(() => importLevel(editor, file!))} />
    <OpenButton label="Replace from a file" onopen={([file]) => act(() => replaceLevel(editor, file!))} />
    {#if drafts.packs.length > 1 && !editor.isDeleted}
      <label>
        In the pack
        <select bind:value={() => pack.id, moveTo}>
          {#each drafts.packs as each (each.id)}<option value={each.id}>{nameOf(each)}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  <h3>Start a level from one of the game’s</h3>
  <ul>
    {#each CATALOG as entry (entry.id)}
      <li>
        <button
          onclick={() => addNew(copyOf(entry.level))}
          {@attach whenNearViewport((isNear) => (seen[entry.id] ||= isNear))}
        >
          <i>
            {#if seen[entry.id]}<Thumbnail draft={copyOf(entry.level)} />{/if}
          </i>
          {entry.number}. {entry.name}
        </button>
      </li>
    {/each}
  </ul>
  {#snippet actions()}<button class="primary" onclick={onclose}>Close</button>{/snippet}
</Dialog>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-bottom: 12px;
    padding: 4px;

    > :global(*) {
      flex: 1 1 8em;
    }
    label:has(select) {
      display: flex;
      flex: 100%;
      align-items: center;
      gap: 8px;
      white-space: nowrap;
    }
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8em, 1fr));
    gap: 6px;
    padding: 4px;
    list-style: none;

    button {
      flex-direction: column;
      justify-content: start;
      width: 100%;
      height: 100%;
      padding: 6px;
      font-size: 13px;
      line-height: 1.1;
      white-space: normal;
    }
  }
  i {
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    contain: strict;
    font-style: normal;
  }
</style>
