<script lang="ts">
  import { describeResult, describeRound, warsIn, warTitle } from '../narration';
  import type { Replay } from '../replay.svelte';

  const { replay }: { replay: Replay } = $props();
  const { game, events } = $derived(replay.shown);
</script>

<p role="status" aria-live={replay.isPlaying ? 'off' : 'polite'}>
  {#if game.result}
    <strong>{describeResult(game.result)}</strong>
  {:else if replay.isAtEnd}
    <strong>The table stops here</strong>
  {:else if warsIn(events) > 0}
    <strong class="war">{warTitle(warsIn(events))}</strong>
  {/if}
  {describeRound(events)}
</p>

<style>
  p {
    display: grid;
    align-content: center;
    min-height: var(--narration, 72px);
    text-align: center;
    text-wrap: balance;
  }
  .war {
    --headline: 1.7em;
    letter-spacing: 0.08em;
  }
  @media (width < 600px) {
    p {
      min-height: var(--narration, 84px);
    }
  }
  @media (width >= 600px) and (height < 480px) {
    p {
      display: block;
      min-height: 44px;
    }
    .war {
      --headline: 1.3em;
    }
    strong {
      margin-right: 0.4em;
    }
  }
</style>
