<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import { MAX_GOALS } from '../draft/draft';
  import type { Editor } from './editor.svelte';
  import { goalChoices, goalText, isCounted, keyOf, nextGoal } from './goal-choices';

  const { editor }: { editor: Editor } = $props();
  const { goals } = $derived(editor.draft);
  const choices = $derived(new Map(goalChoices(editor.draft).map(({ goal }) => [keyOf(goal), goal])));

  let addButton: HTMLElement;

  async function remove(index: number) {
    editor.set({ goals: goals.toSpliced(index, 1) });
    await tick();
    addButton.focus();
  }

  const add = () => editor.set({ goals: [...goals, nextGoal(editor.draft)] });
</script>

<fieldset>
  <legend>Goals</legend>
  {#each goals as goal, i (i)}
    <div>
      <select
        aria-label="Goal {i + 1}"
        bind:value={() => keyOf(goal), (key) => editor.set({ goals: goals.with(i, choices.get(key)!) })}
      >
        {#each choices as [key, choice] (key)}<option value={key}>{goalText(choice)}</option>{/each}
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
