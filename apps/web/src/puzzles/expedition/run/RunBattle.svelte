<script lang="ts">
  import { hasWon, type Expedition } from '@campus/battle';
  import { Flow } from '../../game/flow.svelte';
  import { nameOf } from '../../game/game';
  import BattleEnd from '../../view/BattleEnd.svelte';
  import BattlePage from '../../view/BattlePage.svelte';
  import { LOBBY } from '../addresses';
  import { placeText } from '../run';
  import { expeditionMode, take } from '../save';

  const { expedition, onexit }: { expedition: Expedition; onexit: () => void } = $props();
  const flow = new Flow(expeditionMode);
</script>

<BattlePage {flow} title={flow.session ? nameOf(flow.session.scene) : 'Expedition'} exitTo={LOBBY} {onexit}>
  {#snippet end(game)}
    <BattleEnd {flow} {game}>
      <p>{nameOf(game)}, in {placeText(expedition)}.</p>
      {#if hasWon(game.battle) && !expedition.result}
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
