<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { dialogs } from '../../ui/dialogs.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { router } from '../../ui/router.svelte';
  import SpeedButton from '../../ui/SpeedButton.svelte';
  import { realmOf } from '../game/game';
  import BattleScreen from '../view/BattleScreen.svelte';
  import GameFrame from '../view/GameFrame.svelte';
  import { takeoverHash, watchHash, type Recording } from './recording';
  import { exitOf } from './takeover';
  import { Viewer } from './viewer.svelte';

  const { recording }: { recording: Recording } = $props();
  const viewer = untrack(() => new Viewer(recording));
  const { position, length, isPlaying } = $derived(viewer);
  const isOver = $derived(!recording.frames[position]!.battle.turn);
  const isFrozen = $derived(dialogs.count > 0);

  $effect(() => viewer.setFrozen(isFrozen));
  onDestroy(() => viewer.setFrozen(true));

  function playFromStart() {
    viewer.seek(0);
    viewer.togglePlay();
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden && viewer.seek(position)} />

<GameFrame
  title="Replay"
  realm={realmOf(viewer.scene)}
  onstart={playFromStart}
  isPaused={!isPlaying}
  onpause={() => viewer.togglePlay()}
  onexit={() => router.go(exitOf(recording))}
>
  <BattleScreen scene={viewer.scene} {isFrozen}>
    <label>
      <span>Replay: move {position} of {length}</span>
      <input
        type="range"
        min="0"
        max={length}
        value={position}
        oninput={(event) => viewer.seek(event.currentTarget.valueAsNumber)}
      />
    </label>
    <button
      aria-label="Step back"
      title="Step back"
      aria-disabled={position === 0}
      onclick={() => viewer.seek(position - 1)}
    >
      <Icon name="back" />
    </button>
    <button
      class="primary"
      aria-label={isPlaying ? 'Pause the replay' : 'Play'}
      data-focus
      onclick={() => viewer.togglePlay()}
    >
      <Icon name={isPlaying ? 'pause' : 'play'} />
    </button>
    <button aria-label="Step" title="Step" aria-disabled={position === length} onclick={() => viewer.step()}>
      <Icon name="skip" />
    </button>
    <SpeedButton />
    <button aria-disabled={isOver} onclick={() => isOver || router.go(takeoverHash(watchHash(recording), position))}>
      Take over
    </button>
  </BattleScreen>
</GameFrame>

<style>
  label {
    display: flex;
    flex: 100%;
    align-items: center;
    gap: 6px;
    padding: 0 8px;
    border-radius: 8px;
    background: var(--panel);
  }
  span {
    flex: none;
    min-width: 10.5em;
    font-size: max(12px, 0.9em);
    font-variant-numeric: tabular-nums;
  }
  input {
    min-width: 0;
    min-height: max(24px, 1.9em);
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--gold);
  }
</style>
