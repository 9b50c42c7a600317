<!-- What a level shares with the others of its pack. -->
<script lang="ts">
  import type { Editor } from './editor.svelte';
  import LazyFold from './LazyFold.svelte';

  const { editor }: { editor: Editor } = $props();
</script>

{#if editor.place.pack.levels.length > 1}
  <LazyFold summary="Definitions in this pack" isNeeded={false} load={() => import('../pack/PackDefinitions.svelte')}>
    {#snippet children(PackDefinitions)}<PackDefinitions {editor} />{/snippet}
  </LazyFold>
{/if}
