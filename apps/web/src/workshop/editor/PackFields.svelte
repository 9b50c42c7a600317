<!-- What a level shares with the others of its pack. It loads when it is first unfolded. -->
<script lang="ts">
  import type { Editor } from './editor.svelte';
  import Lazy from './Lazy.svelte';

  const { editor }: { editor: Editor } = $props();
  let isOpen = $state(false);
</script>

{#if editor.place.pack.levels.length > 1}
  <details bind:open={isOpen}>
    <summary>Definitions in this pack</summary>
    {#if isOpen}
      <Lazy load={() => import('../pack/PackDefinitions.svelte')}>
        {#snippet children(PackDefinitions)}<PackDefinitions {editor} />{/snippet}
      </Lazy>
    {/if}
  </details>
{/if}

<style>
  summary {
    padding-block: 6px;
    color: var(--gold);
    font-weight: 800;
    cursor: pointer;
  }
</style>
