<script lang="ts">
  import { previewMove } from '@campus/battle';
  import { Caster } from '../game/caster.svelte';
  import { preferences } from '../game/preferences.svelte';
  import type { Session } from '../game/session.svelte';
  import { Swapper } from '../game/swapper.svelte';
  import Board from './Board.svelte';
  import Coach from './Coach.svelte';
  import Controls from './Controls.svelte';
  import Standing from './Standing.svelte';
  import StatusBar from './StatusBar.svelte';
  import Team from './Team.svelte';

  const { session, isFrozen, isPaused }: { session: Session; isFrozen: boolean; isPaused: boolean } = $props();

  const scene = $derived(session.scene);
  const canPlay = $derived(session.isPlayersTurn && !isFrozen);
  const swapper = new Swapper((move) => session.swap(move));
  const caster = new Caster(() => session);
  const stage = $derived(session.stage);
  const preview = $derived(canPlay && swapper.aimed ? previewMove(session.battle, swapper.aimed) : undefined);

  // The screen outlives a game, since building it anew would stall the page. A choice made in one game must not.
  $effect(() => {
    void session;
    swapper.pick(null);
    caster.cancel();
  });
  $effect(() => {
    if (!canPlay) swapper.pick(null);
    if (!canPlay || swapper.picked) caster.cancel();
  });

  function freezeAnimations(screen: HTMLElement) {
    if (!isFrozen) return;
    const running = screen.getAnimations({ subtree: true }).filter((animation) => animation.playState === 'running');
    running.forEach((animation) => animation.pause());
    return () => running.forEach((animation) => animation.playState === 'paused' && animation.play());
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && caster.cancel()} />

<main class={{ campaign: stage }} style:--ms="{1 / preferences.current.speed}ms" {@attach freezeAnimations}>
  <Standing {session} {stage} {isPaused} />
  <div class="arena">
    <Team side="player" {scene} {preview} {caster} {canPlay} />
    <Team side="computer" {scene} {preview} {caster} {canPlay} />
    <Board {session} {swapper} {canPlay} {isPaused} {preview} />
    {#if stage && canPlay}<Coach {session} {caster} />{/if}
  </div>
  <Controls {session} {isFrozen} />
  <StatusBar log={scene.log} />
</main>

<style>
  /* Registered, these are worked out once, and not again by every element that uses them. */
  @property --cell {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }
  @property --card-height {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }

  /* Every length of the arena comes from one cell, so units stand over their columns and tiles know how far to fly. */
  main {
    --gap: 8px;
    --status: 80px;
    --card-cells: 1.75;
    --spare-width: 440px;
    --spare-height: calc(var(--status) + 5 * var(--gap));
    --cell: min(
      (100vw - var(--spare-width)) / 9,
      (100dvh - var(--menu) - var(--spare-height)) / (6 + 2 * var(--card-cells)),
      104px
    );
    --card-height: calc(var(--cell) * var(--card-cells));
    display: grid;
    grid-template:
      'standing arena controls' auto
      'standing status controls' var(--status) / minmax(0, 230px) calc(9 * var(--cell)) minmax(0, 230px);
    place-content: center;
    gap: var(--gap) 22px;
    padding: 0 8px;
    user-select: none;
  }
  .campaign {
    --card-cells: 2.15;
  }
  .arena {
    position: relative;
    display: grid;
    grid-area: arena;
    gap: var(--gap);
  }

  @media (height < 500px) {
    main {
      --gap: 3px;
      --status: 34px;
      --card-cells: 1.3;
      --spare-width: 260px;
      grid-template-areas: 'standing arena controls' 'status status status';
      grid-template-columns: minmax(0, 160px) calc(9 * var(--cell)) minmax(0, 160px);
      column-gap: 10px;
    }
    .campaign {
      --card-cells: 1.9;
    }
  }

  @media (aspect-ratio < 1.15) {
    main {
      --gap: 6px;
      --status: 66px;
      --card-cells: 2.4;
      --spare-width: 12px;
      --spare-height: calc(var(--status) + 78px + 7 * var(--gap));
      grid-template: 'standing' 36px 'arena' auto 'status' minmax(var(--status), 150px) 'controls' 42px / calc(
          9 * var(--cell)
        );
      padding: var(--gap) 0;
    }
    .campaign {
      --status: 52px;
      --card-cells: 2.65;
    }
  }
</style>
