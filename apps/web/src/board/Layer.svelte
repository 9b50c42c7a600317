<!-- What stays in its cell: jelly under the pieces, or locks over them. -->
<script lang="ts">
  import { cellsIn, type Layer } from './scene.svelte';
  import { translationOf } from './way';

  const { name, layer }: { name: 'jelly' | 'lock'; layer: Layer } = $props();
</script>

{#each cellsIn(layer).filter(({ value }) => value > 0) as cell (`${cell.row} ${cell.col}`)}
  <span class="gem {name}-{cell.value}" style:translate={translationOf(cell)}></span>
{/each}

<style>
  span {
    position: absolute;
  }
</style>
