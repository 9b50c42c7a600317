<!-- Fields that most people leave alone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { summary, isNeeded, children }: { summary: string; isNeeded: boolean; children: Snippet } = $props();

  /** It never folds by itself, which would take a field from under the pointer. */
  function unfoldIfNeeded(details: HTMLDetailsElement): void {
    if (isNeeded) details.open = true;
  }
</script>

<details {@attach unfoldIfNeeded}>
  <summary>{summary}</summary>
  <div>{@render children()}</div>
</details>

<style>
  summary {
    width: fit-content;
    padding-block: 4px;
    color: var(--gold);
    font-size: 0.9rem;
    cursor: pointer;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
</style>
