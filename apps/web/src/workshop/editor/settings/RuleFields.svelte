<!-- A level's rules, its relics that wait, and its boosters. -->
<script lang="ts">
  import type { Boosters } from '@campus/match3-engine';
  import { legend } from '../../../levels/things';
  import Field from '../../../ui/Field.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { BUDGETS, DIRECTIONS, REFILLS, type Budget, type Draft } from '../../draft/draft';
  import type { Editor } from '../editor.svelte';
  import type { Brush } from '../tools/brush.svelte';

  const { editor, brush }: { editor: Editor; brush: Brush } = $props();
  const { draft } = $derived(editor);
  const BOOSTERS = Object.entries(legend.words.boosters) as [keyof Boosters, string][];
  const SWITCHES = { slide: 'Pieces slide in under fixed ones', tap: 'Special gems can be tapped' } as const;
  const ownRelics = $derived(draft.pieces.flatMap(({ name, falls, exits }) => (falls && exits ? name : [])));
</script>

<fieldset aria-label="Rules">
  <div class="row wrapping">
    <Field
      label="Gravity"
      choices={DIRECTIONS}
      bind:value={() => draft.gravity, (gravity) => brush.edit((old) => ({ ...old, gravity }) as Draft)}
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
<fieldset>
  <legend>Relics</legend>
  <div class="row">
    {#each [['count', 'Waiting to enter', '0'], ['atOnce', 'On the board at once', '1']] as const as [key, label, placeholder] (key)}
      <Field
        {label}
        {placeholder}
        bind:value={
          () => draft.relics[key], (text) => editor.set({ relics: { ...draft.relics, [key]: text } }, `relics ${key}`)
        }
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
<fieldset>
  <legend>Boosters</legend>
  <div class="row">
    {#each BOOSTERS as [key, label] (key)}
      <Field
        {label}
        placeholder="0"
        bind:value={
          () => draft.boosters[key],
          (text) => editor.set({ boosters: { ...draft.boosters, [key]: text } }, `boosters ${key}`)
        }
      />
    {/each}
  </div>
</fieldset>

<style>
  fieldset + fieldset {
    margin-top: 12px;
  }
</style>
