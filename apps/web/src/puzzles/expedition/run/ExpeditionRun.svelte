<!-- The saved run, wherever it stands. -->
<script lang="ts">
  import { realmAt } from '@campus/battle';
  import { router } from '../../../ui/router.svelte';
  import GameFrame from '../../view/GameFrame.svelte';
  import { LOBBY } from '../addresses';
  import { entryOf } from '../chronicle/entry';
  import { gameOf, isRunning, rowOf } from '../run';
  import { save } from '../save';
  import Halt from './Halt.svelte';
  import LeaveDialog from './LeaveDialog.svelte';
  import RunBattle from './RunBattle.svelte';
  import RunEnd from './RunEnd.svelte';

  save.catchUp();
  const run = $derived(save.current);
  const entry = $derived(run && entryOf(run));

  /** The start of the run that is asked about. */
  let leaving = $state<number | null>(null);

  function exit() {
    if (isRunning(run)) leaving = run.startedAt;
    else router.go(LOBBY);
  }

  $effect(() => {
    if (!run) router.replace(LOBBY);
  });
</script>

{#if run && gameOf(run)}
  {#key `${run.startedAt} ${run.expedition.path.length}`}
    <RunBattle expedition={run.expedition} onexit={exit} />
  {/key}
{:else if run}
  <GameFrame title="Expedition" realm={realmAt(rowOf(run.expedition))} onexit={exit}>
    {#if entry}
      <RunEnd {entry} figures={run.expedition.figures} />
    {:else}
      {#key run.startedAt}<Halt expedition={run.expedition} />{/key}
    {/if}
  </GameFrame>
{/if}
{#if isRunning(run) && leaving === run.startedAt}<LeaveDialog onclose={() => (leaving = null)} />{/if}
