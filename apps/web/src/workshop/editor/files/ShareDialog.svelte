<script lang="ts">
  import { queryOf, SHARED } from '../../../levels/shared/link';
  import CopyButton from '../../../ui/CopyButton.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { hashOf, linkTo } from '../../../ui/links';
  import type { Draft } from '../../draft/draft';
  import { fileOf } from '../../draft/file';

  const { draft, onclose }: { draft: Draft; onclose: () => void } = $props();
  const link = $derived(queryOf(fileOf(draft)).then((query) => query && linkTo(hashOf(SHARED, query))));
</script>

<Dialog title="Share this level" {onclose}>
  <div>
    {#await link then href}
      {#if href}
        <p>The link holds the whole level as it is now, and opens ready to play.</p>
        <input aria-label="Link" readonly value={href} onfocus={({ currentTarget }) => currentTarget.select()} />
        <p class="row"><CopyButton label="Copy the link" text={() => href} /><a class="button" {href}>Try it</a></p>
      {:else}
        <p>This level is too large for a link. Export it, and send the file.</p>
      {/if}
    {/await}
  </div>
  {#snippet actions()}<button class="primary" onclick={onclose}>Close</button>{/snippet}
</Dialog>

<style>
  div {
    display: grid;
    gap: 10px;
    padding: 4px;
    text-align: center;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
</style>
