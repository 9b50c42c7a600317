<script lang="ts">
  import { MAX_GOALS } from '../draft/draft';
  import type { Editor } from './editor.svelte';
  import { goalChoices, nextGoal } from './goal-choices';
  import GoalField from './GoalField.svelte';
  import RemoveButton from './RemoveButton.svelte';

  const { editor }: { editor: Editor } = $props();
  const { goals } = $derived(editor.draft);
  const choices = $derived(goalChoices(editor.draft).map(({ goal }) => goal));
</script>

<fieldset tabindex="-1">
  <legend>Goals</legend>
  {#each goals as goal, i (i)}
    <div>
      <GoalField
        name="goal {i + 1}"
        {goal}
        {choices}
        onchange={(next, isTyped) => editor.set({ goals: goals.with(i, next) }, isTyped ? `goal ${i}` : undefined)}
      />
      <RemoveButton
        name="goal {i + 1}"
        count={goals.length}
        onremove={() => editor.set({ goals: goals.toSpliced(i, 1) })}
      />
    </div>
  {/each}
  <button
    disabled={goals.length >= MAX_GOALS}
    onclick={() => editor.set({ goals: [...goals, nextGoal(editor.draft)] })}
  >
    Add a goal
  </button>
</fieldset>

<style>
  div {
    display: flex;
    gap: 4px;
    min-width: 0;
  }
</style>
