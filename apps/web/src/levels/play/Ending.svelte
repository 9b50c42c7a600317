<script lang="ts">
  import { grouped, plural } from '@campus/input';
  import type { Attempt } from '@campus/match3-engine';
  import type { Snippet } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { nextTimerIn, timerName } from '../words';
  import Goals from './Goals.svelte';
  import Win from './Win.svelte';

  interface Props {
    attempt: Attempt;
    /** Whether the player has yet to see this result. */
    isNew: boolean;
    onclose: () => void;
    children: Snippet;
    actions: Snippet;
  }

  const { attempt, isNew, onclose, children, actions }: Props = $props();
  const { status, stars, score, movesLeft, secondsLeft, goals, level } = $derived(attempt);
  const nextStar = $derived(level.stars?.[stars - 1]);
  const missed = $derived(goals.filter(({ left }) => left > 0));
  // An attempt does not store why it was lost, but its board shows it.
  const timer = $derived(nextTimerIn(attempt));
  const title = $derived.by(() => {
    if (status === 'won') return 'Solved';
    if (timer?.countdown === 0) return 'A countdown ran out';
    if (secondsLeft === 0) return 'Out of time';
    return movesLeft > 0 || level.moves === 0 ? 'No match is left' : 'Out of moves';
  });
</script>

<Dialog {title} {onclose} {actions}>
  <div class="ending">
    {#if status === 'won'}
      <Win {attempt} {isNew} />
      {#if nextStar}<p class="aside">The next star takes {grouped(nextStar)}.</p>{/if}
    {:else}
      {#if timer?.countdown === 0}<p>The {timerName(timer)} has counted down to 0.</p>{/if}
      {#if missed.length > 0}
        <p>Still to go:</p>
        <div class="left"><Goals goals={missed} {level} /></div>
      {/if}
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
</style>
