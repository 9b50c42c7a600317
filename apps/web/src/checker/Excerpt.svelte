<script lang="ts">
  import type { NumberedLine } from '@campus/reports';

  const { rows, marked }: { rows: readonly NumberedLine[]; marked: number } = $props();
</script>

<ol aria-label="The lines around line {marked}">
  {#each rows as { number, text } (number)}
    <li aria-current={number === marked}>
      <b>{number}</b>
      <span>{text}</span>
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
    background: color-mix(in srgb, var(--mood) 22%, var(--night));
    box-shadow: inset 3px 0 var(--mood);
    color: var(--text);
  }
</style>
