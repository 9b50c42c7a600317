<script lang="ts">
  import { USUAL_PACE } from '@campus/match3-engine';
  import { paceText } from '@campus/reports';
  import { untrack } from 'svelte';
  import { isSame } from '../../storage/same';
  import type { Editor } from '../editor/editor.svelte';
  import { levelFilesOf } from '../pack/file-names';
  import { asPlayed, holdsFor, measures } from '../pack/measures';
  import Budget from './Budget.svelte';
  import { commandOf } from './command';
  import type { LivePlaytest } from './live-playtest';
  import Losses from './Losses.svelte';
  import Rates from './Rates.svelte';
  import { setup } from './setup';
  import SetupFields from './SetupFields.svelte';
  import StarsButton from './StarsButton.svelte';

  const { editor, live }: { editor: Editor; live: LivePlaytest } = $props();

  const { level } = $derived(editor.review);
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
    if (!isSame(asPlayed(result.level), asPlayed(level))) return;
    untrack(() => {
      const last = measures.of(editor.id);
      const isCoarser = holdsFor(last, editor.draft, player) && last!.attempts > result.attempts;
      if (!isCoarser) measures.record(editor.id, { draft: editor.draft, level }, player, result);
    });
  });
</script>

<section class="panel" aria-label="Playtest">
  <h2>Playtest</h2>
  {#if editor.draft.endless}
    <p>
      An endless level cannot be playtested, since an attempt at it need never end. Switch Endless off among its rules,
      and give it a budget and a goal.
    </p>
  {:else}
    {#if live.failure}<p role="alert">The playtest failed: {live.failure}</p>{/if}
    <Rates {live} />
    {#if budget === 'seconds'}
      <p>The bots take {paceText(USUAL_PACE)}.</p>
    {/if}
    {#if !level}<p>The bots play again when the mistakes are mended.</p>{/if}
    <Budget {editor} run={live.longer} {unit} />
    <StarsButton {editor} {run} {unit} />
    {#if result && level && result.wins < result.attempts}<Losses {result} isStale={run.isStale} />{/if}
    <SetupFields command={commandOf(levelFilesOf(pack)[index]!, setup.current, entry.winRate)} />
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
</style>
