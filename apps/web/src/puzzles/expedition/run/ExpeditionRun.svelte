<!-- The saved run, wherever it stands. -->
<script lang="ts">
  import { realmAt } from '@campus/battle';
  import { onDestroy } from 'svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { notices } from '../../../ui/notices.svelte';
  import { router } from '../../../ui/router.svelte';
  import { CAUGHT_UP } from '../../game/controller.svelte';
  import GameFrame from '../../view/GameFrame.svelte';
  import { entryOf } from '../chronicle/chronicle';
  import { gameOf, goesOn, isRunning, rowOf, type Run } from '../run';
  import { LOBBY } from '../run-options';
  import { giveUp, save } from '../save';
  import BetweenBattles from './BetweenBattles.svelte';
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
    notices.show(REPLACED);
  }

  onDestroy(save.watch(hearOtherTab));

  const stay = () => (isLeaving = false);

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
      {#key replacements}<BetweenBattles
          expedition={run.expedition}
          otherTabNews={heard?.run === run ? heard.text : undefined}
        />{/key}
    {/if}
  </GameFrame>
{/if}
{#if isRunning(run) && isLeaving}
  <Dialog title="Leave this expedition?" onclose={stay}>
    <p>It is saved, so you can come back to it. If you give it up, it ends here, and the chronicle says so.</p>
    {#snippet actions()}
      <button onclick={stay}>Keep playing</button>
      <button onclick={giveUp}>Give up</button>
      <button class="primary" onclick={() => router.go(LOBBY)}>Save and exit</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
