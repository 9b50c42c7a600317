<!-- The layers that lie under the pieces, or those that lie over them. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { layerLookIn } from './look';
  import Piece from './Piece.svelte';
  import { cellsIn, isSameCell, type BoardScene } from './scene.svelte';
  import { translationOf, travel } from './way';

  const { scene, lies }: { scene: BoardScene; lies: 'over' | 'under' } = $props();
</script>

<!-- Under the pieces, the one that goes first is on top. -->
{#each scene.layerNames(lies).reverse() as name, i (i)}
  {#each cellsIn(scene.layerNamed(name)).filter(({ value }) => value > 0) as cell (`${cell.row} ${cell.col}`)}
    {const journey = $derived(lies === 'over' && !prefersReducedMotion.current && scene.spriteAt(cell)?.journey)}
    <div
      class={{ closing: lies === 'over' && scene.arrivals.some((each) => isSameCell(each, cell)) }}
      style:translate={translationOf(cell)}
      {@attach travel(scene, journey)}
    >
      <Piece look={layerLookIn(scene.level, name, cell.value)} isBare={lies === 'under'} />
    </div>
  {/each}
{/each}

<style>
  div {
    position: absolute;
    display: flex;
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
