<script lang="ts">
  import { hasWon, isEndless, starsOf, wavesClearedIn } from '@campus/battle';
  import { untrack } from 'svelte';
  import { router } from '../../ui/router.svelte';
  import { GameController } from '../game/controller.svelte';
  import { stageNameOf, type Game } from '../game/game';
  import { teamField } from '../replay/link';
  import BattleEnd from '../view/BattleEnd.svelte';
  import BattlePage from '../view/BattlePage.svelte';
  import { briefingOf, newBattleOf } from './link';
  import { STAGE_BATTLE, STAGE_FILES, stageMode } from './mode';

  /** The new game that the address asks for. */
  const { asked }: { asked: Game | undefined } = $props();
  const controller = new GameController(stageMode);
  const saved = $derived(stageMode.save.current);

  function startAgain() {
    if (saved) router.replace(newBattleOf(saved.file!, teamField(saved.battle.encounter, saved.battle.team)));
    else router.go(STAGE_FILES);
  }

  $effect.pre(() => {
    const game = asked;
    return game && untrack(() => controller.request(game, STAGE_BATTLE));
  });
</script>

<BattlePage
  {controller}
  title={saved ? stageNameOf(saved.stage) : 'Stage files'}
  exitTo={STAGE_FILES}
  onstart={startAgain}
>
  {#snippet lobby()}
    <p>No battle of a stage file is under way.</p>
    <a class="button primary" href={STAGE_FILES}>Open a stage</a>
  {/snippet}
  {#snippet end()}
    {#if saved}
      {const { battle } = $derived(saved)}
      {const wavesCleared = $derived(isEndless(battle.encounter) ? wavesClearedIn(battle) : undefined)}
      <BattleEnd {controller} game={saved} stars={starsOf(battle)} {wavesCleared}>
        <p>
          {stageNameOf(saved.stage)}
          {#if wavesCleared === undefined}
            {hasWon(battle) ? 'is cleared.' : 'holds. Other characters, or other lanes, may do better.'}
          {/if}
        </p>
        {#snippet actions()}
          <a class="button" href={STAGE_FILES}>Stages</a>
          <a class="button" href={briefingOf(saved.file!)}>Change team</a>
          <button class="primary" onclick={startAgain}>Play again</button>
        {/snippet}
      </BattleEnd>
    {/if}
  {/snippet}
</BattlePage>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
