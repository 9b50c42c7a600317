<!-- The tool in hand with how to use it or what it has done, and Undo. Its height is fixed, so that nothing moves from under a finger. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import type { Editor } from '../editor.svelte';
  import type { Brush } from './brush.svelte';
  import ToolPicture from './ToolPicture.svelte';

  const { editor, brush }: { editor: Editor; brush: Brush } = $props();
  const { setting } = $derived(brush.tool);
</script>

<div role="group" aria-label="In hand">
  <span><ToolPicture picture={brush.tool.picture} level={brush.definitions} /></span>
  <p role="status">
    {#if brush.message}
      <strong>{brush.message}</strong>
    {:else}
      <b>{brush.tool.name}.</b>
      {brush.advice}
    {/if}
  </p>
  {#if setting}
    <label>
      {setting.label}
      <input
        placeholder={setting.placeholder}
        aria-invalid={Boolean(brush.settingError)}
        autocomplete="off"
        autocapitalize="off"
        bind:value={brush.setting}
      />
    </label>
  {/if}
  <button aria-label="Undo" title="Undo (Ctrl+Z)" aria-disabled={!editor.canUndo} onclick={() => editor.undo()}>
    <Icon name="undo" />
  </button>
  <button aria-label="Redo" title="Redo (Ctrl+Y)" aria-disabled={!editor.canRedo} onclick={() => editor.redo()}>
    <Icon name="redo" />
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 42px;
  }
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 34px;
    height: 34px;
    margin-right: 2px;
    border: 2px solid var(--gold);
    border-radius: 8px;
    background: #4a3f1c;
  }
  p {
    flex: 1;
    color: var(--muted);
    font-size: clamp(11px, 3vw, 13px);
    line-height: 1.2;
  }
  b {
    color: var(--gold);
  }
  strong {
    color: var(--text);
  }
  label {
    flex: none;
    width: 60px;
    color: var(--muted);
    font-size: 11px;
    line-height: 1.2;
  }
  input {
    min-height: 26px;
    padding: 0 4px;
    color: var(--text);
    font-size: 13px;
  }
  button {
    flex: none;
    width: 38px;
    padding: 0;
  }
</style>
