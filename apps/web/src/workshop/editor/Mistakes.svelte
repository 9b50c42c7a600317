<!-- Every mistake in full. They stand over the playtest, which waits for them, so they move nothing that is in use. -->
<script lang="ts">
  import type { Review } from '../draft/review';

  const { mistakes }: Pick<Review, 'mistakes'> = $props();
</script>

<ol class={mistakes.length > 0 ? 'panel' : 'unseen'} aria-label="Mistakes" aria-live="polite">
  {#each mistakes as { text } (text)}<li>{text}</li>{/each}
</ol>

<style>
  .panel {
    display: grid;
    gap: 6px;
    padding: 8px 10px 8px 2.4em;
    border-color: var(--danger);
    color: var(--danger);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
</style>
