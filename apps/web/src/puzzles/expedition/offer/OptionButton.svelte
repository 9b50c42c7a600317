<!-- Takes an option, or says why it cannot be taken. Even then it can keep the focus, and a press does nothing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** For a screen reader. */
    name: string;
    refusal: string | null;
    onchoose: () => void;
    children: Snippet;
  }

  const { name, refusal, onchoose, children }: Props = $props();
</script>

<button
  class={{ primary: !refusal }}
  aria-label={refusal ? `${name}. ${refusal}` : name}
  aria-disabled={Boolean(refusal)}
  onclick={() => refusal || onchoose()}
>
  <span>{@render children()}</span>
  {#if refusal}<small>{refusal}</small>{/if}
</button>

<style>
  button {
    flex-wrap: wrap;
    gap: 0 0.6em;
    width: 100%;
    line-height: 1.15;
    white-space: normal;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  [aria-disabled='true'] {
    border-color: var(--line);
    background: var(--night);
    box-shadow: none;
    color: var(--muted);
    opacity: 1;
  }
  small {
    color: var(--gold);
    font-size: max(11px, 0.85em);
    font-weight: 600;
  }
</style>
