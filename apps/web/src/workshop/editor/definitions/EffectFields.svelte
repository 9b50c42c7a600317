<!-- What a piece does at each hit, or when it breaks. -->
<script lang="ts">
  import type { PieceEffect } from '@campus/match3-engine';
  import Field from '../../../ui/Field.svelte';
  import { withKey } from '../../draft/definitions';
  import type { Draft } from '../../draft/draft';
  import NumberField from '../../fields/NumberField.svelte';
  import RemoveButton from '../../fields/RemoveButton.svelte';
  import SignField from '../../fields/SignField.svelte';
  import BlastField from './BlastField.svelte';

  interface Props {
    title: string;
    draft: Draft;
    value: readonly PieceEffect[] | undefined;
    /** Only a piece that breaks can become another. */
    mayBecome?: boolean;
  }

  const MOST_EFFECTS = 4;
  const NEW: Record<PieceEffect['do'], [name: string, effect: PieceEffect]> = {
    give: ['Give an item', { do: 'give', item: 'coin' }],
    blast: ['Blast', { do: 'blast', takes: ['xxx', 'xxx', 'xxx'] }],
    become: ['Become', { do: 'become', piece: '%' }],
  };

  let { title, draft, value = $bindable(), mayBecome = false }: Props = $props();
  const effects = $derived(value ?? []);
  const offered = $derived(
    Object.values(NEW).filter(
      ([, effect]) => effect.do !== 'become' || (mayBecome && effects.every((each) => each.do !== 'become')),
    ),
  );

  const set = (i: number, effect: PieceEffect) => (value = effects.with(i, effect));
  const remove = (i: number) => (value = effects.length > 1 ? effects.toSpliced(i, 1) : undefined);
  const setPieces = (i: number, signs: readonly string[]) =>
    signs.length > 0 ? set(i, { do: 'become', piece: signs.length > 1 ? signs : signs[0]! }) : remove(i);
</script>

<fieldset tabindex="-1">
  <legend>{title}</legend>
  {#each effects as effect, i (i)}
    {#if effect.do === 'become'}
      {const signs = $derived([effect.piece].flat())}
      <p class="caption">It becomes {signs.length > 1 ? 'one of these, by chance' : 'this'}:</p>
      {#each signs as sign, j (j)}
        <div class="row">
          <SignField
            label="Piece {j + 1}"
            level={draft}
            bind:value={() => sign, (next) => setPieces(i, signs.with(j, next))}
          />
          <RemoveButton
            name="piece {j + 1}"
            count={signs.length}
            onremove={() => setPieces(i, signs.toSpliced(j, 1))}
          />
        </div>
      {/each}
      <button type="button" onclick={() => setPieces(i, [...signs, '%'])}>Or another piece</button>
    {:else}
      <div class={['row', effect.do]}>
        {#if effect.do === 'give'}
          <Field label="It gives the item" bind:value={() => effect.item, (item) => set(i, { ...effect, item })} />
          <NumberField
            label="How many"
            min={1}
            max={1e6}
            placeholder="1"
            bind:value={() => effect.count, (count) => set(i, withKey(effect, 'count', count))}
          />
        {:else}
          <BlastField title="Its blast" bind:value={() => effect.takes, (takes) => set(i, { ...effect, takes })} />
        {/if}
        <RemoveButton name="effect {i + 1}" count={effects.length} onremove={() => remove(i)} />
      </div>
    {/if}
  {/each}
  <div class="row">
    {#each offered as [name, effect] (name)}
      <button type="button" disabled={effects.length >= MOST_EFFECTS} onclick={() => (value = [...effects, effect])}>
        + {name}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  button {
    padding: 0 0.5em;
    font-size: 0.8rem;
  }
  fieldset > .blast.row {
    align-items: start;
  }
</style>
