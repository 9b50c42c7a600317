<script lang="ts">
  import { grouped } from '@campus/input';
  import Icon from '../ui/Icon.svelte';
  import { describeCycle } from './narration';
  import type { Replay } from './replay.svelte';
  import { SPEEDS } from './saved-table';

  const { replay }: { replay: Replay } = $props();
  const { position, last, isComplete, isPlaying, isAtEnd, cycle } = $derived(replay);
  const isCutShort = $derived(isComplete && !last.result);
  const slideTo = (round: number) => (round < last.rounds ? replay.seek(round) : replay.skipToEnd());
</script>

<section class="panel" aria-label="Controls">
  <div class="progress">
    <h2>Round {grouped(position)} of {grouped(last.rounds)}{isComplete ? '' : ' so far'}</h2>
    <input
      type="range"
      aria-label="Round"
      min="0"
      max={last.rounds}
      value={position}
      oninput={(event) => slideTo(event.currentTarget.valueAsNumber)}
    />
  </div>
  <div class="buttons">
    <button aria-label="Back to the deal" aria-disabled={position === 0} onclick={() => replay.seek(0)}>
      <Icon name="back" />
    </button>
    <button aria-disabled={position === 0} onclick={() => replay.seek(position - 1)}>Step back</button>
    <button class="primary" aria-disabled={isAtEnd} onclick={() => replay.flip()}>Flip</button>
    <button aria-label="Skip to the end" aria-disabled={isAtEnd} onclick={() => replay.skipToEnd()}>
      <Icon name="skip" />
    </button>
  </div>
  <div class="buttons">
    <button class="auto" onclick={() => replay.togglePlay()}>
      <Icon name={isPlaying ? 'pause' : 'play'} />{isPlaying ? 'Pause' : 'Auto-play'}
    </button>
    <label>
      Speed
      <select bind:value={() => replay.speed, (speed) => replay.setSpeed(speed)}>
        {#each Object.keys(SPEEDS) as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
  </div>
  {#if cycle || isCutShort}
    <p>
      {#if cycle}{describeCycle(cycle)}{/if}
      {#if isCutShort}
        The table, chart and transcript stop at round {grouped(last.rounds)}, short of the cap of {grouped(
          last.rules.maxRounds,
        )}.
      {/if}
    </p>
  {/if}
</section>

<style>
  section,
  div,
  label {
    display: flex;
    align-items: center;
    gap: 6px 8px;
  }
  section {
    flex-wrap: wrap;
    column-gap: 32px;
    padding: 8px 14px 10px;
  }
  .progress,
  p {
    flex: 100%;
    flex-wrap: wrap;
  }
  h2 {
    min-width: 13em;
    font: inherit;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
  }
  input {
    flex: 1 200px;
    min-height: 26px;
    padding: 0;
    accent-color: var(--gold);
  }
  .buttons {
    flex: auto;
  }
  button {
    padding: 0 min(0.9em, 2.6vw);
  }
  .primary,
  .auto {
    flex: 1;
  }
  .auto {
    min-width: min(8em, 34vw);
  }
  label {
    color: var(--muted);
    font-size: min(1em, 4.4vw);
  }
  select {
    width: 6.8em;
    color: var(--text);
  }
  p {
    color: var(--gold);
    font-size: 0.85rem;
  }
  @media (width >= 600px) and (height < 480px) {
    section {
      --control: 34px;
      gap: 2px 8px;
      padding-block: 2px 6px;
      font-size: 0.85rem;
    }
    button {
      padding: 0 0.6em;
    }
  }
</style>
