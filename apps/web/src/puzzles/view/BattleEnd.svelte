<!-- The dialog that ends a battle of any mode. -->
<script lang="ts">
  import { hasWon } from '@campus/battle';
  import type { Snippet } from 'svelte';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { linkTo } from '../../ui/links';
  import type { Flow } from '../game/flow.svelte';
  import type { Game } from '../game/game';
  import { replayHash } from '../replay/link';
  import FigureList from './FigureList.svelte';

  const { flow, game, children, actions }: { flow: Flow; game: Game; children: Snippet; actions: Snippet } = $props();
  const hash = $derived(replayHash(game));
</script>

<Dialog title={hasWon(game.battle) ? 'Victory' : 'Defeat'} onclose={() => (flow.isEndDismissed = true)} {actions}>
  <div class="verdict">{@render children()}</div>
  <p class="replay">
    {#if hash}
      <a class="button" href={hash}><Icon name="play" />Watch the replay</a>
      <CopyButton label="Copy its link" text={() => linkTo(hash)} />
    {:else}
      This battle is too long for a link.
    {/if}
    <button onclick={() => (flow.isEndDismissed = true)}>See the board</button>
  </p>
  <FigureList figures={game.battle.figures} />
</Dialog>

<style>
  .verdict {
    color: var(--muted);
    font-size: 0.9rem;
    text-align: center;
  }
  .replay {
    --control: 30px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
    margin-top: min(14px, 2dvh);
    font-size: 0.8rem;
  }
</style>
