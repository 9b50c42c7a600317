<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { preferences, SPEEDS } from '../game/preferences.svelte';
  import type { Session } from '../game/session.svelte';

  const { session, isFrozen }: { session: Session; isFrozen: boolean } = $props();
  const speed = $derived(preferences.current.speed);
  const nextSpeed = $derived(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]!);
</script>

<!-- These come and go with every move, and `disabled` would drop the keyboard's focus each time. -->
<section class="panel" aria-label="Controls">
  <button aria-disabled={isFrozen || !session.isPlayersTurn} onclick={() => isFrozen || session.showHint()}>
    <Icon name="hint" />Hint
  </button>
  <button aria-pressed={session.isAuto} aria-label="Auto-play" onclick={() => session.toggleAuto()}>
    <Icon name="auto" /><span>Auto<span class="long">-play</span></span>
  </button>
  <button aria-label="Speed {speed}×" onclick={() => preferences.update({ speed: nextSpeed })}>
    <Icon name="speed" /><span><span class="long">Speed</span> {speed}×</span>
  </button>
  <button aria-disabled={isFrozen || !session.isBusy} onclick={() => isFrozen || session.skip()}>
    <Icon name="skip" />Skip
  </button>
</section>

<style>
  section {
    --control: 44px;
    display: grid;
    grid-area: controls;
    align-self: center;
    gap: 8px;
    padding: 14px;
  }

  @media (height < 500px), (aspect-ratio < 1.15) {
    section {
      --control: 40px;
      gap: 6px;
      padding: 6px;
      font-size: 0.85rem;
    }
    button {
      padding: 0;
    }
  }
  @media (aspect-ratio < 1.15) {
    section {
      grid-template-columns: repeat(4, 1fr);
      padding: 0;
      border: 0;
      background: none;
      box-shadow: none;
    }
    .long {
      display: none;
    }
  }
</style>
