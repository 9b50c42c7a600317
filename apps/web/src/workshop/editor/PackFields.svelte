<!-- What a level shares with the others of its pack. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Draft } from '../draft/draft';
  import type { Editor } from './editor.svelte';
  import LazyFold from './LazyFold.svelte';

  const { editor }: { editor: Editor } = $props();
  const ownIn = ({ pieces, layers }: Draft) => [...pieces, ...layers];
  const first = untrack(() => ownIn(editor.draft));
  const changed = $derived(ownIn(editor.draft).flatMap((each) => (first.includes(each) ? [] : each.name)));
  /** Whether a definition has just been changed that other levels have too. */
  const isNeeded = $derived(
    changed.length > 0 &&
      editor.place.pack.levels.some(
        ({ id, draft }) => id !== editor.id && ownIn(draft).some(({ name }) => changed.includes(name)),
      ),
  );
</script>

{#if editor.place.pack.levels.length > 1}
  <LazyFold summary="Definitions in this pack" {isNeeded} load={() => import('../pack/PackDefinitions.svelte')}>
    {#snippet children(PackDefinitions)}<PackDefinitions {editor} />{/snippet}
  </LazyFold>
{/if}
