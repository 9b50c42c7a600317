<!-- Sets the stars or, where those would reward slow play, the points that mend it. -->
<script lang="ts">
  import { grouped } from '@campus/input';
  import { roughPercent } from '@campus/reports';
  import Star from '../../ui/Star.svelte';
  import type { Editor } from '../editor/editor.svelte';
  import { staleStarShares } from '../pack/measures';
  import type { PlaytestRun } from './live-playtest.svelte';

  const { editor, run, unit }: { editor: Editor; run: PlaytestRun; unit: 'move' | 'second' } = $props();
  const key = $derived(`${unit}Left` as const);
  const result = $derived(run.isReliable ? run.result : null);
  const stars = $derived(result?.suggestedStars);
  const points = $derived(result?.suggestedMoveLeft);
  const earned = $derived(result?.level.scoring[key]);
  const stale = $derived(result && staleStarShares(editor.review.level?.stars, result));

  function set() {
    if (stars) editor.set({ stars: stars.map(String) });
    else if (points) editor.set({ scoring: { ...editor.draft.scoring, [key]: String(points) } });
  }
</script>

<!-- One button for both, which keeps the focus from the first step to the second. -->
<button aria-disabled={!stars && (!points || points === earned)} onclick={set}>
  {#if points}
    Give {grouped(points)} points for a {unit} left
  {:else}
    <Star />Set the stars{stars ? ` to ${run.isDone ? '' : 'about '}${stars.map(grouped).join(' and ')}` : ''}
  {/if}
</button>
{#if stale}
  <p role="status">
    The stars are stale: {roughPercent(stale[0]!)}% of wins earn two, and {roughPercent(stale[1]!)}% earn three. They
    are meant for 50% and 20%.
  </p>
{/if}
{#if points}
  <p>
    No stars are suggested, since they would reward slow play:
    {#if result?.level.finale?.length}
      the finale makes too little of the moves left, beside what a slow or lucky win scores.
    {:else if earned}
      the {grouped(earned)} points for a {unit} left are too few, beside what a slow or lucky win scores.
    {:else}
      a {unit} left earns no points, so a win that takes longer scores more.
    {/if}
  </p>
{/if}

<style>
  p {
    color: var(--gold);
    font-size: 0.8rem;
  }
</style>
