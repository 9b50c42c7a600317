<!-- What stays in its cell: jelly under the pieces, or locks over them. -->
<script lang="ts">
  import type { Cell } from '@campus/match3-engine';
  import { cellsIn, isSameCell, type Layer } from './scene.svelte';
  import { translationOf } from './way';

  const { name, layer, arrivals }: { name: 'jelly' | 'lock'; layer: Layer; arrivals?: readonly Cell[] } = $props();
</script>

{#each cellsIn(layer).filter(({ value }) => value > 0) as cell (`${cell.row} ${cell.col}`)}
  <span
    class={[`gem ${name}-${cell.value}`, { closing: arrivals?.some((each) => isSameCell(each, cell)) }]}
    style:translate={translationOf(cell)}
  ></span>
{/each}

<style>
  span {
    position: absolute;
  }
  .closing {
    animation: close calc(280 * var(--ms)) ease-in;

    @media (prefers-reduced-motion: reduce) {
      animation: none;
    }
  }
  @keyframes close {
    from {
      opacity: 0;
      transform: scale(2.2);
    }
  }
</style>
