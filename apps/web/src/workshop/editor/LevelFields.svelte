<!-- All of a level that is not painted. -->
<script lang="ts">
  import type { Boosters, Scoring } from '@campus/match3-engine';
  import { capitalized, legend } from '../../levels/words';
  import Field from '../../ui/Field.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { BLANK, BUDGETS, GRAVITIES, REFILLS, type Budget, type Draft } from '../draft/draft';
  import type { Brush } from './brush.svelte';
  import ColorFields from './ColorFields.svelte';
  import type { Editor } from './editor.svelte';
  import GoalFields from './GoalFields.svelte';
  import Lazy from './Lazy.svelte';
  import LazyFold from './LazyFold.svelte';

  const { editor, brush }: { editor: Editor; brush: Brush } = $props();
  const { draft } = $derived(editor);
  const BOOSTERS = Object.entries(legend.words.boosters) as [keyof Boosters, string][];
  const SWITCHES = { slide: 'Pieces slide in under fixed ones', tap: 'Special gems can be tapped' } as const;
  const POINTS: [keyof Scoring, string][] = [
    ['tile', 'A gem'],
    ['hit', 'A hit'],
    ['relic', 'A relic'],
    ['moveLeft', 'A move left'],
    ['secondLeft', 'A second left'],
  ];
  const USUAL_POINTS = { ...BLANK.scoring, secondLeft: '200' };
  const hasLesson = $derived(Object.values(draft.lesson).some(Boolean));
  const ownRelics = $derived(draft.pieces.flatMap(({ name, falls, exits }) => (falls && exits ? name : [])));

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
  <div class={{ isWrong: isWrong('goals') }}><GoalFields {editor} /></div>
  <div class={{ isWrong: isWrong('colors', 'weights') }}><ColorFields {editor} /></div>
  {#if draft.queues.length > 0}
    <div class={{ isWrong: isWrong('queues') }}>
      <Lazy load={() => import('./QueueFields.svelte')}>
        {#snippet children(QueueFields)}<QueueFields {editor} />{/snippet}
      </Lazy>
    </div>
  {/if}
  <div class={{ isWrong: isWrong('lesson', 'move') }}>
    <LazyFold summary="Lesson" isNeeded={hasLesson} load={() => import('./LessonFields.svelte')}>
      {#snippet children(LessonFields)}<LessonFields {editor} {brush} />{/snippet}
    </LazyFold>
  </div>
  <fieldset>
    <legend>Rules</legend>
    <div class="row wrapping">
      <Field
        label="Gravity"
        choices={GRAVITIES}
        bind:value={() => draft.gravity, (gravity) => editor.set({ gravity: gravity as Draft['gravity'] })}
      />
      <Field
        label="Refill"
        choices={REFILLS}
        bind:value={() => draft.refill, (refill) => editor.set({ refill: refill as Draft['refill'] })}
      />
      <Field
        label="Budget"
        choices={BUDGETS}
        disabled={Boolean(draft.endless)}
        bind:value={() => draft.budget, (budget) => editor.set({ budget: budget as Budget })}
      />
    </div>
    {#each ['slide', 'tap'] as const as key (key)}
      <Switch label={SWITCHES[key]} bind:checked={() => draft[key], (isOn) => editor.set({ [key]: isOn })} />
    {/each}
    <Switch
      label="Endless, with no budget"
      bind:checked={() => Boolean(draft.endless), (isOn) => editor.set({ endless: isOn || null })}
    />
  </fieldset>
  <fieldset class={{ isWrong: isWrong('relics') }}>
    <legend>Relics</legend>
    <div class="row">
      {#each [['count', 'Waiting to enter', '0'], ['atOnce', 'On the board at once', '1']] as const as [key, label, placeholder] (key)}
        <Field
          {label}
          {placeholder}
          bind:value={() => draft.relics[key], (text) => set('relics', { ...draft.relics, [key]: text }, key)}
        />
      {/each}
    </div>
    {#if ownRelics.length > 0}
      <Field
        label="The piece that waits"
        placeholder="relic"
        choices={ownRelics}
        bind:value={
          () => (ownRelics.includes(draft.relics.piece) ? draft.relics.piece : ''),
          (piece) => editor.set({ relics: { ...draft.relics, piece } })
        }
      />
    {/if}
    <button aria-disabled={!draft.exits && !draft.entries} onclick={() => editor.set({ exits: null, entries: null })}>
      Usual exits and entries
    </button>
  </fieldset>
  <fieldset class={{ isWrong: isWrong('boosters') }}>
    <legend>Boosters</legend>
    <div class="row">
      {#each BOOSTERS as [key, label] (key)}
        <Field
          {label}
          placeholder="0"
          bind:value={() => draft.boosters[key], (text) => set('boosters', { ...draft.boosters, [key]: text }, key)}
        />
      {/each}
    </div>
  </fieldset>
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
  .row {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
  }
  .wrapping {
    grid-template-columns: repeat(auto-fill, minmax(6.5em, 1fr));
    grid-auto-flow: row;
  }
  .name {
    grid-template-columns: minmax(0, 1fr) 5em;
  }
  .isWrong {
    border-radius: 4px;
    outline: 2px solid var(--danger);
    outline-offset: 3px;
  }
</style>
