<!--
  One draft's editor. For another draft, make another. It fills the window, and only its panels scroll, so a swipe on the
  board is always a stroke. A wide window shows every panel, and any other shows the one whose tab is pressed.
-->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import { LivePlaytest } from '../playtest/live-playtest.svelte';
  import PlaytestBar from '../playtest/PlaytestBar.svelte';
  import PlaytestPanel from '../playtest/PlaytestPanel.svelte';
  import { setup } from '../playtest/setup';
  import { TEXT_FIELD, undoKeys } from '../shortcuts';
  import BoardPanel from './board/BoardPanel.svelte';
  import DraftBoard from './board/DraftBoard.svelte';
  import type { Editor } from './editor.svelte';
  import FileBar from './files/FileBar.svelte';
  import SettingsPanel from './settings/SettingsPanel.svelte';
  import { Brush } from './tools/brush.svelte';
  import CurrentTool from './tools/CurrentTool.svelte';
  import ToolsPanel from './tools/ToolsPanel.svelte';

  const TABS = ['Tools', 'Board', 'Level', 'Playtest'] as const;

  const { editor }: { editor: Editor } = $props();
  const brush = untrack(() => new Brush(editor));
  const live = new LivePlaytest();
  const { level } = $derived(editor.review);
  let tab = $state<(typeof TABS)[number]>('Tools');
  let hidesBoard = $state(false);
  let isHiddenForKeyboard = false;
  let showsPaths = $state(false);
  let playtestPanel: HTMLElement;
  // It lasts until the draft changes.
  let problem = $derived((editor.draft, ''));
  const showProblem = (text: string) => (problem = text);

  $effect(() => {
    const job = level && { level, ...setup.current };
    untrack(() => live.follow(job));
  });
  onDestroy(() => live.close());

  // A tool may be taken from a form, and then needs the board.
  const toolName = $derived(brush.tool.name);
  $effect(() => {
    if (toolName) hidesBoard = false;
  });

  function open(name: typeof tab) {
    tab = name;
    if (name === 'Tools' || name === 'Board') hidesBoard = false;
  }

  function showMistakes() {
    open('Playtest');
    requestAnimationFrame(() => playtestPanel.scrollTo(0, 0));
  }

  /** A phone's keyboard leaves no room for both the board and a field, so the board goes until the keyboard does. */
  function fitKeyboard() {
    const field = document.activeElement;
    if (innerHeight >= 500) {
      if (isHiddenForKeyboard) hidesBoard = isHiddenForKeyboard = false;
    } else if (field?.matches(`.pane :is(${TEXT_FIELD})`)) {
      if (!hidesBoard) hidesBoard = isHiddenForKeyboard = true;
      requestAnimationFrame(() => field.scrollIntoView({ block: 'nearest' }));
    }
  }

  const pressKey = undoKeys(
    () => editor.undo(),
    () => editor.redo(),
  );
</script>

<svelte:window onkeydown={pressKey} onresize={fitKeyboard} onfocusin={fitKeyboard} />

<div class={['editor', { hidesBoard }]}>
  <FileBar {editor} onproblem={showProblem} />
  {#if problem}
    <div class="problem panel">
      <p role="alert">{problem}</p>
      <button aria-label="Dismiss" onclick={() => showProblem('')}><Icon name="close" /></button>
    </div>
  {/if}
  <section class="canvas panel" aria-label="Drawing">
    <div class="board"><DraftBoard {editor} {brush} {showsPaths} /></div>
    <CurrentTool {editor} {brush} />
    <PlaytestBar {editor} {live} onmistakes={showMistakes} />
  </section>
  <div class={['pane tools', { isOpen: tab === 'Tools' }]}>
    <ToolsPanel {editor} {brush} onproblem={showProblem} />
  </div>
  <div class={['pane board-panel', { isOpen: tab === 'Board' }]}>
    <BoardPanel {editor} {brush} onproblem={showProblem} bind:showsPaths />
  </div>
  <div class={['pane settings', { isOpen: tab === 'Level' }]}><SettingsPanel {editor} {brush} /></div>
  <div class={['pane playtest', { isOpen: tab === 'Playtest' }]} bind:this={playtestPanel}>
    <PlaytestPanel {editor} {live} />
  </div>
  <div class="tabs" role="group" aria-label="Panels">
    {#each TABS as name (name)}
      <button aria-pressed={tab === name} onclick={() => open(name)}>{name}</button>
    {/each}
    <button
      class="hide"
      aria-label="Hide the board"
      aria-pressed={hidesBoard}
      onclick={() => (hidesBoard = !hidesBoard)}
    >
      <Icon name="fold" />
    </button>
  </div>
</div>

<style>
  /* The editor takes all of the window that the page's top bar leaves. */
  :global(.page:has(.editor)) {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    min-height: 336px;

    > :global(main) {
      display: flex;
      flex: 1;
      flex-direction: column;
      width: 100%;
      min-height: 0;
      padding: min(8px, 1vw);
    }
  }
  .editor {
    --control: 34px;
    display: grid;
    flex: 1;
    grid-template: 'bar bar' 'canvas pane' minmax(0, 1fr) 'canvas tabs' / minmax(0, 1fr) clamp(290px, 40%, 380px);
    gap: min(8px, 1vw);
    min-height: 0;
    font-size: min(0.9rem, 4.2vw);
  }
  /* It lies over a panel, since the board would otherwise move as a stroke makes it go. */
  .problem {
    z-index: 2;
    display: flex;
    grid-area: pane;
    align-items: start;
    align-self: start;
    gap: 6px;
    padding: 8px;
    border-color: var(--danger);
    background: var(--panel);
    color: var(--danger);
    overflow-wrap: anywhere;

    p {
      flex: 1;
    }
    button {
      padding: 0 0.5em;
    }
  }
  .canvas {
    display: grid;
    grid-area: canvas;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: min(6px, 1vw);
  }
  .board {
    min-height: 0;
  }
  .pane {
    position: relative;
    display: none;
    grid-area: pane;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    overflow: auto;
    overscroll-behavior: contain;
    border-radius: 14px;
    scrollbar-width: thin;
  }
  .isOpen {
    display: grid;
  }
  .tabs {
    display: flex;
    grid-area: tabs;
    gap: 4px;

    button {
      flex: auto;
      min-height: 38px;
      padding: 0;
    }
  }
  .hide {
    display: none;
  }

  /* On a phone, the bar of files has the way out, and the page keeps only its heading, for screen readers. */
  @media (width < 620px) or (height < 500px) {
    :global(.page:has(.editor) > header) {
      position: absolute;
      clip-path: inset(50%);
    }
    :global(.page:has(.editor) :is(header > nav, .editor ~ *)) {
      display: none;
    }
  }
  @media (620px <= width < 1200px) and (height < 500px) {
    .editor {
      grid-template: 'canvas bar' 'canvas pane' minmax(0, 1fr) 'canvas tabs' / minmax(0, 1fr) clamp(290px, 50%, 460px);
    }
  }
  @media (width < 620px) {
    :global(.page:has(.editor)) {
      min-height: 500px;
    }
    :global(.page:has(.editor.hidesBoard)) {
      min-height: 260px;
    }
    .editor {
      grid-template: 'bar' 'canvas' 'pane' minmax(0, 1fr) 'tabs' / minmax(0, 1fr);
    }
    .board {
      height: clamp(228px, 100dvh - 350px, 96vw);
    }
    .hidesBoard .board {
      display: none;
    }
    .hide {
      display: flex;
    }
  }
  @media (width >= 1200px) {
    .editor {
      grid-template:
        'bar bar bar bar' 'tools canvas settings playtest' minmax(0, 1fr) 'tools board settings playtest'
        / clamp(280px, 19%, 340px) minmax(0, 1fr) clamp(250px, 19%, 320px) clamp(316px, 22%, 380px);
    }
    .pane {
      display: grid;
    }
    .tools {
      grid-area: tools;
    }
    .board-panel {
      grid-area: board;
    }
    .settings,
    .problem {
      grid-area: settings;
    }
    .playtest {
      grid-area: playtest;
    }
    .tabs {
      display: none;
    }
  }
</style>
