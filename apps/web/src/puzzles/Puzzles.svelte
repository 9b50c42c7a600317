<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { newSeed } from '../ui/links';
  import Notices from '../ui/Notices.svelte';
  import { route } from '../ui/route.svelte';
  import { preferences } from './game/preferences.svelte';
  import { savedGame } from './game/saved-game';
  import { Session } from './game/session.svelte';
  import { unlockSound } from './game/sound';
  import BattleScreen from './view/BattleScreen.svelte';
  import Defeat from './view/Defeat.svelte';
  import HowToPlay from './view/HowToPlay.svelte';
  import Menu from './view/Menu.svelte';
  import TitleScreen from './view/TitleScreen.svelte';

  interface Question {
    title: string;
    answer: string;
    act: () => void;
  }

  let session = $state.raw(Session.resume());
  let isPaused = $state(document.hidden);
  let isHelpOpen = $state(false);
  let isDefeatDismissed = $state(false);
  let question = $state.raw<Question | null>(null);

  const isUnderWay = $derived(session !== null && session.scene.turn !== null);
  const isFrozen = $derived(isPaused || isHelpOpen || question !== null);

  $effect.pre(() => {
    if (!session) return;
    session.clock.speed = preferences.current.speed;
    session.clock.setPaused(isFrozen);
  });
  onDestroy(() => session?.clock.setPaused(true));

  // A replay link is used up at once, so that a reload carries on instead of starting again.
  $effect(() => {
    const { seed } = route.query;
    if (!seed) return;
    untrack(() => {
      route.replace('#/');
      start(seed);
    });
  });

  function replaceSession(next: Session | null) {
    session?.clock.setPaused(true);
    session = next;
    isPaused = isDefeatDismissed = false;
  }

  function askIfUnderWay(asked: Question) {
    if (isUnderWay) question = asked;
    else asked.act();
  }

  function start(seed = newSeed()) {
    const act = () => {
      replaceSession(Session.start(seed));
      isHelpOpen = !preferences.current.hasSeenHelp;
    };
    askIfUnderWay({ title: 'Start a new game?', answer: 'New game', act });
  }

  function exit() {
    const act = () => {
      replaceSession(null);
      savedGame.save(null);
    };
    askIfUnderWay({ title: 'Leave this game?', answer: 'End game', act });
  }

  function answer(isYes: boolean) {
    const asked = question;
    question = null;
    if (isYes) asked?.act();
  }

  function closeHelp() {
    isHelpOpen = false;
    preferences.update({ hasSeenHelp: true });
  }
</script>

<svelte:head><title>Campuses and Puzzles</title></svelte:head>
<svelte:document onvisibilitychange={() => (isPaused ||= document.hidden && isUnderWay)} />
<svelte:window onpointerup={unlockSound} onkeyup={unlockSound} />

<div class="puzzles">
  <Menu
    isPaused={isPaused && isUnderWay}
    onstart={() => start()}
    onpause={isUnderWay ? () => (isPaused = !isPaused) : undefined}
    onexit={session ? exit : undefined}
    onhelp={() => (isHelpOpen = true)}
  />
  {#if session}
    {#key session}
      <BattleScreen {session} {isFrozen} isPaused={isPaused && isUnderWay} />
    {/key}
  {:else}
    <TitleScreen onstart={() => start()} onhelp={() => (isHelpOpen = true)} />
  {/if}
</div>

{#if question}
  <Dialog title={question.title} onclose={() => answer(false)}>
    <p class="warning">The game under way will be lost. Your best score stays.</p>
    {#snippet actions()}
      <button onclick={() => answer(false)}>Keep playing</button>
      <button class="primary" onclick={() => answer(true)}>{question?.answer}</button>
    {/snippet}
  </Dialog>
{:else if isHelpOpen}
  <HowToPlay onclose={closeHelp} />
{:else if session && !isUnderWay && !isDefeatDismissed}
  <Defeat battle={session.battle} onagain={() => start()} onexit={exit} onclose={() => (isDefeatDismissed = true)} />
{/if}
<Notices />

<style>
  .puzzles {
    --menu: 54px;
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: var(--menu) minmax(0, 1fr) / minmax(0, 1fr);
    overflow: clip;

    @media (width < 600px) {
      --menu: 46px;
    }
    @media (height < 500px) {
      --menu: 36px;
    }
  }
  .warning {
    text-align: center;
  }
</style>
