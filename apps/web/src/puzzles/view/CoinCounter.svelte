<!-- The coins that a battle has brought so far. In an Expedition they are added to the run's, hence the plus. -->
<script lang="ts">
  import { plural } from '@campus/input';
  import { COIN } from '../art/pictures';
  import type { Scene } from '../game/scene.svelte';
  import { help } from '../help/help.svelte';

  const { scene }: { scene: Scene } = $props();
  const label = $derived(
    `${plural(scene.coins, 'coin')} from this battle${scene.bout ? ', which a win adds to your purse' : ''}`,
  );
</script>

<button class="coin-counter panel" aria-label={label} title={label} onclick={() => (help.at = 'coins')}>
  <img src={COIN} alt="" draggable="false" />
  {#key scene.coins}<b>{scene.bout ? '+' : ''}{scene.coins}</b>{/key}
</button>

<style>
  .coin-counter {
    flex: none;
    gap: 2px;
    min-height: 26px;
    margin-left: auto;
    padding: 0 6px 0 3px;
    color: var(--gold);
    font-size: max(13px, 1.1em);
  }
  img {
    width: 1.5em;
  }
  b {
    min-width: 1.7em;
    animation: count calc(700 * var(--ms));
  }

  @media (prefers-reduced-motion: reduce) {
    b {
      animation: none;
    }
  }
  @keyframes count {
    40% {
      color: #fff;
      scale: 1.4;
    }
  }
</style>
