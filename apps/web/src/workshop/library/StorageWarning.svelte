<!-- Says that the browser's storage is full, and before that, that it soon will be. -->
<script lang="ts">
  import { canStore, drafts, PACKS } from './drafts.svelte';

  /** About 60 levels. */
  const RESERVE = 100_000;
  const PAUSE_MS = 1000;

  let isNearlyFull = $state(!canStore(RESERVE));

  $effect(() => {
    void drafts.packs;
    const timer = setTimeout(() => (isNearlyFull = !canStore(RESERVE)), PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if !drafts.areStored || isNearlyFull}
  <p class="panel" role="alert">
    {#if drafts.areStored}
      This browser’s storage is nearly full.
    {:else}
      This browser is not storing your changes, and only this tab has them.
    {/if}
    Export your work, and <a href={PACKS}>delete a pack</a> that you can spare.
  </p>
{/if}

<style>
  p {
    flex: 100%;
    padding: 6px 12px;
    color: var(--danger);
  }
</style>
