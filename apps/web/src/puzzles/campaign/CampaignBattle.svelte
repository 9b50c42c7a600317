<script lang="ts">
  import { CHARACTERS, hasWon, isUnlocked, stageOf, STAGES, starsOf } from '@campus/battle';
  import { untrack } from 'svelte';
  import { newSeed } from '../../ui/links';
  import { router } from '../../ui/router.svelte';
  import { portraitOf } from '../art/pictures';
  import { GameController } from '../game/controller.svelte';
  import { newGame } from '../game/game';
  import BattleEnd from '../view/BattleEnd.svelte';
  import BattlePage from '../view/BattlePage.svelte';
  import { BATTLE, briefingOf, campaignMode, MAP, readStageQuery } from './mode';
  import { progress } from './progress';
  import { pickedTeam } from './team';

  const controller = new GameController(campaignMode);
  // A win is stored before it is shown, so what it unlocks is told from the stars that the battle was opened with.
  let earlier = $state.raw(progress.current);
  $effect.pre(() => {
    if (controller.session) earlier = untrack(() => progress.current);
  });

  function startAgain() {
    const game = controller.session?.scene;
    if (game) controller.start(newGame(newSeed(), stageOf(game.stage), game.battle.team));
    else router.go(MAP);
  }

  $effect.pre(() => {
    const { query } = router;
    if (router.path !== BATTLE.slice(1) || query.stage === undefined) return;
    return untrack(() => {
      const { stage } = readStageQuery(query);
      return stage
        ? controller.request(newGame(newSeed(), stage, pickedTeam()), BATTLE)
        : router.replace(briefingOf({ id: query.stage! }));
    });
  });
</script>

<BattlePage
  {controller}
  title={stageOf(controller.session?.scene.stage ?? null)?.name ?? 'Campaign'}
  exitTo={MAP}
  onstart={startAgain}
>
  {#snippet lobby()}
    <p>No battle of the Campaign is under way.</p>
    <a class="button primary" href={MAP}>Choose a stage</a>
  {/snippet}
  {#snippet end(game)}
    {const { battle } = $derived(game)}
    {const stage = $derived(stageOf(game.stage)!)}
    {const next = $derived(hasWon(battle) ? STAGES[STAGES.indexOf(stage) + 1] : undefined)}
    {const recruit = $derived(CHARACTERS.find(({ name }) => name === stage.unlocks && !isUnlocked(earlier, name)))}
    <BattleEnd {controller} {game} stars={starsOf(battle)}>
      {#if hasWon(battle)}
        <p>
          {next ? `${stage.name} is cleared.` : 'All three realms are free!'} Stars are for a win, for ending with no character
          down, and for at most {battle.encounter.par} moves.
        </p>
        {#if recruit}<p class="recruit"><img src={portraitOf(recruit)} alt="" />{recruit.name} is unlocked.</p>{/if}
      {:else}
        <p>{stage.name} holds. Other characters, or other lanes, may do better.</p>
      {/if}
      {#snippet actions()}
        <a class="button" href={MAP}>Map</a>
        {#if !hasWon(battle)}<a class="button" href={briefingOf(stage)}>Change team</a>{/if}
        <button class={{ primary: !next }} onclick={startAgain}>Play again</button>
        {#if next}<a class="button primary" href={briefingOf(next)}>Next stage</a>{/if}
      {/snippet}
    </BattleEnd>
  {/snippet}
</BattlePage>

<style>
  .recruit {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    margin-top: min(8px, 1dvh);
    color: var(--gold);
    font-size: 1.05rem;
  }
  img {
    width: min(56px, 9dvh);
    border-radius: 20%;
  }
</style>
