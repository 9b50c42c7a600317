<!-- The coins, and the room in the pack, in an edition that has them. -->
<script lang="ts">
  import { editionOf, type Expedition } from '@campus/battle';
  import Coins from '../Coins.svelte';

  const { expedition }: { expedition: Expedition } = $props();
  const { coins, pack } = $derived(editionOf(expedition));
  const held = $derived(expedition.charms.length);
</script>

{#if coins !== null || pack}
  <div role="group" aria-label="Purse and pack">
    {#if coins !== null}
      {#key expedition.coins}<p class="coins"><Coins count={expedition.coins} /></p>{/key}
    {/if}
    {#if pack}
      <p class={['pack', { isFull: held >= pack.size }]}>{held} of {pack.size}<span>&nbsp;charms</span></p>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    flex: none;
    justify-items: center;
    padding-right: var(--edge);
    border-right: 1px solid var(--line);
    line-height: 1.1;
    white-space: nowrap;
  }
  .coins {
    display: flex;
    color: var(--gold);
    font-size: 1.5em;

    @media (prefers-reduced-motion: no-preference) {
      animation: count 300ms;
    }
  }
  @keyframes count {
    40% {
      scale: 1.2;
    }
  }
  .pack {
    color: var(--muted);
    font-size: max(11px, 0.9em);
  }
  .isFull {
    color: var(--gold);
  }

  @media (width < 900px), (height < 560px) {
    .coins {
      font-size: 1.1em;
    }
    span {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
  }
</style>
