<script lang="ts">
  import { editionOf, foeOf, hasWon, type Expedition } from '@campus/battle';
  import { GameController } from '../../game/controller.svelte';
  import { nameOf } from '../../game/foes';
  import BattleEnd from '../../view/BattleEnd.svelte';
  import BattlePage from '../../view/BattlePage.svelte';
  import Coins from '../Coins.svelte';
  import { locationText } from '../run';
  import { LOBBY } from '../run-options';
  import { expeditionMode, take } from '../save';

  const { expedition, onexit }: { expedition: Expedition; onexit: () => void } = $props();
  const controller = new GameController(expeditionMode);
  const edition = $derived(editionOf(expedition));
</script>

<BattlePage
  {controller}
  title={controller.session ? nameOf(controller.session.scene) : 'Expedition'}
  exitTo={LOBBY}
  {onexit}
>
  {#snippet end(game)}
    <BattleEnd {controller} {game}>
      <p>{nameOf(game)}, in {locationText(expedition)}.</p>
      {#if hasWon(game.battle) && !expedition.result}
        {#if edition.coins !== null}
          {const gathered = $derived(game.battle.coins ?? 0)}
          {const prize = $derived(edition.prizes[foeOf(edition, game.bout!.foe).kind].coins)}
          <p class="earned">You earn <Coins count={gathered + prize} /></p>
          <p>{gathered} from the board and {prize} for the win. You now have {expedition.coins}.</p>
        {/if}
        {#each expedition.party as { name, health }, lane (lane)}
          {const left = $derived(game.battle.teams.player[lane]!.health)}
          {#if health > left}<p>{name} {left === 0 ? 'gets up with' : 'recovers to'} {health} health.</p>{/if}
        {/each}
      {/if}
      {#snippet actions()}
        <button class="primary" onclick={() => take({ type: 'leave' })}>Go on</button>
      {/snippet}
    </BattleEnd>
  {/snippet}
</BattlePage>

<style>
  .earned {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    color: var(--gold);
    font-size: 1.35em;
    font-weight: 800;
  }
</style>
