<script lang="ts">
  import { laneWidthOf, type Attack } from '@campus/battle';
  import type { Snippet } from 'svelte';
  import type { Scene } from '../game/scene.svelte';
  import type { Session } from '../game/session.svelte';
  import type { Swapper } from '../game/swapper.svelte';
  import Blasts from './Blasts.svelte';
  import Gem from './Gem.svelte';
  import Grid from './Grid.svelte';

  interface Props {
    scene: Scene;
    session: Session | undefined;
    swapper: Swapper;
    canPlay: boolean;
    veil: Snippet | undefined;
    /** The attacks of the swap that is aimed at: null if it makes no match, undefined if none is aimed at. */
    preview: readonly Attack[] | null | undefined;
  }

  const { scene, session, swapper, canPlay, veil, preview }: Props = $props();
  const remark = $derived(
    preview === null ? 'No match' : preview?.every(({ hits }) => hits.length === 0) ? 'Nobody can attack' : '',
  );
</script>

<div class={['board', { theirs: scene.battle.turn === 'computer' }]}>
  <Grid {scene} {session} {swapper} {canPlay} matched={preview?.flatMap((attack) => attack.cells) ?? []} />
  <div class="gems" aria-hidden="true">
    {#key scene}
      {#each scene.sprites as sprite (sprite.id)}
        <Gem {sprite} aimed={swapper.aimed} laneWidth={laneWidthOf(scene.battle.encounter)} />
      {/each}
    {/key}
  </div>
  <Blasts blasts={scene.blasts} />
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
    --rim: #c9a24f;
    position: relative;
    border-radius: calc(var(--cell) * 0.16);
    background: #0b0d22;
    box-shadow:
      0 0 0 2px var(--rim),
      0 0 26px color-mix(in srgb, var(--rim) 30%, transparent);

    &.theirs {
      --rim: #a866f0;
    }
  }
  /* Open at the top, where tiles fly out, and shut at the bottom, where they slide in. */
  .gems {
    position: absolute;
    inset: 0;
    z-index: 4;
    clip-path: inset(-100dvh -10px 0);
    pointer-events: none;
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
    font-size: calc(var(--cell) * 0.75);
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
    border-radius: inherit;
    background: #080a1cc4;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
