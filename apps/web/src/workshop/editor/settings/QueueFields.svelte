<script lang="ts">
  import { legend, ownSpecialsOf } from '../../../levels/things';
  import Field from '../../../ui/Field.svelte';
  import { isColorless, withCapitals } from '../../draft/signs';
  import type { Editor } from '../editor.svelte';

  const { editor }: { editor: Editor } = $props();
  const { draft } = $derived(editor);
  const ownQueued = $derived([
    ...ownSpecialsOf(draft).map((special) => ({ ...special, matches: !isColorless(special) })),
    ...draft.pieces.filter(({ falls, matches }) => falls || matches),
  ]);
</script>

<fieldset>
  <legend>Queues</legend>
  {#each draft.queues as queue, i (i)}
    <Field
      label="Queue {i + 1}, at {legend.placeName(queue)}"
      placeholder="RR?$"
      bind:value={
        () => queue.tiles,
        (text) =>
          editor.set({ queues: draft.queues.with(i, { ...queue, tiles: withCapitals(text, draft) }) }, `queue ${i}`)
      }
    />
  {/each}
  <p class="caption">
    From the left: a colour’s letter or ? for any, % a stone, $ a relic and @ a colour bomb. -, | or * after a gem makes
    it special.
    {ownQueued
      .map(({ name, mark, matches }) => `${mark}${matches ? ' after a gem' : ''} is the ${legend.name(name)}.`)
      .join(' ')}
  </p>
</fieldset>
