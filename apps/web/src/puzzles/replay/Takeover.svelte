<script lang="ts">
  import { untrack } from 'svelte';
  import BattleEnd from '../view/BattleEnd.svelte';
  import BattlePage from '../view/BattlePage.svelte';
  import { watchHash } from './address';
  import { gameAt, type Recording } from './link';
  import { takeOver } from './takeover';

  const { recording, from }: { recording: Recording; from: number } = $props();
  const flow = untrack(() => takeOver(recording, from));
  const startAgain = () => flow.start(gameAt(recording, from));
</script>

<BattlePage {flow} title="From a replay" exitTo={watchHash(recording)} onstart={startAgain}>
  {#snippet lobby()}
    <button class="primary" onclick={startAgain}>Take over again</button>
  {/snippet}
  {#snippet end(game)}
    <BattleEnd {flow} {game}>
      You took over {from === 0 ? 'at the start' : `after move ${from}`}. A game from a replay earns no stars and no
      record.
      {#snippet actions()}
        <a class="button" href={watchHash(recording)}>Back to the original</a>
        <button class="primary" onclick={startAgain}>Try again</button>
      {/snippet}
    </BattleEnd>
  {/snippet}
</BattlePage>
