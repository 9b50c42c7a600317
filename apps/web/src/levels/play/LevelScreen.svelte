<!-- One level, to play or to watch, in the app's frame. For another level, make another. -->
<script lang="ts">
  import { isUnderWay, USUAL_PACE, type Attempt, type BotName, type Level } from '@campus/match3-engine';
  import '@campus/match3-view';
  import type { AttemptStore, Match3Level } from '@campus/match3-view';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { preferences } from '../../storage/preferences';
  import Dialog from '../../ui/Dialog.svelte';
  import { dialogs } from '../../ui/dialogs.svelte';
  import { focusScreen } from '../../ui/focus';
  import Icon from '../../ui/Icon.svelte';
  import MuteButton from '../../ui/MuteButton.svelte';
  import { router } from '../../ui/router.svelte';
  import { boardSounds, unlockSound } from '../../ui/sound';
  import SpeedButton from '../../ui/SpeedButton.svelte';
  import type { Lesson } from '../help/contents';
  import HelpDialog from '../help/HelpDialog.svelte';
  import LessonPicture from '../help/LessonPicture.svelte';
  import LessonView from '../help/LessonView.svelte';
  import { SKIN } from '../things';

  interface Props {
    level: Level;
    title?: string;
    backdrop?: string;
    store: AttemptStore;
    /** Decides the deals. Without one, they are random. */
    seed?: string;
    /** What is new here. It comes with a hint for the first move. A level's own lesson takes its place, and its picture. */
    lesson?: Lesson | undefined;
    /** Whether it begins with the help open. */
    opensHelp?: boolean;
    /** A bot plays the attempts of the playtest with this seed, one after another. */
    watch?: { bot: BotName; seed: string } | undefined;
    exit: { name: string; hash: string };
    /** Where a win leads. */
    next?: { name: string; hash: string } | undefined;
    /** Stands above the line of advice. */
    notes?: Snippet;
    /** Further links, for the ending and the help. */
    more?: Snippet;
  }

  const {
    level,
    title = level.name ?? 'A level',
    backdrop,
    store,
    seed,
    lesson,
    opensHelp = false,
    watch,
    exit,
    next,
    notes,
    more,
  }: Props = $props();
  /** After so many, a lesson gives its place to the line of advice. The help still has it. */
  const LESSON_MOVES = 3;

  // It plays on even if a later release has changed its level.
  const saved = untrack(() => store.load());

  let game: Match3Level;
  let attempt = $state.raw<Attempt | null>(null);
  let dialog = $state<'help' | 'restart' | null>(untrack(() => (opensHelp ? 'help' : null)));
  let isPaused = $state(Boolean(router.memory?.isPaused));
  const played = $derived(attempt?.level ?? level);

  onMount(() => {
    // A reload or Back returns to a result. Whoever comes by a link has come to play.
    if (game.attempt?.status !== 'playing' && !router.memory?.hasPlayed) game.restart();
    router.remember({ hasPlayed: true });
    attempt = game.attempt;
    if (attempt && lesson && !played.lesson?.move && !isUnderWay(attempt)) game.showHint();
    if (attempt?.status !== 'playing') setTimeout(focusScreen);
  });
  $effect(() => watch && router.remember({ isPaused }));

  function restart() {
    game.restart();
    dialog = null;
    setTimeout(focusScreen);
  }

  const askToRestart = () => (!watch && attempt && isUnderWay(attempt) ? (dialog = 'restart') : restart());
</script>

<svelte:head><title>{title} · Levels</title></svelte:head>
<svelte:window onpointerup={unlockSound} onkeyup={unlockSound} />

<main style:background-image={backdrop && `url("${backdrop}")`}>
  <match3-level
    bind:this={game}
    class={{ watch }}
    data-focus
    {level}
    {store}
    skin={SKIN}
    attempt={saved}
    seed={watch?.seed ?? seed}
    bot={isPaused ? null : watch?.bot}
    pace={watch && USUAL_PACE}
    words={watch && { tryAgain: 'Watch another' }}
    speed={preferences.current.speed}
    sounds={boardSounds}
    paused={dialogs.count > 0}
    onmatch3-change={() => (attempt = game.attempt)}
  >
    <div slot="header">
      <header class="panel">
        <a class="button" href={exit.hash} aria-label={exit.name} title={exit.name}><Icon name="left" /></a>
        <h1 {title}>{title}</h1>
        <button aria-label="Start again" title="Start again" onclick={askToRestart}><Icon name="undo" /></button>
        <MuteButton />
        <button aria-label="How to play" title="How to play" onclick={() => (dialog = 'help')}>
          <Icon name="help" />
        </button>
      </header>
    </div>
    {#if !played.lesson?.text && !played.lesson?.title}
      {#if lesson && attempt && attempt.movesPlayed < LESSON_MOVES}
        <div slot="notes" role="note"><LessonView {lesson} /></div>
      {/if}
    {:else if lesson}
      <div slot="lesson-picture"><LessonPicture picture={lesson.picture} /></div>
    {/if}
    {#if notes}<div slot="notes">{@render notes()}</div>{/if}
    <div slot="controls">
      {#if watch}
        <button onclick={() => (isPaused = !isPaused)}>
          <Icon name={isPaused ? 'auto' : 'pause'} />{isPaused ? 'Play on' : 'Pause'}
        </button>
      {/if}
      <SpeedButton />
    </div>
    <div slot="ending">
      <a class="button" href={exit.hash}>{exit.name}</a>
      {@render more?.()}
    </div>
    {#if next}<a slot="next" class="button primary" href={next.hash}>{next.name}</a>{/if}
  </match3-level>
</main>

{#if dialog === 'help'}
  <HelpDialog level={played} {more} onclose={() => (dialog = null)} />
{:else if dialog === 'restart'}
  <Dialog title="Start again?" onclose={() => (dialog = null)}>
    <p class="warning">This attempt will be lost. Your stars stay.</p>
    {#snippet actions()}
      <button onclick={restart}>New board</button>
      <button class="primary" onclick={() => (dialog = null)}>Keep playing</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  main {
    position: fixed;
    inset: 0;
    background: center / cover;
  }
  match3-level {
    --match3-background: #090b1f66;
    --match3-notes-height: 7.8em;
    height: 100%;
    border-radius: 0;
  }
  header {
    --control: clamp(28px, 2.2em, 42px);
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.25em;

    > :global(:is(a, button)) {
      flex: none;
      width: var(--control);
      padding: 0;
    }
  }
  h1 {
    flex: 1;
    max-height: 2.4em;
    overflow: hidden;
    font-size: 1em;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .watch::part(hint) {
    display: none;
  }
  [slot='controls'],
  [slot='ending'] {
    --control: 30px;
    display: contents;
  }
  [slot='controls'] :global(button) {
    flex: auto;
    gap: 0.2em;
    min-width: 28px;
    padding: 0 0.2em;
  }
  [slot='next'] {
    --control: clamp(30px, 7dvh, 44px);
  }
  .warning {
    text-align: center;
  }
</style>
