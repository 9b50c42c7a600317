<!-- What is being done to a pack or was last done, and Undo. It stays in view however far the list is scrolled. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import { drafts, hashOfDraft } from '../../library/drafts.svelte';
  import StorageWarning from '../../library/StorageWarning.svelte';
  import { undoKeys } from '../../shortcuts';
  import type { PackEditor } from '../pack-editor.svelte';

  const { editor }: { editor: PackEditor } = $props();
  const { operation, toUndo, toRedo } = $derived(editor);

  function undo() {
    if (!toUndo) return;
    operation?.cancel();
    editor.undo();
    editor.operation = null;
  }

  const pressKey = undoKeys(undo, () => editor.redo());
</script>

<svelte:window onkeydown={pressKey} />

<section class="panel" aria-label="Status">
  <StorageWarning />
  {#if operation && operation.remarks.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <ul aria-label="Remarks" tabindex="0">
      {#each operation.remarks as { id, name, text }, i (i)}
        <li>
          {#if id}<a href={hashOfDraft(id)}>{name}</a>{:else}{name}{/if}: {text}
        </li>
      {/each}
    </ul>
  {/if}
  <div>
    <p role="status" aria-busy={operation?.isRunning}>
      {#if operation?.isRunning}
        {operation.text}<progress aria-label="Progress" max={operation.total} value={operation.tried}></progress>
      {:else}
        {editor.message || operation?.text || (drafts.areStored ? 'Every change is saved in this browser.' : '')}
      {/if}
    </p>
    {#if operation?.isRunning}
      <button onclick={() => operation.cancel()}>Cancel</button>
    {:else if operation && operation.remarks.length > 0}
      <button onclick={() => (editor.operation = null)}>Dismiss</button>
    {/if}
    <button aria-disabled={!toUndo} title={toUndo && `Undo ${toUndo} (Ctrl+Z)`} onclick={undo}>
      <Icon name="undo" />Undo
    </button>
    <button
      aria-label="Redo"
      aria-disabled={!toRedo}
      title={toRedo && `Redo ${toRedo} (Ctrl+Y)`}
      onclick={() => editor.redo()}
    >
      <Icon name="redo" />
    </button>
  </div>
</section>

<style>
  section {
    --control: 34px;
    /* The keyboard meets it before the levels. */
    order: 1;
    position: sticky;
    bottom: 0;
    z-index: 2;
    display: grid;
    gap: 4px;
    padding: 5px 6px 5px 12px;
    background: var(--panel);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
  /* What takes the focus is scrolled clear of it. */
  :global(html):has(section) {
    scroll-padding-bottom: 60px;
  }
  div {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  p {
    flex: 1;
    line-height: 1.15;
  }
  progress {
    display: block;
    width: 100%;
    height: 10px;
    accent-color: var(--gold);
  }
  button {
    padding: 0 0.6em;
  }
  ul {
    max-height: 20dvh;
    padding: 0;
    overflow: auto;
    list-style: none;
  }
  a {
    display: inline-block;
    min-width: 24px;
    padding-block: 3px;
  }
</style>
