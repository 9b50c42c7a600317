<script lang="ts">
  import { grouped, plural } from '@campus/input';
  import type { Attempt } from '@campus/match3-engine';
  import type { Snippet } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Stars from '../../ui/Stars.svelte';
  import Goals from './Goals.svelte';

  interface Props {
    attempt: Attempt;
    onclose: () => void;
    children: Snippet;
    actions: Snippet;
  }

  const { attempt, onclose, children, actions }: Props = $props();
  const { status, stars, score, movesLeft, goals, level } = $derived(attempt);
  const nextStar = $derived(level.stars?.[stars - 1]);
  const title = $derived(status === 'won' ? 'Solved' : movesLeft > 0 ? 'No match is left' : 'Out of moves');
</script>

<Dialog {title} {onclose} {actions}>
  <div class="ending">
    {#if status === 'won'}
      <div class="stars"><Stars count={stars} /></div>
      <p>
        <b>{plural(score, 'point')}</b>, {movesLeft > 0
          ? `with ${plural(movesLeft, 'move')} to spare`
          : 'on the last move'}.
      </p>
      {#if nextStar}<p class="aside">The next star takes {grouped(nextStar)}.</p>{/if}
    {:else}
      <p>Still to go:</p>
      <div class="left"><Goals goals={goals.filter(({ left }) => left > 0)} /></div>
      <p class="aside">{plural(score, 'point')}. The next try has a new board, and all its boosters.</p>
    {/if}
    <p class="more">{@render children()}<button onclick={onclose}>See the board</button></p>
  </div>
</Dialog>

<style>
  .ending {
    display: grid;
    justify-items: center;
    gap: min(8px, 1dvh);
    overflow: clip;
    text-align: center;
  }
  .stars {
    width: 100%;
    padding: 0.15em 0;
    background: radial-gradient(closest-side, #ffcf5a40, transparent);
    font-size: min(76px, 15dvh);
    line-height: 1;

    :global(svg:nth-child(odd)) {
      translate: 0 0.08em;
      scale: 0.8;
    }
  }
  .left {
    font-size: min(22px, 6dvh);
  }
  .aside {
    color: var(--muted);
    font-size: 0.9em;
  }
  .more {
    --control: 30px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    padding: 4px;
    font-size: 0.8rem;
  }

  @media (prefers-reduced-motion: no-preference) {
    .stars :global {
      .isWon {
        animation: land 420ms cubic-bezier(0.3, 0, 0.4, 1.5) both;
      }
      :nth-child(2) {
        animation-delay: 220ms;
      }
      :nth-child(3) {
        animation-delay: 440ms;
      }
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(0) rotate(-140deg);
    }
  }
</style>
