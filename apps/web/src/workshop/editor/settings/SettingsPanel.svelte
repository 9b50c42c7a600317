<!-- All of a level that is not painted. -->
<script lang="ts">
  import type { Scoring } from '@campus/match3-engine';
  import { capitalized } from '../../../levels/things';
  import Field from '../../../ui/Field.svelte';
  import { BLANK, MAX_GOALS, type Draft } from '../../draft/draft';
  import GoalField from '../../fields/GoalField.svelte';
  import { goalChoices, nextGoal } from '../../fields/goal-choices';
  import RemoveButton from '../../fields/RemoveButton.svelte';
  import type { Editor } from '../editor.svelte';
  import Lazy from '../Lazy.svelte';
  import LazyCollapsible from '../LazyCollapsible.svelte';
  import type { Brush } from '../tools/brush.svelte';
  import ColorFields from './ColorFields.svelte';

  const { editor, brush }: { editor: Editor; brush: Brush } = $props();
  const { draft } = $derived(editor);
  const { goals } = $derived(draft);
  const choices = $derived(goalChoices(draft).map(({ goal }) => goal));
  const POINTS: [keyof Scoring, string][] = [
    ['tile', 'A gem'],
    ['hit', 'A hit'],
    ['relic', 'A relic'],
    ['moveLeft', 'A move left'],
    ['secondLeft', 'A second left'],
  ];
  const USUAL_POINTS = { ...BLANK.scoring, secondLeft: '200' };
  const hasOwnRules = $derived(
    (['gravity', 'refill', 'budget', 'tap'] as const).some((key) => draft[key] !== BLANK[key]) ||
      [draft.endless, draft.relics.count, ...Object.values(draft.boosters)].some(Boolean),
  );
  const hasLesson = $derived(Object.values(draft.lesson).some(Boolean));

  /** A field with a mistake only changes its colour. Words beside it would move the fields below. */
  const isWrong = (...keys: string[]) => editor.review.mistakes.some(({ key }) => keys.includes(key));
  const set = <Key extends keyof Draft>(key: Key, value: Draft[Key], part: string | number = '') =>
    editor.set({ [key]: value }, `${key} ${part}`);
</script>

<section class="panel" aria-label="Settings">
  <div class={['row name', { isWrong: isWrong('name', draft.budget) }]}>
    <Field label="Name" bind:value={() => draft.name, (text) => set('name', text)} />
    <Field
      label={capitalized(draft.budget)}
      disabled={Boolean(draft.endless)}
      bind:value={() => (draft.endless ? '∞' : draft[draft.budget]), (text) => set(draft.budget, text)}
    />
  </div>
  <div class={{ isWrong: isWrong('goals') }}>
    <fieldset tabindex="-1">
      <legend>Goals</legend>
      {#each goals as goal, i (i)}
        <div class="goal">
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
      <button disabled={goals.length >= MAX_GOALS} onclick={() => editor.set({ goals: [...goals, nextGoal(draft)] })}>
        Add a goal
      </button>
    </fieldset>
  </div>
  <div class={{ isWrong: isWrong('colors', 'weights') }}><ColorFields {editor} /></div>
  {#if draft.queues.length > 0}
    <div class={{ isWrong: isWrong('queues') }}>
      <Lazy load={() => import('./QueueFields.svelte')}>
        {#snippet children(QueueFields)}<QueueFields {editor} />{/snippet}
      </Lazy>
    </div>
  {/if}
  <div class={{ isWrong: isWrong('lesson', 'move') }}>
    <LazyCollapsible summary="Lesson" isNeeded={hasLesson} load={() => import('./LessonFields.svelte')}>
      {#snippet children(LessonFields)}<LessonFields {editor} {brush} />{/snippet}
    </LazyCollapsible>
  </div>
  <div class={{ isWrong: isWrong('relics', 'boosters') }}>
    <LazyCollapsible
      summary="Rules, relics, boosters"
      isNeeded={hasOwnRules}
      load={() => import('./RuleFields.svelte')}
    >
      {#snippet children(RuleFields)}<RuleFields {editor} {brush} />{/snippet}
    </LazyCollapsible>
  </div>
  <fieldset class={{ isWrong: isWrong('scoring') }}>
    <legend>Points for</legend>
    <div class="row wrapping">
      {#each POINTS as [key, label] (key)}
        <Field
          {label}
          placeholder={USUAL_POINTS[key]}
          bind:value={() => draft.scoring[key], (text) => set('scoring', { ...draft.scoring, [key]: text }, key)}
        />
      {/each}
    </div>
  </fieldset>
  <fieldset class={{ isWrong: isWrong('stars') }}>
    <legend>Stars</legend>
    <div class="row">
      {#each ['Score for two', 'Score for three'] as label, i (label)}
        <Field {label} bind:value={() => draft.stars[i]!, (text) => set('stars', draft.stars.with(i, text), i)} />
      {/each}
    </div>
  </fieldset>
</section>

<style>
  section {
    --control: 34px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 10px;
    font-size: 0.9rem;
  }
  section :global(.row) {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
  }
  section :global(.wrapping) {
    grid-template-columns: repeat(auto-fill, minmax(6.5em, 1fr));
    grid-auto-flow: row;
  }
  section .name {
    grid-template-columns: minmax(0, 1fr) 5em;
  }
  .goal {
    display: flex;
    gap: 4px;
    min-width: 0;
  }
  .isWrong {
    border-radius: 4px;
    outline: 2px solid var(--danger);
    outline-offset: 3px;
  }
</style>
