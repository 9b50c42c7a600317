<script lang="ts">
  import type { Boosters, BotName } from '@campus/match3-engine';
  import Piece from '../../board/Piece.svelte';
  import SpeedButton from '../../board/SpeedButton.svelte';
  import { focusScreen } from '../../ui/focus';
  import Icon from '../../ui/Icon.svelte';
  import { BOOSTER_NAMES, lookOf } from '../words';
  import type { LevelHand } from './hand.svelte';
  import type { LevelSession } from './session.svelte';

  const { session, hand, bot }: { session: LevelSession; hand: LevelHand; bot: BotName | undefined } = $props();
  const { boosters } = $derived(session.scene.scoreboard);
  const NAMES = Object.entries(BOOSTER_NAMES) as [keyof Boosters, string][];

  function take(booster: keyof Boosters) {
    if (!session.canPlay || boosters[booster] === 0) return;
    hand.take(booster);
    if (hand.booster) focusScreen();
  }
</script>

<!-- These come and go with every move, and `disabled` would drop the keyboard's focus each time. -->
{#each NAMES as [booster, name] (booster)}
  <button
    aria-label="{name}, {boosters[booster]} left"
    title={name}
    aria-pressed={booster === 'shuffle' ? undefined : hand.booster === booster}
    aria-disabled={!session.canPlay || boosters[booster] === 0}
    onclick={() => take(booster)}
  >
    <Piece look={lookOf(booster)} />{boosters[booster] > 99 ? '99+' : boosters[booster]}
  </button>
{/each}
{#if bot}
  <button onclick={() => session.letPlay(session.bot ? null : bot)}>
    <Icon name={session.bot ? 'pause' : 'auto'} />{session.bot ? 'Pause' : 'Play on'}
  </button>
{:else}
  <button aria-disabled={!session.canPlay} onclick={() => session.showHint()}><Icon name="hint" />Hint</button>
{/if}
<SpeedButton />
<button aria-label="Skip" title="Skip" aria-disabled={!session.isBusy} onclick={() => session.skip()}>
  <Icon name="skip" />
</button>
