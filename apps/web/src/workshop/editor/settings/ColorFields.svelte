<script lang="ts">
  import { labelOf, legend } from '../../../levels/things';
  import Field from '../../../ui/Field.svelte';
  import type { Editor } from '../editor.svelte';

  const { editor }: { editor: Editor } = $props();
  const { colors, weights } = $derived(editor.draft);
  const letters = $derived([
    ...new Set([...Object.keys(legend.words.names), ...colors].filter((name) => /^[A-Z]$/.test(name))),
  ]);

  const toggle = (letter: string) =>
    editor.set({ colors: colors.includes(letter) ? colors.replaceAll(letter, '') : colors + letter });
</script>

<fieldset>
  <legend>Colours and weights</legend>
  <div>
    {#each letters as letter (letter)}
      {const isUsed = $derived(colors.includes(letter))}
      <p>
        <button aria-label={labelOf(letter)} aria-pressed={isUsed} onclick={() => toggle(letter)}>
          <match3-piece name={letter}></match3-piece>
        </button>
        {#if isUsed}
          <input
            aria-label="Weight of {legend.name(letter)}"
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
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(34px, 1fr));
    align-items: start;
    gap: 4px;
  }
  match3-piece {
    width: 26px;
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
    &[aria-pressed='false'] > * {
      opacity: 0.4;
    }
  }
  input {
    min-height: 28px;
    padding: 0;
    text-align: center;
  }
</style>
