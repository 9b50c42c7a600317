<script lang="ts">
  import { GEM_COLORS } from '../../board/look';
  import Piece from '../../board/Piece.svelte';
  import { capitalized, colorName, lookOf } from '../../levels/words';
  import Field from '../../ui/Field.svelte';
  import type { Editor } from './editor.svelte';

  const { editor }: { editor: Editor } = $props();
  const { colors, weights } = $derived(editor.draft);
  const letters = $derived([...new Set(`${Object.keys(GEM_COLORS).join('')}${colors}`.match(/[A-Z]/g))]);

  const toggle = (letter: string) =>
    editor.set({ colors: colors.includes(letter) ? colors.replaceAll(letter, '') : colors + letter });
</script>

<fieldset>
  <legend>Colours and weights</legend>
  <div>
    {#each letters as letter (letter)}
      {const isUsed = $derived(colors.includes(letter))}
      <p>
        <button aria-label={capitalized(colorName(letter))} aria-pressed={isUsed} onclick={() => toggle(letter)}>
          <Piece look={lookOf('plain', letter)} />
        </button>
        {#if isUsed}
          <input
            aria-label="Weight of {colorName(letter)}"
            placeholder="1"
            inputmode="decimal"
            autocomplete="off"
            bind:value={
              () => weights[letter] ?? '', (text) => editor.set({ weights: { ...weights, [letter]: text } }, letter)
            }
          />
        {/if}
      </p>
    {/each}
  </div>
  <Field
    label="As letters, up to all 26"
    bind:value={() => colors, (text) => editor.set({ colors: text.toUpperCase() }, 'colors')}
  />
</fieldset>

<style>
  div {
    --cell: 26px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(34px, 1fr));
    align-items: start;
    gap: 4px;
  }
  p {
    display: grid;
    gap: 3px;
  }
  button {
    padding: 0;

    &[aria-pressed='true'] {
      background: #4a3f1c;
    }
    &[aria-pressed='false'] > :global(*) {
      opacity: 0.4;
    }
  }
  input {
    min-height: 28px;
    padding: 0;
    text-align: center;
  }
</style>
