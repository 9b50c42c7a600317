<script lang="ts">
  import { capitalized } from '../../levels/words';
  import Icon from '../../ui/Icon.svelte';
  import type { Draft } from '../draft/draft';
  import type { Editor } from './editor.svelte';
  import { mechanicsOf } from './mechanics';

  const { editor }: { editor: Editor } = $props();
  const mechanics = $derived(mechanicsOf(editor.draft));
  let legend: HTMLElement;

  /** Its button goes, so the focus must not stay there. */
  function apply(changes: Partial<Draft>) {
    legend.focus();
    editor.set(changes);
  }
</script>

<fieldset>
  <legend bind:this={legend} tabindex="-1">Mechanics</legend>
  <!-- New buttons when the rows move up, so that the second half of a double press counts as stray. -->
  {#key mechanics.length}
    {#each mechanics as { name, text, removal, widening } (name)}
      <div>
        <p><b>{capitalized(name)}:</b> {text}</p>
        {#if widening}
          <button aria-label="Every head for {name}" title="Let it in at every head" onclick={() => apply(widening)}>
            Every head
          </button>
        {/if}
        <button aria-label="Remove {name}" onclick={() => apply(removal)}><Icon name="close" /></button>
      </div>
    {:else}
      <p>Walls, belts, curtains, drops, starters and a finale come from an imported file.</p>
    {/each}
  {/key}
</fieldset>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  p {
    flex: 1;
    color: var(--muted);
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
    padding: 0 0.5em;
  }
</style>
