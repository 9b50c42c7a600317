<!-- Sets the moves or the seconds: from the chart, a wanted win rate, or a difficulty. -->
<script lang="ts">
  import { plural } from '@campus/input';
  import { fitOf, roughPercent, type Scales } from '@campus/reports';
  import { untrack } from 'svelte';
  import ChartView from '../../ui/ChartView.svelte';
  import { drafts } from '../library/drafts.svelte';
  import type { Editor } from '../editor/editor.svelte';
  import ParsedField from '../fields/ParsedField.svelte';
  import { curveOf, DIFFICULTIES } from './difficulty';
  import type { PlaytestRun } from './live-playtest.svelte';
  import { rateText, readRate } from './setup';

  const { editor, run, unit }: { editor: Editor; run: PlaytestRun; unit: 'move' | 'second' } = $props();
  const HEIGHT = 170;

  const { level } = $derived(editor.review);
  const { budget } = $derived(editor.draft);
  const wanted = $derived(editor.place.entry.winRate);
  // A stale curve stays until the next comes, but not one over the other budget.
  const longer = $derived(run.result?.level[budget] ? run.result : null);
  /** It lasts until the draft changes. */
  let awaited: number | null = $derived((void editor.draft, null));
  /** The budget under the pointer. */
  let pointed = $state<number | null>(null);

  /** Null if it is out of reach, and undefined while that is not known. */
  const enoughFor = (rate: number) => (longer && run.isReliable ? fitOf(longer, rate)[budget] : undefined);

  function enoughText(rate: number): string {
    const enough = enoughFor(rate);
    return enough ? `${run.isDone ? '' : 'about '}${plural(enough, unit)}` : enough === null ? 'out of reach' : '…';
  }

  const set = (count: number | null | undefined) => count && editor.set({ [budget]: String(count) });

  function want(winRate: number | null) {
    drafts.update(editor.id, { winRate });
    awaited = winRate;
  }

  // A rate that is typed before the figures have come sets the budget when they do.
  $effect(() => {
    const enough = awaited === null ? undefined : enoughFor(awaited);
    if (enough === undefined) return;
    awaited = null;
    untrack(() => set(enough));
  });

  function budgetAt({ offsetX, offsetY }: MouseEvent, { x, y }: Scales): number | null {
    const [[left, right], [bottom]] = [x.range, y.range];
    return offsetX >= left && offsetX <= right && offsetY <= bottom ? Math.round(x.invert(offsetX)) : null;
  }
</script>

<div class={{ isStale: run.isStale }} style:min-height="{HEIGHT}px">
  {#if longer && level}
    <ChartView chart={curveOf(longer, level[budget]!)} height={HEIGHT}>
      {#snippet children(scales)}
        {const rate = $derived(pointed && longer.budgets[pointed - 1]?.winRate.value)}
        <!-- The keyboard has the fields for the same. -->
        <div
          class="over"
          role="presentation"
          onclick={(event) => set(budgetAt(event, scales))}
          onpointermove={(event) => (pointed = event.pointerType === 'touch' ? null : budgetAt(event, scales))}
          onpointerleave={() => (pointed = null)}
        >
          {#if pointed && typeof rate === 'number'}
            <i style:left="{scales.x(pointed)}px" style:top="{scales.y(rate)}px"></i>
            <b>{plural(pointed, unit)}: {roughPercent(rate)}%</b>
          {/if}
        </div>
      {/snippet}
    </ChartView>
  {/if}
</div>
<div class="wanted">
  <ParsedField label="Wanted win rate" placeholder="40%" text={rateText(wanted)} read={readRate} oncommit={want} />
  {#if wanted === null}
    <p class="caption">Type one, or press the chart, to set the {budget}.</p>
  {:else if enoughFor(wanted) === level?.[budget] && level}
    <p class="caption">It has the {enoughText(wanted).replace('about ', '')} that this takes.</p>
  {:else}
    <button aria-disabled={!enoughFor(wanted)} onclick={() => set(enoughFor(wanted))}>
      {enoughFor(wanted) ? 'Set ' : ''}{enoughText(wanted)}
    </button>
  {/if}
</div>
<div class="fits" role="group" aria-label="Set the {budget} for a difficulty">
  {#each DIFFICULTIES as { name, rate } (name)}
    <button aria-disabled={!enoughFor(rate)} onclick={() => set(enoughFor(rate))}>
      {name}
      <small>{rateText(rate)}: {enoughText(rate)}</small>
    </button>
  {/each}
</div>

<style>
  .isStale {
    opacity: 0.35;
  }
  .over {
    position: absolute;
    inset: 0;
    cursor: pointer;

    > * {
      position: absolute;
      pointer-events: none;
    }
  }
  i {
    width: 10px;
    height: 10px;
    margin: -5px;
    border-radius: 50%;
    background: var(--gold);
  }
  b {
    inset: auto 22px 48px auto;
    padding: 0 6px;
    border-radius: 6px;
    background: var(--night);
    color: var(--gold);
  }
  .wanted,
  .fits {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px 6px;
  }
  .wanted > :is(p, button) {
    align-self: start;
    min-height: 38px;
    margin-top: 1.08rem;
  }
  p {
    align-content: center;
    line-height: 1.15;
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
