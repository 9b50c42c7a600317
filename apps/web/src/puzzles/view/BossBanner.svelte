<!-- Lies over the board to present a boss: before the first move with its advice, and again as it is enraged. -->
<script lang="ts">
  import type { Unit } from '@campus/battle';
  import { portraitOf } from '../art/pictures';
  import type { Scene } from '../game/scene.svelte';

  /** `isOpening` while a player has yet to touch the board. */
  const { scene, isOpening }: { scene: Scene; isOpening: boolean } = $props();
  const id = $props.id();
  const boss = $derived(scene.teams.computer.find(({ unit }) => unit.isBoss)?.unit);
  const advice = $derived(scene.foe?.advice);
  let dismissedIn = $state.raw<Scene>();

  $effect(() => {
    if (!isOpening) dismissedIn = scene;
  });

  /** After the page has given the focus to the board. */
  function takeFocus(button: HTMLElement) {
    const timer = setTimeout(() => button.focus(), 50);
    return () => clearTimeout(timer);
  }
</script>

{#snippet portrait(unit: Unit, isEnraged: boolean)}
  <img src={portraitOf(unit, isEnraged)} alt="" draggable="false" />
{/snippet}

{#if scene.enraging}
  <div class="boss-banner enraged">
    {@render portrait(scene.enraging, true)}
    <div>
      <h2>Enraged!</h2>
      <p>{scene.enraging.name} begins the second phase.</p>
    </div>
  </div>
{:else if boss && advice && dismissedIn !== scene}
  <div class="boss-banner overlay">
    {@render portrait(boss, false)}
    <div>
      <h2>{boss.name}</h2>
      <p {id}>{advice}</p>
      <button class="primary" aria-describedby={id} onclick={() => (dismissedIn = scene)} {@attach takeFocus}>
        To battle
      </button>
    </div>
  </div>
{/if}
<!-- Fetched ahead, since it is shown only for a moment. -->
{#if boss && scene.battle.moves > 0}<div hidden>{@render portrait(boss, true)}</div>{/if}

<style>
  .boss-banner {
    --control: max(26px, var(--scale) * 0.7);
    position: absolute;
    inset: 0;
    z-index: 5;
    display: flex;
    align-items: center;
    gap: calc(var(--scale) * 0.3);
    padding: calc(var(--scale) * 0.3);
    background: #080a1ce6;
    font-size: max(11px, var(--scale) * 0.33);
    line-height: 1.2;

    div {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      justify-items: start;
      gap: 0.5em;
    }
  }
  img {
    width: min(var(--scale) * 3.2, var(--board-height) * 0.7);
    border: 3px double var(--gold);
    border-radius: 12%;
  }
  h2 {
    font-size: max(13px, var(--scale) * 0.52);
    line-height: 1;
  }
  .enraged {
    inset-block: 12%;
    background: linear-gradient(90deg, #5c0b1cf2, #1a0510f2);
    box-shadow: 0 0 30px 6px #ff3d4a99;
    pointer-events: none;

    img {
      border-color: #ff5f6d;
      animation: grow calc(500 * var(--ms)) cubic-bezier(0.2, 1.6, 0.5, 1);
    }
    h2 {
      color: #ffb3a8;
      font-size: calc(var(--scale) * 0.85);
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .enraged img {
      animation: none;
    }
  }
  @keyframes grow {
    from {
      scale: 0.3;
    }
  }
</style>
