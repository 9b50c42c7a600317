<!-- The closed curtains, each with what opens it. A draft's have no count yet, and can be seen through. -->
<script lang="ts">
  import { grouped } from '@campus/input';
  import Piece from '../board/Piece.svelte';
  import { blockOf, type BoardScene } from '../board/scene.svelte';
  import { translationOf } from '../board/way';
  import { subjectOf } from './words';

  const { scene }: { scene: BoardScene } = $props();
</script>

{#each scene.level.curtains ?? [] as curtain, i (i)}
  {const state = $derived(scene.curtains[i])}
  {const { name, look } = $derived(subjectOf(curtain.opens, scene.level))}
  {const { opens, size } = $derived(curtain)}
  {const left = $derived(state?.left ?? ('score' in opens ? opens.score : 'count' in opens ? opens.count : undefined))}
  <div class={['curtain', { isOpen: state?.open, isSheer: !state }]} aria-hidden="true">
    {#each blockOf(curtain, size).filter((cell) => scene.contentAt(cell) !== 'hole') as cell, j (j)}
      <i style:translate={translationOf(cell)}></i>
    {/each}
    <div style:--row={curtain.row} style:--col={curtain.col} style:--tall={size[0]} style:--wide={size[1]}>
      <p>
        {#if look && (size[0]! > 1 || size[1]! > 1)}<span class="picture"><Piece {look} isBare /></span>{/if}
        <b>{left === undefined ? 'all' : grouped(left)}</b>
        <span>{name}</span>
      </p>
    </div>
  </div>
{/each}

<style>
  .curtain {
    position: absolute;
    inset: 0;
    z-index: 4;
    pointer-events: none;
    transition: calc(500 * var(--ms));
    transition-property: opacity, visibility;
  }
  .isOpen {
    visibility: hidden;
    opacity: 0;
  }
  i {
    position: absolute;
    width: var(--cell);
    height: var(--cell);
    background: linear-gradient(90deg, #571230, #9a2850, #571230) 0 / 50%;
  }
  .isSheer i {
    opacity: 0.55;
  }
  .curtain > div {
    position: absolute;
    top: calc(var(--row) * var(--cell));
    left: calc(var(--col) * var(--cell));
    display: flex;
    align-items: center;
    justify-content: center;
    width: calc(var(--wide) * var(--cell));
    height: calc(var(--tall) * var(--cell));
    overflow: hidden;
    box-shadow: inset 0 0 0 calc(var(--cell) * 0.04) var(--gold);
    font-size: calc(var(--cell) * 0.28);
  }
  .isSheer > div {
    align-items: start;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.3em;
    padding: 0.1em 0.3em;
    border-radius: 0.5em;
    background: #0b0d22d9;
    line-height: 1.1;
    text-align: center;
  }
  b {
    color: var(--gold);
    font-size: 1.2em;
  }
  .picture {
    --cell: 1.8em;
    --tall: 1;
    --wide: 1;
    display: flex;
  }
</style>
