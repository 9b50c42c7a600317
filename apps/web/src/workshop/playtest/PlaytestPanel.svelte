<script lang="ts">
  import { grouped, plural } from '@campus/input';
  import { fitOf, LEFTOVERS_TITLE, leftoverShares, percent, renderHeatMap } from '@campus/reports';
  import { capitalized, subjectOf } from '../../levels/words';
  import ChartView from '../../ui/ChartView.svelte';
  import Field from '../../ui/Field.svelte';
  import SeedField from '../../ui/SeedField.svelte';
  import Star from '../../ui/Star.svelte';
  import type { Editor } from '../editor/editor.svelte';
  import { DIFFICULTIES, movesChart } from './difficulty';
  import type { LivePlaytest } from './live-playtest';
  import Rates from './Rates.svelte';
  import type { Run } from './run.svelte';
  import { ATTEMPT_COUNTS, setup } from './setup';

  const { editor, live }: { editor: Editor; live: LivePlaytest } = $props();
  const CHART_HEIGHT = 170;
  const about = ({ isDone }: Run) => (isDone ? '' : 'about ');

  const { level } = $derived(editor.review);
  const run = $derived(live.runs[setup.current.bot]);
  const { result } = $derived(run);
  const longer = $derived(live.longer.result);
  const shares = $derived(result && leftoverShares(result));
  const stars = $derived(run.isTelling ? result?.suggestedStars : null);
</script>

<section class="panel" aria-label="Playtest">
  <h2>Playtest</h2>
  {#if live.failure}<p role="alert">The playtest failed: {live.failure}</p>{/if}
  <Rates {live} />
  {#if !level}<p>The bots play again when the mistakes are mended.</p>{/if}
  <div class={{ isStale: live.longer.isStale }} style:min-height="{CHART_HEIGHT}px">
    {#if longer && level}<ChartView chart={movesChart(longer, level.moves)} height={CHART_HEIGHT} />{/if}
  </div>
  <div class="fits" role="group" aria-label="Set the moves for a difficulty">
    {#each DIFFICULTIES as { name, rate } (name)}
      {const moves = $derived(longer && live.longer.isTelling ? fitOf(longer, rate).moves : undefined)}
      <button aria-disabled={!moves} onclick={() => moves && editor.set({ moves: String(moves) })}>
        {name}
        <small>
          {100 * rate}%: {moves ? about(live.longer) + plural(moves, 'move') : moves === null ? 'out of reach' : '…'}
        </small>
      </button>
    {/each}
  </div>
  <button aria-disabled={!stars} onclick={() => stars && editor.set({ stars: stars.map(String) })}>
    <Star />Set the stars{stars ? ` to ${about(run)}${stars.map(grouped).join(' and ')}` : ''}
  </button>
  {#if result && level && result.wins < result.attempts}
    {#if shares}
      <h3>{LEFTOVERS_TITLE}</h3>
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- it holds only numbers -->
      <div class={['heat', { isStale: run.isStale }]}>{@html renderHeatMap(shares, LEFTOVERS_TITLE)}</div>
    {/if}
    <ul class={{ isStale: run.isStale }}>
      {#each result.goals.filter(({ missed }) => missed > 0) as { goal, missed, left }, i (i)}
        <li>
          {capitalized(subjectOf(goal).name)}: missed in {percent(missed / result.attempts)}, by a median of {grouped(
            left.median!,
          )}.
        </li>
      {/each}
      {#if result.stuckAttempts > 0}<li>No move was left in {percent(result.stuckAttempts / result.attempts)}.</li>{/if}
    </ul>
  {/if}
  <div class="setup">
    <SeedField placeholder="1" bind:seed={() => setup.typed.seed.trim(), (seed) => setup.update({ seed })} />
    <Field
      label="Attempts"
      choices={ATTEMPT_COUNTS.map(String)}
      bind:value={() => String(setup.current.attempts), (text) => setup.update({ attempts: Number(text) })}
    />
  </div>
  <p>With these, <code>campus level sim</code> gives the same figures for the exported file. No bot uses a booster.</p>
</section>

<style>
  section {
    --control: 34px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 8px 10px 10px;
    font-size: 0.85rem;
  }
  h2 {
    font-size: 1.1rem;
  }
  p,
  ul {
    padding: 0;
    color: var(--muted);
    font-size: 0.8rem;
    list-style: none;
  }
  [role='alert'] {
    color: var(--danger);
  }
  .isStale {
    opacity: 0.35;
  }
  .fits,
  .setup {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px 6px;
  }
  .fits button {
    flex-direction: column;
    gap: 0;
    padding: 3px 0;
    line-height: 1.1;
  }
  small {
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
  }
  .heat :global(svg) {
    display: block;
    margin: auto;
  }
</style>
