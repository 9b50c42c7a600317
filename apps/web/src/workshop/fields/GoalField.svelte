<!-- One goal, of the level or of a curtain. -->
<script lang="ts">
  import { capitalized } from '../../levels/things';
  import type { DraftGoal } from '../draft/draft';
  import { goalText, isCounted, keyOf } from './goal-choices';

  interface Props {
    /** Such as "goal 1". */
    name: string;
    goal: DraftGoal;
    choices: readonly DraftGoal[];
    /** `isTyped` if only its amount has changed. */
    onchange: (goal: DraftGoal, isTyped: boolean) => void;
  }

  const { name, goal, choices, onchange }: Props = $props();
</script>

<select
  aria-label={capitalized(name)}
  bind:value={
    () => keyOf(goal),
    (key) =>
      onchange(
        choices.find((each) => keyOf(each) === key)!,
        false,
      )
  }
>
  {#each choices as choice (keyOf(choice))}<option value={keyOf(choice)}>{goalText(choice)}</option>{/each}
</select>
{#if isCounted(goal)}
  <input
    aria-label="Amount of {name}"
    inputmode="numeric"
    autocomplete="off"
    bind:value={() => goal.count, (count) => onchange({ ...goal, count }, true)}
  />
{/if}

<style>
  select {
    min-width: 0;
  }
  input {
    flex: 0 0 4em;
    min-width: 0;
  }
</style>
