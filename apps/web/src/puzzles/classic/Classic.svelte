<script lang="ts">
  import { wavesClearedIn } from '@campus/battle';
  import { untrack } from 'svelte';
  import { preferences } from '../../storage/preferences';
  import Icon from '../../ui/Icon.svelte';
  import { hashOf, newSeed } from '../../ui/links';
  import { inPlace, router } from '../../ui/router.svelte';
  import { GameController } from '../game/controller.svelte';
  import { newGame } from '../game/game';
  import { BASICS, help } from '../help/help.svelte';
  import BattleEnd from '../view/BattleEnd.svelte';
  import BattlePage from '../view/BattlePage.svelte';
  import { classicMode } from './mode';

  const controller = new GameController(classicMode);
  const start = () => controller.start(newGame(newSeed()));
  const bestScore = $derived(preferences.current.bestScore);
  // The stored record is ahead of the screen while a move is shown, and would give away how it ends.
  const earlierBest = $derived(controller.session ? untrack(() => bestScore) : 0);

  $effect.pre(() => {
    const { seed, new: isAsked } = router.query;
    if (!seed && isAsked === undefined) return;
    return untrack(() => controller.request(newGame(seed || newSeed()), '#/classic'));
  });

  $effect(() => {
    if (!controller.session || controller.question || preferences.current.hasSeenHelp) return;
    help.at = BASICS;
    untrack(() => preferences.update({ hasSeenHelp: true }));
  });
</script>

<BattlePage {controller} title="Classic" best={earlierBest} exitTo="#/" onstart={start}>
  {#snippet lobby()}
    <p>Three heroes, three lanes, one board. How many waves can you clear?</p>
    <button class="primary" onclick={start}><Icon name="play" />Play Classic</button>
  {/snippet}
  {#snippet end(game)}
    {const score = $derived(wavesClearedIn(game.battle))}
    {const { seed } = $derived(game.battle)}
    <BattleEnd {controller} {game} wavesCleared={score}>
      {score > 0 && score >= bestScore ? 'Your best score.' : `Best score: ${bestScore}.`}
      <a href={hashOf('/classic', { seed })} {@attach inPlace}>Play seed {seed} again</a>
      {#snippet actions()}
        <a class="button" href="#/">Home</a>
        <button class="primary" onclick={start}>Play again</button>
      {/snippet}
    </BattleEnd>
  {/snippet}
</BattlePage>

<style>
  a:not(.button) {
    display: inline-block;
    padding-block: 3px;
    overflow-wrap: anywhere;
  }
</style>
