<script lang="ts">
  import type { Chances } from '../odds/odds.svelte';
  import type { Replay } from '../replay.svelte';
  import { SPEEDS } from '../saved-table';
  import PlayerList from './PlayerList.svelte';
  import { MOST_SEATS } from './Seat.svelte';
  import Seats from './Seats.svelte';

  const { replay, chances }: { replay: Replay | undefined; chances: Chances | undefined } = $props();
  /** The time of a round's animation, in milliseconds. */
  const roundTime = $derived(Math.min(SPEEDS[replay?.speed ?? 'Normal'], replay?.isPlaying ? Infinity : SPEEDS.Normal));
</script>

<section class="card-table" aria-label="Table" style:--round-time="{roundTime}ms">
  {#if !replay || !chances}
    <p role="alert"><strong>No deal</strong>This link has a mistake in it. Put the marked field right, and deal.</p>
  {:else if replay.players > MOST_SEATS}
    <PlayerList {replay} />
  {:else}
    <Seats {replay} {chances} />
  {/if}
</section>

<style>
  .card-table {
    --gap: clamp(10px, 2vw, 24px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 300px;
    padding: 14px calc(var(--gap) + 4px);
    overflow: hidden;
    border: clamp(5px, 1vw, 12px) solid #57331c;
    border-radius: clamp(20px, 3vw, 40px);
    background:
      repeating-linear-gradient(45deg, #ffffff06 0 1px, #0000 1px 3px),
      repeating-linear-gradient(-45deg, #0000000d 0 1px, #0000 1px 3px),
      radial-gradient(ellipse at center, #17724d, #0b422d 85%) #0f5439;
    box-shadow:
      inset 0 0 0 2px #c99c4a,
      inset 0 0 36px #000a,
      0 0 0 2px #2b170b,
      0 10px 28px #000a;
  }
  p {
    display: grid;
    text-align: center;
    text-wrap: balance;
  }
  .card-table :global(strong) {
    color: #ffe29a;
    font: var(--display);
    font-size: var(--headline, 1.3em);
    line-height: 1.15;
    text-shadow: 0 2px 4px #0009;
  }
  @media (width < 600px) {
    .card-table {
      padding-block: 8px;
      font-size: 0.85rem;
    }
  }
  @media (width >= 600px) and (height < 480px) {
    .card-table {
      min-height: 0;
      padding: 4px 10px 0;
      font-size: 0.85rem;
    }
  }
</style>
