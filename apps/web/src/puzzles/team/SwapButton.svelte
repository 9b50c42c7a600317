<!-- Trades a lane with the one before it. It sits in the gap to the left of its lane. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';

  const { lane, onswap }: { lane: number; onswap: (a: number, b: number) => void } = $props();
</script>

<button aria-label="Swap lanes {lane} and {lane + 1}" title="Swap lanes" onclick={() => onswap(lane - 1, lane)}>
  <Icon name="swap" />
</button>

<style>
  button {
    position: absolute;
    bottom: var(--swap-bottom, -2px);
    left: calc(var(--gap) / -2);
    z-index: 1;
    width: var(--swap, 34px);
    min-height: var(--swap, 34px);
    padding: 0;
    border-color: var(--gold);
    border-radius: 50%;
    color: var(--gold);
    font-size: calc(var(--swap, 34px) * 0.47);
    translate: -50% 0;
  }
</style>
