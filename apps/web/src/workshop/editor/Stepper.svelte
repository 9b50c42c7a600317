<!-- A side of the board. It is not typed, since on the way to 12 a 1 would cut the rest off. -->
<script lang="ts">
  import { MAX_SIDE } from '../draft/draft';

  const { noun, value, onchange }: { noun: string; value: number; onchange: (value: number) => void } = $props();
</script>

<div role="group" aria-label="{noun}s">
  <button aria-label="Remove a {noun}" aria-disabled={value === 1} onclick={() => value > 1 && onchange(value - 1)}>
    −
  </button>
  <span aria-live="polite">{value} {noun}{value === 1 ? '' : 's'}</span>
  <button
    aria-label="Add a {noun}"
    aria-disabled={value === MAX_SIDE}
    onclick={() => value < MAX_SIDE && onchange(value + 1)}
  >
    +
  </button>
</div>

<style>
  div {
    --control: 28px;
    display: flex;
    align-items: center;
    gap: 5px;
    font-size: 0.8rem;
    white-space: nowrap;
  }
  button {
    width: var(--control);
    padding: 0;
  }
</style>
