<script lang="ts">
  import { preferences } from '../game/preferences.svelte';
  import type { Scene } from '../game/scene.svelte';
  import ColorCycle from './ColorCycle.svelte';

  const { scene, isPaused }: { scene: Scene; isPaused: boolean } = $props();
  // The stored record is ahead of the screen while a move is shown, and would give away how it ends.
  const earlierBest = preferences.current.bestScore;
  const best = $derived(Math.max(earlierBest, scene.wave - 1));
  const TURNS = { player: 'Your turn', computer: "Computer's turn" };
</script>

<section class="panel" aria-label="Standing">
  <p class={['turn', scene.turn, { isPaused }]} role="status">{scene.turn ? TURNS[scene.turn] : 'Game over'}</p>
  <dl>
    <div>
      <dt>Wave</dt>
      <dd>{scene.wave}</dd>
    </div>
    <div>
      <dt>Best</dt>
      <dd>{best}</dd>
    </div>
  </dl>
  <div class="cycle">
    <h2>Double damage</h2>
    <ColorCycle />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-area: standing;
    align-self: center;
    gap: 16px;
    padding: 16px 12px;
    text-align: center;
  }
  .turn {
    padding: 0.55em 0;
    border-radius: 10px;
    background: var(--raised);
    font-weight: 800;
    white-space: nowrap;

    &.player {
      background: var(--gold);
      color: #2d1a02;
    }
    &.computer {
      background: #7436b8;
    }
    &.isPaused {
      filter: saturate(0.2);
    }
  }
  dl {
    display: flex;
    justify-content: space-evenly;
  }
  dt,
  h2 {
    color: var(--muted);
    font: inherit;
    font-size: 0.8em;
  }
  dd {
    font-size: 2.1em;
    font-weight: 800;
    line-height: 1.1;
  }
  h2 {
    margin-bottom: 4px;
  }

  @media (height < 500px), (aspect-ratio < 1.15) {
    section {
      --gem-size: 19px;
      gap: 10px;
      padding: 8px 6px;
      font-size: 0.8rem;
    }
  }
  @media (aspect-ratio < 1.15) {
    section {
      grid-template-columns: 8.6em 1fr auto;
      align-items: center;
      gap: 2px;
      padding: 3px 6px 3px 3px;
    }
    .turn {
      padding: 0.4em 0;
    }
    dl div {
      display: flex;
      align-items: baseline;
      gap: 3px;
    }
    dd {
      font-size: 1.25em;
    }
    h2 {
      display: none;
    }
  }
</style>
