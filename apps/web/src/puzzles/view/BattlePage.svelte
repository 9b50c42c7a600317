<!-- A mode's page: its battle with the menu and the questions around it, or else its lobby. -->
<script lang="ts">
  import type { Aim } from '@campus/match3-view/board';
  import { onDestroy, tick, untrack, type Snippet } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { dialogs } from '../../ui/dialogs.svelte';
  import { focusScreen } from '../../ui/focus';
  import Icon from '../../ui/Icon.svelte';
  import { router } from '../../ui/router.svelte';
  import SpeedButton from '../../ui/SpeedButton.svelte';
  import type { AbilityPicker } from '../game/ability-picker.svelte';
  import type { GameController } from '../game/controller.svelte';
  import { realmOf, type Game } from '../game/game';
  import Coach from '../help/Coach.svelte';
  import { Tips } from '../help/tips.svelte';
  import BattleScreen from './BattleScreen.svelte';
  import GameFrame from './GameFrame.svelte';
  import Logo from './Logo.svelte';

  interface Props {
    controller: GameController;
    title: string;
    /** The record to beat, in a mode that has one. */
    best?: number;
    exitTo: string;
    onstart?: () => void;
    /** For a mode that asks its own question before it is left. */
    onexit?: () => void;
    lobby?: Snippet;
    /** The dialog that ends a game. */
    end: Snippet<[Game]>;
  }

  const { controller, title, best, exitTo, onstart, onexit, lobby, end }: Props = $props();
  const { session, isFrozen } = $derived(controller);
  const tips = untrack(() => new Tips({ isRemembered: !controller.mode.isPractice }));

  $effect.pre(() => {
    const isCovered = dialogs.count > 0;
    untrack(() => controller.setCovered(isCovered));
  });
  onDestroy(() => controller.close());

  /** A new or resumed game is played on the board, and not from the button that asked for it. */
  function toBoard(act: () => void) {
    act();
    setTimeout(() => void tick().then(() => controller.isFrozen || focusScreen()));
  }
</script>

<GameFrame
  {title}
  realm={session ? realmOf(session.scene) : undefined}
  isPaused={controller.pause !== null}
  onstart={onstart && (() => toBoard(onstart))}
  onpause={controller.isUnderWay ? () => controller.togglePause() : undefined}
  onexit={onexit ?? (() => controller.exit(exitTo))}
>
  {#if session}
    <BattleScreen
      scene={session.scene}
      player={{ session, tips, coach }}
      {isFrozen}
      overlay={controller.pause ? overlay : undefined}
      {best}
    >
      {#if !controller.isUnderWay && controller.isEndDismissed}
        <button class="primary" onclick={() => (controller.isEndDismissed = false)}>Show the result</button>
      {:else}
        <!-- These come and go with every move, and `disabled` would drop the keyboard's focus each time. -->
        <button aria-disabled={isFrozen || !session.isPlayersTurn} onclick={() => isFrozen || session.showHint()}>
          <Icon name="hint" />Hint
        </button>
        <button
          aria-pressed={session.isAuto}
          aria-label="Auto-play"
          title="Auto-play"
          onclick={() => session.toggleAuto()}
        >
          <Icon name="auto" />Auto
        </button>
        <SpeedButton />
        <button aria-disabled={isFrozen || !session.isBusy} onclick={() => isFrozen || session.skip()}>
          <Icon name="skip" />Skip
        </button>
      {/if}
    </BattleScreen>
  {:else}
    <main>
      <Logo level={2} />
      {#if controller.wasEndedElsewhere}<p role="status">This game was ended in another tab.</p>{/if}
      {@render lobby?.()}
    </main>
  {/if}
</GameFrame>

{#snippet coach(aim: Aim, abilityPicker: AbilityPicker)}
  {#if session}<Coach {session} {tips} {aim} {abilityPicker} />{/if}
{/snippet}

{#snippet overlay()}
  <p class="banner">{controller.pause === 'waiting' ? 'Playing in another tab' : 'Paused'}</p>
  <button class="primary" onclick={() => controller.togglePause()}>
    Play on{controller.pause === 'waiting' ? ' here' : ''}
  </button>
{/snippet}

{#if controller.question?.about === 'start'}
  <Dialog title="Start a new game?" onclose={() => controller.answer(false)}>
    <p class="warning">The game under way here will be lost. Your other games, your best score and your stars stay.</p>
    {#snippet actions()}
      <button onclick={() => toBoard(() => controller.answer(true))}>New game</button>
      <button class="primary" onclick={() => toBoard(() => controller.answer(false))}>Keep playing</button>
    {/snippet}
  </Dialog>
{:else if controller.question}
  <Dialog title="Leave this game?" onclose={() => controller.answer(false)}>
    <p class="warning">It is saved, so you can come back to it. If you end it, it is lost.</p>
    {#snippet actions()}
      <button onclick={() => toBoard(() => controller.answer(false))}>Keep playing</button>
      <button onclick={() => controller.answer(true)}>End game</button>
      <button class="primary" onclick={() => router.go(exitTo)}>Save and exit</button>
    {/snippet}
  </Dialog>
{:else if session && !controller.isUnderWay && !controller.isEndDismissed}
  {@render end(session.scene)}
{/if}

<style>
  main {
    --control: clamp(36px, 8dvh, 52px);
    --portrait: min(170px, 22vw, 22dvh);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: min(20px, 2.5dvh);
    padding: 0 12px 4dvh;
    font-size: clamp(14px, min(4.4vw, 4.4dvh), 18px);
    text-align: center;

    :global(p) {
      text-shadow: 0 1px 6px #000;
    }
  }
  .banner {
    color: var(--gold);
    font: var(--display);
    font-size: calc(var(--scale) * 0.58);
  }
  .warning {
    text-align: center;
  }
</style>
