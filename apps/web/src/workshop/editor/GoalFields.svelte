<script lang="ts">
  import { tick } from 'svelte';
  import { colorName } from '../../levels/words';
  import Icon from '../../ui/Icon.svelte';
  import { MAX_GOALS, type DraftGoal } from '../draft/draft';
  import { isCounted } from '../draft/file';
  import type { Editor } from './editor.svelte';
  import { lettersOf } from './tools';

  const { editor }: { editor: Editor } = $props();
  const { goals } = $derived(editor.draft);

  const subjects = $derived.by(() => {
    const letters = [...lettersOf(editor.draft), ...goals.flatMap(({ subject }) => subject.match(/^[A-Z]$/) ?? [])];
    return {
      ...Object.fromEntries(['jelly', 'locks', 'crates', 'stones', 'moss'].map((name) => [name, `Clear the ${name}`])),
      $: 'Collect relics',
      ...Object.fromEntries(letters.map((letter) => [letter, `Collect ${colorName(letter)}`])),
      score: 'Score',
    };
  });

  const goalAbout = (subject: string): DraftGoal => ({ subject, count: { score: '5000', $: '1' }[subject] ?? '30' });

  let addButton: HTMLElement;

  async function remove(index: number) {
    editor.set({ goals: goals.toSpliced(index, 1) });
    await tick();
    addButton.focus();
  }

  /** Offers first what has been drawn, and is not yet a goal. */
  function add() {
    const { tiles, jelly, locks } = editor.draft;
    const has = (layer: typeof tiles, signs: RegExp) => signs.test(String(layer));
    const drawn: Record<string, boolean> = {
      jelly: has(jelly, /\d/),
      locks: has(locks, /\d/),
      crates: has(tiles, /\d/),
      stones: has(tiles, /%/),
      moss: has(tiles, /~/),
      $: has(tiles, /\$/),
    };
    const isNew = (subject: string) => (drawn[subject] ?? true) && !goals.some((goal) => goal.subject === subject);
    editor.set({ goals: [...goals, goalAbout(Object.keys(subjects).find(isNew) ?? 'score')] });
  }
</script>

<fieldset>
  <legend>Goals</legend>
  {#each goals as goal, i (i)}
    <div>
      <select
        aria-label="Goal {i + 1}"
        bind:value={() => goal.subject, (subject) => editor.set({ goals: goals.with(i, goalAbout(subject)) })}
      >
        {#each Object.entries(subjects) as [subject, text] (subject)}<option value={subject}>{text}</option>{/each}
      </select>
      {#if isCounted(goal)}
        <input
          aria-label="Amount of goal {i + 1}"
          inputmode="numeric"
          autocomplete="off"
          bind:value={
            () => goal.count, (count) => editor.set({ goals: goals.with(i, { ...goal, count }) }, `goal ${i}`)
          }
        />
      {/if}
      <!-- A new button when the rows move up, so that the second half of a double press counts as stray. -->
      {#key goals.length}
        <button aria-label="Remove goal {i + 1}" onclick={() => remove(i)}><Icon name="close" /></button>
      {/key}
    </div>
  {/each}
  <button bind:this={addButton} disabled={goals.length >= MAX_GOALS} onclick={add}>Add a goal</button>
</fieldset>

<style>
  div {
    display: flex;
    gap: 4px;

    button {
      padding: 0 0.5em;
    }
  }
  input {
    flex: 0 0 4.6em;
    min-width: 0;
  }
</style>
