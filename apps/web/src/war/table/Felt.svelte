<script lang="ts">
  import { describeResult, describeRound, warsIn, warTitle } from '../narration';
  import type { Replay } from '../replay.svelte';
  import { SPEEDS } from '../saved-table';
  import Seat from './Seat.svelte';

  const { replay }: { replay: Replay | undefined } = $props();
  /** The time of a round's animation, in milliseconds. */
  const beat = $derived(Math.min(SPEEDS[replay?.speed ?? 'Normal'], replay?.isPlaying ? Infinity : SPEEDS.Normal));
</script>

<section class="felt" aria-label="Table" style:--beat="{beat}ms">
  {#if replay}
    {@render game(replay)}
  {:else}
    <p role="alert"><strong>No deal</strong>This link has a mistake in it. Put the marked field right, and deal.</p>
  {/if}
</section>

{#snippet game({ shown, cleared, isPlaying, isAtEnd }: Replay)}
  <Seat player={1} {shown} {cleared} />
  <p role="status" aria-live={isPlaying ? 'off' : 'polite'}>
    {#if shown.game.result}
      <strong>{describeResult(shown.game.result)}</strong>
    {:else if isAtEnd}
      <strong>The table stops here</strong>
    {:else if warsIn(shown.events) > 0}
      <strong class="war">{warTitle(warsIn(shown.events))}</strong>
    {/if}
    {describeRound(shown.events)}
  </p>
  <Seat player={2} {shown} {cleared} />
{/snippet}

<style>
  .felt {
    --card: clamp(64px, min(10vw, (100dvh - 425px) / 2.8), 150px);
    --gap: clamp(10px, 2vw, 24px);
    display: grid;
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
    align-content: center;
    min-height: 72px;
    text-align: center;
    text-wrap: balance;
  }
  strong {
    color: #ffe29a;
    font: var(--display);
    font-size: 1.3em;
    line-height: 1.15;
    text-shadow: 0 2px 4px #0009;
  }
  .war {
    font-size: 1.7em;
    letter-spacing: 0.08em;
  }
  @media (width < 600px) {
    .felt {
      padding-block: 8px;
      font-size: 0.85rem;
    }
    p {
      min-height: 84px;
    }
  }
  /* In a low window the players sit side by side, so that both are in view with the controls. */
  @media (width >= 600px) and (height < 480px) {
    .felt {
      --card: 64px;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 16px;
      min-height: 0;
      padding: 4px 10px 0;
      font-size: 0.85rem;
    }
    p {
      grid-area: 2 / 1 / auto / -1;
      min-height: 44px;
    }
    .war {
      font-size: 1.3em;
    }
  }
</style>
