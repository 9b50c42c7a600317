<script lang="ts">
  import { startLevel, type Board, type Piece } from '@campus/match3-engine';
  import Outline from '../../levels/Outline.svelte';
  import { CATALOG } from '../../levels/catalog';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { router } from '../../ui/router.svelte';
  import { BLANK, titleOf } from '../draft/draft';
  import { drafts, hashOfDraft } from '../draft/drafts.svelte';
  import { copyOf } from '../draft/file';
  import { positionOf } from '../draft/signs';
  import type { Editor } from './editor.svelte';

  const { editor, onclose }: { editor: Editor; onclose: () => void } = $props();
  const current = $derived(editor.id);
  let doomed = $state<string | null>(null);

  function open(id: string) {
    router.go(hashOfDraft(id));
    onclose();
  }

  function remove(id: string) {
    drafts.put(id, null);
    if (id === current) router.replace('#/workshop');
  }
</script>

{#snippet choice(name: string, board: Board<Piece>, onclick: () => void, isCurrent = false)}
  <button class="choice" aria-current={isCurrent} {onclick}><i><Outline {board} /></i><span>{name}</span></button>
{/snippet}

<Dialog title="Open" isWide {onclose}>
  <h3>Your drafts</h3>
  <ul>
    {#each drafts.saved as { id, draft } (id)}
      <li>
        {#if doomed === id}
          <button class="choice doomed" onclick={() => remove(id)}>Delete it for good</button>
        {:else}
          {@render choice(titleOf(draft), positionOf(draft).board, () => open(id), id === current)}
        {/if}
        <button
          class="delete"
          aria-label="{doomed === id ? 'Keep' : 'Delete'} {titleOf(draft)}"
          onclick={() => (doomed = doomed === id ? null : id)}
        >
          <Icon name={doomed === id ? 'undo' : 'close'} />
        </button>
      </li>
    {/each}
  </ul>
  <h3>Start from a level</h3>
  <ul>
    {#each CATALOG as { id, number, name, level } (id)}
      <li>
        {@render choice(`${number}. ${name}`, startLevel(level, { seed: 0 }).board, () =>
          open(drafts.addOnce(copyOf(level))),
        )}
      </li>
    {/each}
  </ul>
  {#snippet actions()}
    <button onclick={onclose}>Close</button>
    <button onclick={() => open(drafts.add({ ...editor.draft, name: `Copy of ${titleOf(editor.draft)}` }))}>
      Make a copy
    </button>
    <button class="primary" onclick={() => open(drafts.addOnce(BLANK))}>New level</button>
  {/snippet}
</Dialog>

<style>
  ul {
    --rim: var(--gold);
    --floor: var(--gold);
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 13em), 1fr));
    gap: 6px;
    margin-bottom: 10px;
    padding: 4px;
    list-style: none;
  }
  li {
    display: flex;
    gap: 2px;
  }
  .choice {
    flex: 1;
    justify-content: start;
    min-width: 0;
    padding: 4px 6px;
    line-height: 1.1;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  [aria-current='true'] {
    border-color: var(--gold);
  }
  .doomed {
    justify-content: center;
    color: var(--danger);
  }
  .delete {
    padding: 0 0.4em;
  }
  i {
    position: relative;
    flex: none;
    width: 34px;
    height: 34px;
  }
</style>
