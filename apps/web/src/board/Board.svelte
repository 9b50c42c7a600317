<!-- The one view of a match-3 board, in cells as large as `--cell`. It shows a scene, and knows no rule. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Blasts from './Blasts.svelte';
  import Floor from './Floor.svelte';
  import Gem from './Gem.svelte';
  import Grid from './Grid.svelte';
  import Ground from './Ground.svelte';
  import Layers from './Layers.svelte';

  interface Props extends ComponentProps<typeof Grid> {
    /** A few words on the board's rim. */
    remark?: string;
    /** Drawn over the pieces. */
    children?: Snippet;
    /** Hides the board. */
    veil?: Snippet | undefined;
  }

  const { scene, hand, describe, canPlay, isBusy, hinted, onlook, remark, children, veil }: Props = $props();
</script>

<div class="board" style:--ms="{1 / scene.speed}ms">
  <Floor board={scene.board} />
  <div class="layer" aria-hidden="true"><Ground {scene} /></div>
  <Grid {scene} {hand} {describe} {canPlay} {isBusy} {hinted} {onlook} />
  <div class={['layer gems', { isSmall: scene.board.rows * scene.board.cols <= 150 }]} aria-hidden="true">
    {#key scene}
      {#each scene.sprites as sprite (sprite.id)}<Gem {sprite} {scene} aimed={hand.aimed} />{/each}
    {/key}
    <Layers {scene} lies="over" />
  </div>
  <Blasts {scene} />
  {@render children?.()}
  {#if remark}
    <p class="remark">{remark}</p>
  {:else if scene.step > 1}
    <p class="remark chain">Cascade × {scene.step}</p>
  {/if}
  {#if veil}
    <div class="veil">{@render veil()}</div>
  {:else if scene.banner}
    <p class="banner">{scene.banner}</p>
  {/if}
</div>

<style>
  .board {
    --rim: var(--turn, #c9a24f);
    position: relative;
    width: max-content;
    user-select: none;
  }
  .layer {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  /* New pieces slide in from behind the edge. `--sky` leaves room above, for tiles that fly out. */
  .gems {
    z-index: 4;
    clip-path: inset(calc(-1 * var(--sky, 6px)) -6px -2px);
  }
  p {
    position: absolute;
    z-index: 5;
    pointer-events: none;
  }
  .remark {
    bottom: -0.55em;
    left: 50%;
    padding: 0 0.9em;
    border: 1px solid var(--rim);
    border-radius: 1em;
    background: var(--night);
    font-size: max(12px, var(--cell) * 0.23);
    font-weight: 800;
    white-space: nowrap;
    translate: -50%;
  }
  .chain {
    color: var(--gold);
  }
  .banner {
    inset: 34% 0;
    display: grid;
    place-content: center;
    background: linear-gradient(90deg, transparent, #080a1cf2 22% 78%, transparent);
    color: var(--gold);
    font: var(--display);
    font-size: max(18px, var(--cell) * 0.75);
    white-space: nowrap;
    animation: appear calc(250 * var(--ms));
  }
  .veil {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.6em;
    background: #080a1cc4;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
