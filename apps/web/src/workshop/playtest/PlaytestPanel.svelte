<script lang="ts">
  import { plural } from '@campus/input';
  import { USUAL_PACE } from '@campus/match3-engine';
  import { fitOf, paceText } from '@campus/reports';
  import ChartView from '../../ui/ChartView.svelte';
  import Field from '../../ui/Field.svelte';
  import SeedField from '../../ui/SeedField.svelte';
  import type { Editor } from '../editor/editor.svelte';
  import { curveOf, DIFFICULTIES } from './difficulty';
  import type { LivePlaytest } from './live-playtest';
  import Losses from './Losses.svelte';
  import Rates from './Rates.svelte';
  import type { Run } from './run.svelte';
  import { ATTEMPT_COUNTS, setup } from './setup';
  import StarsButton from './StarsButton.svelte';

  const { editor, live }: { editor: Editor; live: LivePlaytest } = $props();
  const CHART_HEIGHT = 170;
  const about = ({ isDone }: Run) => (isDone ? '' : 'about ');

  const { level } = $derived(editor.review);
  const run = $derived(live.runs[setup.current.bot]);
  const { result } = $derived(run);
  const { budget } = $derived(editor.draft);
  const unit = $derived(budget === 'seconds' ? 'second' : 'move');
  // A stale curve stays until the next comes, but not one over the other budget.
  const longer = $derived(live.longer.result?.level[budget] ? live.longer.result : null);
</script>

<section class="panel" aria-label="Playtest">
  <h2>Playtest</h2>
  {#if editor.draft.endless}
    <p>
      An endless level cannot be playtested, since an attempt at it need never end. Switch Endless off under Rules, and
      give it a budget and a goal.
    </p>
  {:else}
    {#if live.failure}<p role="alert">The playtest failed: {live.failure}</p>{/if}
    <Rates {live} />
    {#if budget === 'seconds'}
      <p>The bots take {paceText(USUAL_PACE)}.</p>
    {/if}
    {#if !level}<p>The bots play again when the mistakes are mended.</p>{/if}
    <div class={{ isStale: live.longer.isStale }} style:min-height="{CHART_HEIGHT}px">
      {#if longer && level}<ChartView chart={curveOf(longer, level[budget]!)} height={CHART_HEIGHT} />{/if}
    </div>
    <div class="fits" role="group" aria-label="Set the {budget} for a difficulty">
      {#each DIFFICULTIES as { name, rate } (name)}
        {const enough = $derived(longer && live.longer.isTelling ? fitOf(longer, rate)[budget] : undefined)}
        <button aria-disabled={!enough} onclick={() => enough && editor.set({ [budget]: String(enough) })}>
          {name}
          <small>
            {100 * rate}%: {enough ? about(live.longer) + plural(enough, unit) : enough === null ? 'out of reach' : '…'}
          </small>
        </button>
      {/each}
    </div>
    <StarsButton {editor} {run} {unit} />
    {#if result && level && result.wins < result.attempts}<Losses {result} isStale={run.isStale} />{/if}
    <div class="setup">
      <SeedField placeholder="1" bind:seed={() => setup.typed.seed.trim(), (seed) => setup.update({ seed })} />
      <Field
        label="Attempts"
        choices={ATTEMPT_COUNTS.map(String)}
        bind:value={() => String(setup.current.attempts), (text) => setup.update({ attempts: Number(text) })}
      />
    </div>
    <p>
      With these, <code>campus level sim</code> gives the same figures for the exported file. No bot uses a booster.
    </p>
  {/if}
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
  p {
    color: var(--muted);
    font-size: 0.8rem;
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
</style>
