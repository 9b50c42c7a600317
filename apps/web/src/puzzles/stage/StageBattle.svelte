<script lang="ts">
  import { hasWon, isEndless, starsOf, wavesClearedIn } from '@campus/battle';
  import { plural } from '@campus/input';
  import { untrack } from 'svelte';
  import { router } from '../../ui/router.svelte';
  import Stars from '../../ui/Stars.svelte';
  import { Flow } from '../game/flow.svelte';
  import type { Game } from '../game/game';
  import { stageNameOf } from '../game/venue';
  import BattleEnd from '../view/BattleEnd.svelte';
  import BattlePage from '../view/BattlePage.svelte';
  import { briefingOf, newBattleOf, STAGE_BATTLE, STAGE_FILES } from './addresses';
  import { stageMode } from './mode';
  import { teamField } from './team';

  /** The new game that the address asks for. */
  const { asked }: { asked: Game | undefined } = $props();
  const flow = new Flow(stageMode);
  const saved = $derived(stageMode.save.current);

  function startAgain() {
    if (saved) router.replace(newBattleOf(saved.file!, teamField(saved.battle.encounter, saved.battle.team)));
    else router.go(STAGE_FILES);
  }

  $effect.pre(() => {
    const game = asked;
    return game && untrack(() => flow.request(game, STAGE_BATTLE));
  });
</script>

<BattlePage {flow} title={saved ? stageNameOf(saved.stage) : 'Stage files'} exitTo={STAGE_FILES} onstart={startAgain}>
  {#snippet lobby()}
    <p>No battle of a stage file is under way.</p>
    <a class="button primary" href={STAGE_FILES}>Open a stage</a>
  {/snippet}
  {#snippet end()}
    {#if saved}
      {const { battle } = $derived(saved)}
      <BattleEnd {flow} game={saved}>
        {#if starsOf(battle) > 0}<div class="stars"><Stars count={starsOf(battle)} /></div>{/if}
        <p>
          {#if isEndless(battle.encounter)}
            <b>{plural(wavesClearedIn(battle), 'wave')} cleared</b>
            {stageNameOf(saved.stage)}
          {:else}
            {stageNameOf(saved.stage)}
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
  .stars {
    display: grid;
    justify-content: center;
    font-size: min(2.6rem, 8dvh);
  }
  p {
    overflow-wrap: anywhere;
  }
  b {
    display: block;
    color: var(--text);
    font-size: min(2rem, 6dvh);
  }
</style>
