<!-- The dialog that ends a battle of any mode. -->
<script lang="ts">
  import { hasWon } from '@campus/battle';
  import { plural } from '@campus/input';
  import type { Snippet } from 'svelte';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { linkTo } from '../../ui/links';
  import Stars from '../../ui/Stars.svelte';
  import type { GameController } from '../game/controller.svelte';
  import type { Game } from '../game/game';
  import { replayHash } from '../replay/link';
  import FigureList from './FigureList.svelte';

  interface Props {
    controller: GameController;
    game: Game;
    /** Those that it has earned, in a mode that gives any. */
    stars?: number;
    /** The score, where the waves never end. */
    wavesCleared?: number | undefined;
    children: Snippet;
    actions: Snippet;
  }

  const { controller, game, stars = 0, wavesCleared, children, actions }: Props = $props();
  const hash = $derived(replayHash(game));
</script>

<Dialog title={hasWon(game.battle) ? 'Victory' : 'Defeat'} onclose={() => (controller.isEndDismissed = true)} {actions}>
  <div class="verdict">
    {#if stars > 0}<div class="stars"><Stars count={stars} /></div>{/if}
    {#if wavesCleared !== undefined}<b>{plural(wavesCleared, 'wave')} cleared</b>{/if}
    {@render children()}
  </div>
  <p class="replay">
    {#if hash}
      <a class="button" href={hash}><Icon name="play" />Watch the replay</a>
      <CopyButton label="Copy its link" text={() => linkTo(hash)} />
    {:else}
      This battle is too long for a link.
    {/if}
    <button onclick={() => (controller.isEndDismissed = true)}>See the board</button>
  </p>
  <FigureList figures={game.battle.figures} />
</Dialog>

<style>
  .verdict {
    color: var(--muted);
    font-size: 0.9rem;
    text-align: center;
  }
  .stars {
    display: grid;
    justify-content: center;
    font-size: min(2.6rem, 8dvh);
  }
  b {
    display: block;
    color: var(--text);
    font-size: min(2rem, 6dvh);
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
