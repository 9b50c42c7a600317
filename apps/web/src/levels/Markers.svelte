<script lang="ts">
  import { translationOf } from '../board/way';
  import type { Marker } from './markers';
  import MarkerSign from './MarkerSign.svelte';

  const { markers }: { markers: readonly Marker[] } = $props();
</script>

{#each markers as marker, i (i)}
  {#if marker.kind === 'belt'}<div class={['track', marker.flow]} style:translate={translationOf(marker)}></div>{/if}
  <div style:translate={translationOf(marker)}><MarkerSign {...marker} /></div>
{/each}

<style>
  div {
    position: absolute;
    inset: 0 auto auto 0;
    z-index: 4;
    pointer-events: none;
  }
  /* A belt's slats lie under the pieces, and let the layers there be seen. */
  .track {
    z-index: 0;
    width: var(--cell);
    height: var(--cell);
    border: solid #ffb224b3;
    border-width: 0 2px;
    background: repeating-linear-gradient(#ffffff2e 0 12.5%, #0000 0 25%);

    &:is(.left, .right) {
      rotate: 90deg;
    }
  }
</style>
