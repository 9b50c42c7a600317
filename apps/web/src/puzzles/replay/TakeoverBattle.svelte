<script lang="ts">
  import { untrack } from 'svelte';
  import { router } from '../../ui/router.svelte';
  import { GameController } from '../game/controller.svelte';
  import BattleEnd from '../view/BattleEnd.svelte';
  import BattlePage from '../view/BattlePage.svelte';
  import { takeoverHash, type Recording } from './recording';
  import { source, takeOver, takeoverMode } from './takeover';

  /** With a recording, the address asks for a new game. */
  const { recording, from }: { recording: Recording | undefined; from: number } = $props();
  const controller = new GameController(takeoverMode);
  const original = $derived(source.current);

  function startAgain() {
    if (original) router.replace(takeoverHash(original.hash, original.from));
    else router.go('#/');
  }

  $effect.pre(() => {
    const [asked, at] = [recording, from];
    return asked && untrack(() => takeOver(controller, asked, at));
  });
</script>

<BattlePage {controller} title="From a replay" exitTo={original?.hash ?? '#/'} onstart={startAgain}>
  {#snippet lobby()}
    <p>No game from a replay is under way in this tab.</p>
    <button class="primary" onclick={startAgain}>{original ? 'Take over again' : 'Home'}</button>
  {/snippet}
  {#snippet end(game)}
    <BattleEnd {controller} game={controller.mode.save.current ?? game}>
      You took over {original?.from ? `after move ${original.from}` : 'at the start'}. A game from a replay earns no
      stars and no record.
      {#snippet actions()}
        <a class="button" href={original?.hash}>Back to the original</a>
        <button class="primary" onclick={startAgain}>Try again</button>
      {/snippet}
    </BattleEnd>
  {/snippet}
</BattlePage>
