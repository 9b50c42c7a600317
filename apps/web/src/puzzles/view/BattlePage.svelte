<!-- A mode's page: its battle with the menu and the questions around it, or else its lobby. -->
<script lang="ts">
  import type { Aim } from '@campus/match3-view/board';
  import { onDestroy, tick, untrack, type Snippet } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { dialogs } from '../../ui/dialogs.svelte';
  import { focusScreen } from '../../ui/focus';
  import { router } from '../../ui/router.svelte';
  import type { Caster } from '../game/caster.svelte';
  import type { Flow } from '../game/flow.svelte';
  import { realmOf, type Game } from '../game/game';
  import Coach from '../help/Coach.svelte';
  import { Tips } from '../help/tips.svelte';
  import BattleScreen from './BattleScreen.svelte';
  import Controls from './Controls.svelte';
  import GameFrame from './GameFrame.svelte';
  import Logo from './Logo.svelte';

  interface Props {
    flow: Flow;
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

  const { flow, title, best, exitTo, onstart, onexit, lobby, end }: Props = $props();
  const session = $derived(flow.session);
  const tips = untrack(() => new Tips({ isRemembered: !flow.mode.isPractice }));

  $effect.pre(() => {
    const isCovered = dialogs.count > 0;
    untrack(() => flow.setCovered(isCovered));
  });
  onDestroy(() => flow.close());

  /** A new or resumed game is played on the board, and not from the button that asked for it. */
  function toBoard(act: () => void) {
    act();
    setTimeout(() => void tick().then(() => flow.isFrozen || focusScreen()));
  }
</script>

<GameFrame
  {title}
  realm={session ? realmOf(session.scene) : undefined}
  isPaused={flow.pause !== null}
  onstart={onstart && (() => toBoard(onstart))}
  onpause={flow.isUnderWay ? () => flow.togglePause() : undefined}
  onexit={onexit ?? (() => flow.exit(exitTo))}
>
  {#if session}
    <BattleScreen
      scene={session.scene}
      player={{ session, tips, coach }}
      isFrozen={flow.isFrozen}
      veil={flow.pause ? veil : undefined}
      {best}
    >
      <Controls {flow} {session} />
    </BattleScreen>
  {:else}
    <main>
      <Logo level={2} />
      {#if flow.wasEndedElsewhere}<p role="status">This game was ended in another tab.</p>{/if}
      {@render lobby?.()}
    </main>
  {/if}
</GameFrame>

{#snippet coach(aim: Aim, caster: Caster)}
  {#if session}<Coach {session} {tips} {aim} {caster} />{/if}
{/snippet}

{#snippet veil()}
  <p class="banner">{flow.pause === 'waiting' ? 'Playing in another tab' : 'Paused'}</p>
  <button class="primary" onclick={() => flow.togglePause()}>Play on{flow.pause === 'waiting' ? ' here' : ''}</button>
{/snippet}

{#if flow.question?.about === 'start'}
  <Dialog title="Start a new game?" onclose={() => flow.answer(false)}>
    <p class="warning">The game under way here will be lost. Your other games, your best score and your stars stay.</p>
    {#snippet actions()}
      <button onclick={() => toBoard(() => flow.answer(true))}>New game</button>
      <button class="primary" onclick={() => toBoard(() => flow.answer(false))}>Keep playing</button>
    {/snippet}
  </Dialog>
{:else if flow.question}
  <Dialog title="Leave this game?" onclose={() => flow.answer(false)}>
    <p class="warning">It is saved, so you can come back to it. If you end it, it is lost.</p>
    {#snippet actions()}
      <button onclick={() => toBoard(() => flow.answer(false))}>Keep playing</button>
      <button onclick={() => flow.answer(true)}>End game</button>
      <button class="primary" onclick={() => router.go(exitTo)}>Save and exit</button>
    {/snippet}
  </Dialog>
{:else if session && !flow.isUnderWay && !flow.isEndDismissed}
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
