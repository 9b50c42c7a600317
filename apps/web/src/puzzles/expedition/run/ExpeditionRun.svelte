<!-- The saved run, wherever it stands. -->
<script lang="ts">
  import { realmAt } from '@campus/battle';
  import { onDestroy } from 'svelte';
  import { notices } from '../../../ui/notices.svelte';
  import { router } from '../../../ui/router.svelte';
  import { CAUGHT_UP } from '../../game/flow.svelte';
  import GameFrame from '../../view/GameFrame.svelte';
  import { LOBBY } from '../addresses';
  import { entryOf } from '../chronicle/entry';
  import { gameOf, goesOn, isRunning, rowOf, type Run } from '../run';
  import { save } from '../save';
  import Halt from './Halt.svelte';
  import LeaveDialog from './LeaveDialog.svelte';
  import RunBattle from './RunBattle.svelte';
  import RunEnd from './RunEnd.svelte';

  const REPLACED = 'Another tab has begun a different expedition, and this is it.';

  save.catchUp();
  const run = $derived(save.current);
  const entry = $derived(run && entryOf(run));

  let isLeaving = $state(false);
  /** The run as another tab last left it, and what is said of that. */
  let heard = $state.raw<{ run: Run; text: string }>();
  /** How often another tab has put a different run in its place. */
  let replacements = $state(0);
  let seen: Run | null = null;

  $effect(() => void (seen = run));

  function hearOtherTab() {
    const [before, now] = [seen, (seen = save.current)];
    if (!before || !now) return;
    const isSameRun = goesOn(before, now);
    heard = { run: now, text: isSameRun ? CAUGHT_UP.text : REPLACED };
    if (isSameRun) return;
    replacements++;
    isLeaving = false;
    // A battle, an end and a small screen show no news of the run.
    notices.tell(REPLACED);
  }

  onDestroy(save.watch(hearOtherTab));

  function exit() {
    if (isRunning(run)) isLeaving = true;
    else router.go(LOBBY);
  }

  $effect(() => {
    if (!run) router.replace(LOBBY);
  });
</script>

{#if run && gameOf(run)}
  {#key `${replacements} ${run.expedition.path.length}`}
    <RunBattle expedition={run.expedition} onexit={exit} />
  {/key}
{:else if run}
  <GameFrame title="Expedition" realm={realmAt(rowOf(run.expedition))} onexit={exit}>
    {#if entry}
      <RunEnd {entry} figures={run.expedition.figures} />
    {:else}
      {#key replacements}<Halt
          expedition={run.expedition}
          otherTabNews={heard?.run === run ? heard.text : undefined}
        />{/key}
    {/if}
  </GameFrame>
{/if}
{#if isRunning(run) && isLeaving}<LeaveDialog onclose={() => (isLeaving = false)} />{/if}
