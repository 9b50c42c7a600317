<!-- The stars and the score of a win. The moves or seconds left are counted into both, for the eye alone. -->
<script lang="ts">
  import { grouped, plural } from '@campus/input';
  import type { Attempt } from '@campus/match3-engine';
  import { prefersReducedMotion } from 'svelte/motion';
  import Stars, { MOST_STARS } from '../../ui/Stars.svelte';
  import { spareText } from '../words';

  const { attempt, isNew }: { attempt: Attempt; isNew: boolean } = $props();
  const { stars, score, movesLeft, secondsLeft, movesPlayed, level } = $derived(attempt);
  const spare = $derived(Math.ceil(secondsLeft ?? movesLeft));
  const each = $derived(level.scoring[level.seconds ? 'secondLeft' : 'moveLeft']!);
  const bonus = $derived(spare * each);
  /** In milliseconds: the wait before the count, and the longest that it and one of its beats may take. */
  const [WAIT, COUNT, BEAT] = [700, 1500, 220];
  const MOST_BEATS = 30;

  let counted = $state(0);
  const uncounted = $derived(isNew && bonus > 0 && !prefersReducedMotion.current ? Math.max(0, spare - counted) : 0);
  const shown = $derived(score - uncounted * each);
  const shownStars = $derived(stars - (level.stars?.filter((needed) => shown < needed && needed <= score).length ?? 0));

  $effect(() => {
    if (uncounted === 0) return;
    const stride = Math.ceil(spare / MOST_BEATS);
    const timer = setTimeout(() => (counted += stride), counted ? Math.min(BEAT, (COUNT * stride) / spare) : WAIT);
    return () => clearTimeout(timer);
  });

  const remark = $derived.by(() => {
    if (level.endless) return `In ${plural(movesPlayed, 'move')}`;
    if (bonus > 0) return `${grouped(score - bonus)}, plus ${spareText(attempt)} left × ${grouped(each)}`;
    return spare > 0 ? `With ${spareText(attempt)} to spare` : 'On the last move';
  });
</script>

<div class={['stars', { isCounted: isNew && bonus > 0 }]} role="img" aria-label="{stars} of {MOST_STARS} stars">
  <div aria-hidden="true"><Stars count={shownStars} /></div>
</div>
<p>
  <b aria-hidden="true">{plural(shown, 'point')}</b>
  <span class="unseen">{plural(score, 'point')}.</span>
  {remark}
</p>

<style>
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
  b {
    display: block;
    font-size: min(1.5em, 6dvh);
    line-height: 1.2;
  }

  @media (prefers-reduced-motion: no-preference) {
    .stars :global(.isWon) {
      animation: land 420ms cubic-bezier(0.3, 0, 0.4, 1.5) both;
    }
    /* In a count, each lands as the score reaches it. */
    .stars:not(.isCounted) :global {
      svg:nth-child(2) {
        animation-delay: 220ms;
      }
      svg:nth-child(3) {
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
