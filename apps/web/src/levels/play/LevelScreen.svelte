<!-- One level, to play or to watch. It never scrolls. For another level, make another. -->
<script lang="ts">
  import { plural } from '@campus/input';
  import { startLevel, USUAL_PACE, type Attempt, type BotName, type Cell, type Level } from '@campus/match3-engine';
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import Board from '../../board/Board.svelte';
  import { unlockSound } from '../../board/sound';
  import Dialog from '../../ui/Dialog.svelte';
  import { dialogs } from '../../ui/dialogs.svelte';
  import { focusScreen } from '../../ui/focus';
  import { newSeed } from '../../ui/links';
  import { router } from '../../ui/router.svelte';
  import BoardRoom from '../BoardRoom.svelte';
  import Curtains from '../Curtains.svelte';
  import { playersMarkers } from '../markers';
  import Markers from '../Markers.svelte';
  import { capitalized, cellName, placeText, specialsText } from '../words';
  import { isUnderWay, type Keeper } from './attempts';
  import Controls from './Controls.svelte';
  import Ending from './Ending.svelte';
  import { LevelHand } from './hand.svelte';
  import Header from './Header.svelte';
  import { aimIn, lessonsIn, type Lesson } from './lessons';
  import LessonView from './LessonView.svelte';
  import { ownLessonsIn } from './own-lessons';
  import Scoreboard from './Scoreboard.svelte';
  import { LevelSession } from './session.svelte';

  interface Props {
    level: Level;
    title?: string;
    backdrop?: string;
    keeper: Keeper;
    /** What is new here. It comes with a hint for the first move. */
    lessons?: readonly Lesson[];
    /** A bot plays the attempts of the playtest with this seed, one after another. */
    watch?: { bot: BotName; seed: string } | undefined;
    exit: { name: string; hash: string };
    /** Where a win leads. */
    next?: { name: string; hash: string };
    /** Further links, for the ending and the help. */
    more?: Snippet;
  }

  const {
    level,
    title = level.name ?? 'A level',
    backdrop,
    keeper,
    lessons = [],
    watch,
    exit,
    next,
    more,
  }: Props = $props();
  /** After so many, a lesson leaves its room to the news. The help still has it. */
  const LESSON_MOVES = 3;
  const BOOSTER_PROMPTS = { hammer: 'Press the piece to break.', swap: 'Swap any two neighbours.', shuffle: '' };

  const deal = (last?: Attempt) =>
    startLevel(level, watch ? { seed: watch.seed, index: last ? last.index + 1 : 0 } : { seed: newSeed() });
  const session = untrack(() => new LevelSession(deal, keeper, watch && USUAL_PACE));
  const hand = new LevelHand(session);
  const { scene } = session;
  // A saved attempt holds its level, which a later release may have changed.
  const played = $derived(session.attempt.level);
  const markers = $derived(playersMarkers(played));
  const ownLessons = $derived(ownLessonsIn(played));
  // A name may be too long for its cell, so a press spells it out.
  const pickedText = $derived(
    hand.picked && ownLessons.length > 0 ? `${capitalized(cellName(scene, [], hand.picked))}.` : '',
  );

  let dialog = $state<'help' | 'restart' | null>(null);
  let dismissed = $state.raw<Attempt | null>(null);
  /** The attempt whose result is no news. */
  let known = $state.raw(session.attempt);
  const isOver = $derived(scene.scoreboard.status !== 'playing');

  const advice = $derived.by(() => {
    if (hand.booster) return BOOSTER_PROMPTS[hand.booster];
    if (scene.finale !== null) return 'The finale. Press Skip to go straight to the result.';
    if (watch) return `The ${watch.bot} bot plays.`;
    if (session.isBusy) return '';
    const isSpecial = ownLessons.length > 0 || [played.walls, played.belts, played.drops].some((list) => list?.length);
    return isSpecial ? `${aimIn(played)} The help explains what is special here.` : aimIn(played);
  });
  const starters = $derived(
    session.attempt.status === 'playing' && !isUnderWay(session.attempt) ? (played.starters ?? []) : [],
  );

  function describe(cell: Cell) {
    const isStarter = starters.some((name) => name === scene.spriteAt(cell)?.tile.kind);
    return { name: cellName(scene, markers, cell), classes: { isStarter } };
  }

  untrack(() => {
    // A reload or Back returns to a result. Whoever comes by a link has come to play.
    if (isOver && !router.memory?.hasPlayed) session.restart();
    router.remember({ hasPlayed: true });
    if (lessons.length > 0 && !isUnderWay(session.attempt)) session.showHint();
    if (watch && !router.memory?.isPaused) session.letPlay(watch.bot);
  });
  $effect(() => watch && router.remember({ isPaused: session.bot === null }));
  $effect.pre(() => {
    void session.turn;
    hand.letGo();
  });
  $effect.pre(() => {
    const isCovered = dialogs.count > 0;
    untrack(() => session.setFrozen(isCovered));
  });
  onDestroy(session.close);

  function restart() {
    if (!session.restart()) return;
    dialog = null;
    setTimeout(focusScreen);
  }
</script>

<svelte:head><title>{title} · Levels</title></svelte:head>
<svelte:window
  onpointerup={unlockSound}
  onkeyup={unlockSound}
  onkeydown={({ key }) => key === 'Escape' && hand.letGo()}
/>

<main style:background-image={backdrop && `url("${backdrop}")`}>
  <div class="header">
    <Header
      {title}
      {exit}
      onrestart={() => (!watch && isUnderWay(session.attempt) ? (dialog = 'restart') : restart())}
      onhelp={() => (dialog = 'help')}
    />
  </div>
  <div class="scoreboard"><Scoreboard scoreboard={scene.scoreboard} level={played} /></div>
  <div class="room">
    <BoardRoom rows={scene.board.rows} cols={scene.board.cols} centre={session.hint[0] ?? scene.marks[0]}>
      <Board {scene} {hand} {describe} canPlay={session.canPlay} isBusy={session.isBusy} hinted={session.hint}>
        <Curtains {scene} />
        <Markers {markers} />
      </Board>
    </BoardRoom>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="notes panel" tabindex="0">
    {#each session.attempt.movesPlayed < LESSON_MOVES ? lessons : [] as lesson (lesson)}<div role="note">
        <LessonView {lesson} />
      </div>{/each}
    <p role="status">
      {pickedText || session.news || advice}
      {#if starters.length > 0}Ready on the board: {specialsText(starters)}.{/if}
      <span class="unseen">{session.hint.map(placeText).join(' and ')}</span>
    </p>
  </div>
  <section class="controls panel" aria-label="Controls">
    {#if isOver && dismissed === session.attempt}
      <button class="primary" onclick={() => (dismissed = null)}>Show the result</button>
    {:else}
      <Controls {session} {hand} bot={watch?.bot} />
    {/if}
  </section>
</main>

{#if dialog === 'help'}
  <Dialog title="How to play" onclose={() => (dialog = null)}>
    <div class="help">
      {#each [...ownLessons, ...lessonsIn(played)] as lesson (lesson)}<LessonView {lesson} />{/each}
      {#if played.seconds && played.scoring.secondLeft}
        <p>When you win, each second left adds {plural(played.scoring.secondLeft, 'point')}.</p>
      {:else if played.scoring.moveLeft > 0 && played.moves > 0}
        <p>When you win, each move left adds {plural(played.scoring.moveLeft, 'point')}.</p>
      {/if}
      <p>Press two gems, or drag one. With keys: the arrows, Enter or Space, and Escape.</p>
    </div>
    {#snippet actions()}
      {@render more?.()}
      <button class="primary" onclick={() => (dialog = null)}>Got it</button>
    {/snippet}
  </Dialog>
{:else if dialog === 'restart'}
  <Dialog title="Start again?" onclose={() => (dialog = null)}>
    <p class="warning">This attempt will be lost. Your stars stay.</p>
    {#snippet actions()}
      <button onclick={restart}>New board</button>
      <button class="primary" onclick={() => (dialog = null)}>Keep playing</button>
    {/snippet}
  </Dialog>
{:else if isOver && dismissed !== session.attempt}
  {const onward = $derived(session.attempt.status === 'won' ? next : undefined)}
  <Ending
    attempt={session.attempt}
    isNew={known !== session.attempt}
    onclose={() => (dismissed = known = session.attempt)}
  >
    {@render more?.()}
    {#snippet actions()}
      <a class="button" href={exit.hash}>{exit.name}</a>
      <button class={{ primary: !onward }} onclick={restart}>{watch ? 'Watch another' : 'Play again'}</button>
      {#if onward}<a class="button primary" href={onward.hash}>{onward.name}</a>{/if}
    {/snippet}
  </Ending>
{/if}

<style>
  main {
    --gap: clamp(3px, 0.8dvh, 12px);
    --padding: clamp(0.25em, 1dvh, 0.9em) 0.7em;
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 'header' auto 'scoreboard' auto 'room' minmax(0, 1fr) 'notes' 7.8em 'controls' auto / minmax(
        0,
        640px
      );
    justify-content: center;
    gap: var(--gap);
    padding: var(--gap) 4px;
    overflow: clip;
    background: center / cover;
    box-shadow: inset 0 0 0 100vmax #090b1f66;
    font-size: clamp(12px, min(3.9vw, 2.1dvh), 18px);
  }
  .header {
    grid-area: header;
  }
  .scoreboard {
    grid-area: scoreboard;
  }
  .room {
    grid-area: room;

    :global(.isStarter) {
      border-radius: 50%;
      background: #ffd25759;
      box-shadow: 0 0 calc(var(--cell) * 0.2) calc(var(--cell) * 0.08) #ffd257;
    }
  }
  .notes {
    position: relative;
    display: grid;
    grid-area: notes;
    align-content: safe center;
    gap: 0.4em;
    padding: var(--padding);
    overflow: auto;
    line-height: 1.2;
  }
  [role='status'] {
    color: var(--muted);
    text-align: center;
  }
  .controls {
    --cell: 1.9em;
    --control: clamp(30px, 2.6em, 52px);
    display: flex;
    grid-area: controls;
    gap: min(var(--gap), 5px);
    padding: 0.25em;

    :global(button) {
      flex: auto;
      gap: 0.2em;
      min-width: 28px;
      padding: 0 0.2em;
    }
  }
  .help {
    display: grid;
    gap: 0.8em;

    > p {
      color: var(--muted);
    }
  }
  .warning {
    text-align: center;
  }

  /* The board, and one column beside it. */
  @media (width >= 600px) and (aspect-ratio >= 1.1) {
    main {
      grid-template:
        'room .' minmax(0, 1fr) 'room header' auto 'room scoreboard' auto 'room notes' minmax(4em, 9em)
        'room controls' auto 'room .' minmax(0, 1fr) / minmax(0, 104dvh) 23em;
      column-gap: min(2vw, 5dvh);
      padding-inline: 8px;
      font-size: clamp(12px, min(1.45vw, 2.9dvh), 24px);
    }
  }
</style>
