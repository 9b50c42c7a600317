<!-- One draft's editor. For another draft, make another. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import { hashOf } from '../../ui/links';
  import { sizeOf } from '../draft/draft';
  import { drafts } from '../draft/drafts.svelte';
  import { resized } from '../draft/drawing';
  import Headline from '../playtest/Headline.svelte';
  import PlaytestPanel from '../playtest/PlaytestPanel.svelte';
  import { LivePlaytest } from '../playtest/live-playtest';
  import { setup } from '../playtest/setup';
  import { Brush } from './brush.svelte';
  import Canvas from './Canvas.svelte';
  import type { Editor } from './editor.svelte';
  import Files from './Files.svelte';
  import LevelFields from './LevelFields.svelte';
  import Palette from './Palette.svelte';
  import Stepper from './Stepper.svelte';

  const { editor }: { editor: Editor } = $props();
  const brush = untrack(() => new Brush(editor));
  const live = new LivePlaytest();
  const { rows, cols } = $derived(sizeOf(editor.draft));
  const { mistakes, level } = $derived(editor.review);
  const { specials, pieces } = $derived(editor.draft);
  let showsPaths = $state(false);
  // It lasts until the draft changes.
  let problem = $derived((editor.draft, ''));

  $effect(() => {
    const job = level && { level, ...setup.current };
    untrack(() => live.follow(job));
  });
  onDestroy(() => live.close());

  function pressKey(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).matches('input:not([type]), dialog *');
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  }
</script>

<svelte:window onkeydown={pressKey} />

{#snippet play(name: string, icon: 'play' | 'auto', query: Record<string, string>)}
  {#if level && !editor.isDeleted}
    <a class={['button', { primary: icon === 'play' }]} href={hashOf('/workshop/play', { draft: editor.id, ...query })}>
      <Icon name={icon} />{name}
    </a>
  {:else}
    <button disabled><Icon name={icon} />{name}</button>
  {/if}
{/snippet}

<div class="editor">
  <div class="bar">
    <div><Files {editor} ontell={(text) => (problem = text)} /></div>
    <div>
      <button aria-label="Undo" title="Undo (Ctrl+Z)" aria-disabled={!editor.canUndo} onclick={() => editor.undo()}>
        <Icon name="undo" />
      </button>
      <button aria-label="Redo" title="Redo (Ctrl+Y)" aria-disabled={!editor.canRedo} onclick={() => editor.redo()}>
        <Icon name="redo" />
      </button>
      <button aria-pressed={showsPaths} onclick={() => (showsPaths = !showsPaths)}>Paths</button>
      {@render play('Watch', 'auto', { bot: setup.current.bot })}
      {@render play('Play', 'play', {})}
    </div>
    {#if problem}<p class="panel" role="alert">{problem}</p>{/if}
    {#if editor.isDeleted}
      <p class="panel" role="alert">
        This draft was deleted in another tab. <button onclick={() => editor.restore()}>Keep it</button>
      </p>
    {:else if !drafts.areStored}
      <p class="panel" role="alert">
        This browser is not storing your changes. Export the level, or delete other drafts.
      </p>
    {/if}
  </div>
  <section class="canvas panel" aria-label="Drawing">
    <Canvas {editor} {brush} {showsPaths} />
    <div class="size">
      <Stepper noun="row" value={rows} onchange={(more) => editor.edit((draft) => resized(draft, more, cols))} />
      <Stepper noun="column" value={cols} onchange={(more) => editor.edit((draft) => resized(draft, rows, more))} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class="verdict" tabindex={mistakes.length > 0 ? 0 : undefined}>
      <ul aria-label="Mistakes" aria-live="polite">
        {#each mistakes as { text } (text)}<li>{text}</li>{/each}
      </ul>
      {#if level?.endless}<p>An endless level is not playtested.</p>{:else if level}<Headline {live} />{/if}
    </div>
  </section>
  <div class="palette"><Palette {brush} level={{ specials, pieces }} /></div>
  <div class="playtest"><PlaytestPanel {editor} {live} /></div>
  <div class="settings"><LevelFields {editor} /></div>
</div>

<style>
  .editor {
    --tallest: max(230px, 100dvh - 222px);
    display: grid;
    grid-template: 'bar' 'canvas' 'palette' 'playtest' 'settings' / minmax(0, 1fr);
    align-items: start;
    gap: 8px 12px;
  }
  .bar {
    --control: 34px;
    display: flex;
    flex-wrap: wrap;
    grid-area: bar;
    justify-content: space-between;
    gap: 5px 12px;
    font-size: min(0.9rem, 4vw);

    div {
      display: flex;
      gap: 4px;

      @media (width < 680px) {
        flex: 100%;
      }
      > :global(:is(button, .button)) {
        flex: auto;
        gap: 0.3em;
        padding: 0 min(0.9em, 1.6vw);
      }
    }
    p {
      flex: 100%;
      padding: 6px 12px;
      color: var(--danger);
      overflow-wrap: anywhere;
    }
  }
  .canvas {
    display: grid;
    grid-area: canvas;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: min(8px, 1vw);
  }
  .size {
    display: flex;
    justify-content: center;
    gap: 16px;
  }
  /* Its height is fixed, or a mistake would move the tools from under a finger. */
  .verdict {
    display: grid;
    align-content: safe center;
    height: 3em;
    overflow: auto;
    font-size: 0.85rem;
    line-height: 1.2;
    text-align: center;
  }
  ul {
    padding: 0;
    color: var(--danger);
    list-style: none;
    overflow-wrap: anywhere;
  }
  .palette {
    grid-area: palette;
  }
  .playtest {
    grid-area: playtest;
  }
  .settings {
    grid-area: settings;
  }

  @media (width >= 620px) {
    .editor {
      grid-template: 'bar bar' 'palette canvas' 'settings canvas' auto 'settings playtest' 1fr / 300px minmax(0, 1fr);
    }
  }
  @media (width >= 1060px) {
    .editor {
      grid-template:
        'bar bar bar' 'palette canvas playtest' 'settings canvas playtest' 1fr / 334px minmax(0, 1fr)
        340px;
    }
    .canvas {
      position: sticky;
      top: 8px;
    }
  }
  @media (width >= 1060px) and (height >= 760px) {
    .playtest {
      position: sticky;
      top: 8px;
    }
  }
</style>
