<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { hashOf, newSeed } from '../ui/links';
  import Notices from '../ui/Notices.svelte';
  import { route } from '../ui/route.svelte';
  import { preferences } from './game/preferences.svelte';
  import { savedGame } from './game/saved-game';
  import { Session, type Sortie } from './game/session.svelte';
  import { unlockSound } from './game/sound';
  import BattleScreen from './view/BattleScreen.svelte';
  import { backdropOf } from './art/realms';
  import Defeat from './view/Defeat.svelte';
  import HowToPlay from './view/HowToPlay.svelte';
  import Menu from './view/Menu.svelte';
  import StageEnd from './view/StageEnd.svelte';
  import TitleScreen from './view/TitleScreen.svelte';

  interface Question {
    title: string;
    answer: string;
    act: () => void;
  }

  let session = $state.raw(Session.resume());
  let isPaused = $state(document.hidden);
  let isHelpOpen = $state(false);
  let isEndDismissed = $state(false);
  let question = $state.raw<Question | null>(null);

  const stage = $derived(session?.stage);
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
    isPaused = isEndDismissed = false;
  }

  function askIfUnderWay(asked: Question) {
    if (isUnderWay) question = asked;
    else asked.act();
  }

  /** Without a `campaign` it is Classic. The first stage teaches by itself. */
  function start(seed = newSeed(), campaign?: Sortie) {
    const act = () => {
      replaceSession(Session.start(seed, campaign));
      isHelpOpen = !campaign && !preferences.current.hasSeenHelp;
      route.replace('#/');
    };
    askIfUnderWay({ title: 'Start a new game?', answer: 'New game', act });
  }

  function retry() {
    start(newSeed(), { stage: stage!, team: session!.battle.team });
  }

  function exit(hash = '#/') {
    const act = () => {
      // Another tab may have begun a game of its own since.
      if (session && savedGame.load()?.battle.seed === session.battle.seed) savedGame.save(null);
      replaceSession(null);
      route.replace(hash);
    };
    askIfUnderWay({ title: 'Leave this game?', answer: 'End game', act });
  }

  /** Closing a dialog restyles the whole page, so what its button asks for gets a task of its own. */
  function closeAnd(act: () => void) {
    question = null;
    isEndDismissed = true;
    setTimeout(act);
  }

  function closeHelp() {
    isHelpOpen = false;
    preferences.update({ hasSeenHelp: true });
  }
</script>

<svelte:head><title>Campuses and Puzzles</title></svelte:head>
<svelte:document onvisibilitychange={() => (isPaused ||= document.hidden && isUnderWay)} />
<svelte:window onpointerup={unlockSound} onkeyup={unlockSound} />

<div class="puzzles" style:background-image={stage && backdropOf(stage.realm.style)}>
  <Menu
    isPaused={isPaused && isUnderWay}
    onstart={() => start()}
    onpause={isUnderWay ? () => (isPaused = !isPaused) : undefined}
    onexit={session || route.path === '/campaign' ? () => exit() : undefined}
    onhelp={() => (isHelpOpen = true)}
  />
  {#if session}
    <BattleScreen {session} {isFrozen} isPaused={isPaused && isUnderWay} />
  {:else if route.path === '/campaign'}
    {#await import('./campaign/CampaignMap.svelte') then { default: CampaignMap }}
      <CampaignMap onplay={(campaign) => start(newSeed(), campaign)} />
    {:catch}
      <main><p class="warning">The Campaign could not be loaded. Check the connection, and reload.</p></main>
    {/await}
  {:else}
    <TitleScreen onstart={() => start()} onhelp={() => (isHelpOpen = true)} />
  {/if}
</div>

{#if question}
  <Dialog title={question.title} onclose={() => (question = null)}>
    <p class="warning">The game under way will be lost. Your best score and your stars stay.</p>
    {#snippet actions()}
      <button onclick={() => (question = null)}>Keep playing</button>
      <button class="primary" onclick={() => closeAnd(question!.act)}>{question?.answer}</button>
    {/snippet}
  </Dialog>
{:else if isHelpOpen}
  <HowToPlay onclose={closeHelp} />
{:else if session && stage && !isUnderWay && !isEndDismissed}
  <StageEnd
    battle={session.battle}
    {stage}
    onretry={() => closeAnd(retry)}
    onleave={(next) => closeAnd(() => exit(next ? hashOf('/campaign', { stage: next.id }) : '#/campaign'))}
    onclose={() => (isEndDismissed = true)}
  />
{:else if session && !isUnderWay && !isEndDismissed}
  <Defeat
    battle={session.battle}
    onagain={() => closeAnd(start)}
    onexit={() => closeAnd(exit)}
    onclose={() => (isEndDismissed = true)}
  />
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
    background: center / cover;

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
