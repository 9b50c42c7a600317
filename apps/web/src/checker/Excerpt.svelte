<script lang="ts">
  import type { NumberedLine } from '@campus/reports';

  const { rows, wrong }: { rows: readonly NumberedLine[]; wrong: number } = $props();
</script>

<ol aria-label="The lines around the mistake">
  {#each rows as { number, text } (number)}
    <li aria-current={number === wrong}>
      <b>{number}</b>
      {#if text === null}<i>The text stops here.</i>{:else}<span>{text}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    padding: 6px 0;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--night);
    color: var(--muted);
    font: clamp(0.75rem, 3vw, 0.85rem) / 1.6 var(--code);
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    gap: 1em;
    padding: 0 0.8em;
  }
  b {
    color: var(--gold);
    font-weight: inherit;
    text-align: right;
  }
  span {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  [aria-current='true'] {
    background: #4a1f30;
    box-shadow: inset 3px 0 var(--danger);
    color: var(--text);
  }
</style>
