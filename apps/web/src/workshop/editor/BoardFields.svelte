<!-- What changes the board as a whole. -->
<script lang="ts">
  import { MAX_SIDE, sizeOf } from '../draft/draft';
  import { resized } from '../draft/drawing';
  import type { Editor } from './editor.svelte';

  let { editor, showsPaths = $bindable() }: { editor: Editor; showsPaths: boolean } = $props();
  const { rows, cols } = $derived(sizeOf(editor.draft));
  const SIDES = [
    ['Bottom', 'a row at the bottom'],
    ['Right', 'a column on the right'],
  ] as const;
</script>

<section class="panel" aria-label="Size of the board">
  {#each SIDES as [name, line] (name)}
    {const isRow = $derived(name === 'Bottom')}
    {const length = $derived(isRow ? rows : cols)}
    {#each [-1, 1] as step (step)}
      {const isPossible = $derived(length + step >= 1 && length + step <= MAX_SIDE)}
      <button
        aria-label="{step > 0 ? 'Add' : 'Remove'} {line}"
        aria-disabled={!isPossible}
        onclick={() =>
          isPossible && editor.edit((draft) => resized(draft, rows + (isRow ? step : 0), cols + (isRow ? 0 : step)))}
      >
        {name}
        {step > 0 ? '+' : '−'}
      </button>
    {/each}
  {/each}
  <button aria-pressed={showsPaths} onclick={() => (showsPaths = !showsPaths)}>Paths</button>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    padding: 6px;
  }
</style>
