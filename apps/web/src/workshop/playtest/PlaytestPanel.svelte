<script lang="ts">
  import { isDeepEqual } from '@campus/input';
  import { USUAL_PACE } from '@campus/match3-engine';
  import { paceText } from '@campus/reports';
  import { untrack } from 'svelte';
  import type { Editor } from '../editor/editor.svelte';
  import { asPlayed, holdsFor, measures } from '../pack/measures';
  import { levelFilesOf } from '../pack/pack';
  import BudgetFields from './BudgetFields.svelte';
  import type { LivePlaytest } from './live-playtest.svelte';
  import Losses from './Losses.svelte';
  import { commandOf, setup } from './setup';
  import SetupFields from './SetupFields.svelte';
  import StarsButton from './StarsButton.svelte';
  import WinRates from './WinRates.svelte';

  const { editor, live }: { editor: Editor; live: LivePlaytest } = $props();

  const { level, mistakes } = $derived(editor.review);
  const run = $derived(live.runOf(setup.current.player));
  const { result } = $derived(run);
  const { budget } = $derived(editor.draft);
  const unit = $derived(budget === 'seconds' ? 'second' : 'move');
  const { pack, entry, index } = $derived(editor.place);
  const { player } = $derived(pack);

  // The pack's page shows what is found here.
  $effect(() => {
    const { result, isDone } = live.runOf(player);
    if (!level || !result || !isDone || (result.skill ?? result.bot) !== player) return;
    if (!isDeepEqual(asPlayed(result.level), asPlayed(level))) return;
    untrack(() => {
      const last = measures.of(editor.id);
      const isCoarser = holdsFor(last, editor.draft, player) && last!.attempts > result.attempts;
      if (!isCoarser) measures.record(editor.id, { draft: editor.draft, level }, player, result);
    });
  });
</script>

<!-- Every mistake in full. They stand over the playtest, which waits for them, so they move nothing that is in use. -->
<ol class={mistakes.length > 0 ? 'panel' : 'unseen'} aria-label="Mistakes" aria-live="polite">
  {#each mistakes as { text } (text)}<li>{text}</li>{/each}
</ol>
<section class="panel" aria-label="Playtest">
  <h2>Playtest</h2>
  {#if editor.draft.endless}
    <p class="caption">
      An endless level cannot be playtested, since an attempt at it need never end. Switch Endless off among its rules,
      and give it a budget and a goal.
    </p>
  {:else}
    {#if live.failure}<p class="caption error" role="alert">The playtest failed: {live.failure}</p>{/if}
    <WinRates {live} />
    {#if budget === 'seconds'}
      <p class="caption">The bots take {paceText(USUAL_PACE)}.</p>
    {/if}
    {#if !level}<p class="caption">The bots play again when the mistakes are mended.</p>{/if}
    <BudgetFields {editor} run={live.longer} {unit} />
    <StarsButton {editor} {run} {unit} />
    {#if result && level && result.wins < result.attempts}<Losses {result} isStale={run.isStale} />{/if}
    <SetupFields command={commandOf(levelFilesOf(pack)[index]!, setup.current, entry.winRate)} />
  {/if}
</section>

<style>
  ol.panel {
    display: grid;
    gap: 6px;
    padding: 8px 10px 8px 2.4em;
    border-color: var(--danger);
    color: var(--danger);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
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
</style>
