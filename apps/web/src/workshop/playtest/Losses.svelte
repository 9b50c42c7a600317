<!-- What lost attempts leave on the board, which goals they miss, and what ends them early. -->
<script lang="ts">
  import { grouped } from '@campus/input';
  import type { Playtest } from '@campus/match3-engine';
  import { heatMapsOf, LEFTOVERS_TITLE, percent, renderHeatMap } from '@campus/reports';
  import { capitalized, legend } from '../../levels/things';
  import Field from '../../ui/Field.svelte';

  const { result, isStale }: { result: Playtest; isStale: boolean } = $props();
  const { attempts, stuckAttempts, countdownLosses } = $derived(result);
  const maps = $derived(heatMapsOf(result));
  let wanted = $state('');
  const map = $derived(maps.find(({ label }) => label === wanted) ?? maps[0]);
</script>

{#if map}
  <h3>{LEFTOVERS_TITLE}</h3>
  <Field
    label="On the heat map"
    choices={maps.map(({ label }) => label)}
    bind:value={() => map.label, (label) => (wanted = label)}
  />
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- it holds only numbers -->
  <div class={['heat', { isStale }]}>{@html renderHeatMap(map.shares, LEFTOVERS_TITLE)}</div>
{/if}
<ul class={{ isStale }}>
  {#each result.goals.filter(({ missed }) => missed > 0) as { goal, missed, left }, i (i)}
    <li>
      {capitalized(legend.goalName(goal))}: missed in {percent(missed / attempts)}, by a median of
      {grouped(left.median!)}.
    </li>
  {/each}
  {#if countdownLosses > 0}<li>A countdown ran out in {percent(countdownLosses / attempts)}.</li>{/if}
  {#if stuckAttempts > 0}<li>No move was left in {percent(stuckAttempts / attempts)}.</li>{/if}
</ul>

<style>
  ul {
    padding: 0;
    color: var(--muted);
    font-size: 0.8rem;
    list-style: none;
    overflow-wrap: anywhere;
  }
  .isStale {
    opacity: 0.35;
  }
  .heat :global(svg) {
    display: block;
    margin: auto;
  }
</style>
