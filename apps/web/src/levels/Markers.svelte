<script lang="ts">
  import { translationOf } from '../board/way';
  import type { Marker } from './markers';
  import MarkerSign from './MarkerSign.svelte';

  const { markers }: { markers: readonly Marker[] } = $props();
</script>

{#each markers as marker, i (i)}
  <div style:translate={translationOf(marker)}><MarkerSign {...marker} /></div>
{/each}

<style>
  div {
    position: absolute;
    inset: 0 auto auto 0;
    z-index: 4;
    pointer-events: none;
  }
</style>
