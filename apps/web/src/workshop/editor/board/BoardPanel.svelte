<!-- What changes the board as a whole, or a selection of it. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import { boardOf } from '../../draft/cells';
  import { MAX_SIDE, sizeOf } from '../../draft/draft';
  import { shortcutOf } from '../../shortcuts';
  import type { Editor } from '../editor.svelte';
  import { onDemand } from '../Lazy.svelte';
  import type { Brush } from '../tools/brush.svelte';
  import type * as Actions from './selection-actions';

  interface Props {
    editor: Editor;
    brush: Brush;
    showsPaths: boolean;
    onproblem: (problem: string) => void;
  }

  let { editor, brush, showsPaths = $bindable(), onproblem }: Props = $props();
  const { rows, cols } = $derived(sizeOf(editor.draft));
  const subject = $derived(brush.selection ? 'the selection' : 'the board');
  const SIDES = [
    { name: 'Top', line: 'a row at the top', isRow: true, isFirst: true },
    { name: 'Bottom', line: 'a row at the bottom', isRow: true, isFirst: false },
    { name: 'Left', line: 'a column on the left', isRow: false, isFirst: true },
    { name: 'Right', line: 'a column on the right', isRow: false, isFirst: false },
  ];

  const mayResize = (isRow: boolean, step: number) => ![0, MAX_SIDE + 1].includes((isRow ? rows : cols) + step);

  const act = (use: (actions: typeof Actions, context: Actions.Context) => void) =>
    onDemand(import('./selection-actions'), onproblem, (actions) => use(actions, { editor, brush, onproblem }));
  const run = (name: 'copy' | 'cut' | 'erase' | 'paste') => act((actions, context) => actions[name](context));

  function pressKey(event: KeyboardEvent) {
    const key = shortcutOf(event);
    const isOnBoard = (event.target as Element).matches('match3-board');
    if (key === 'Escape' && !event.defaultPrevented) brush.deselect();
    else if (key === 'Ctrl+a' && isOnBoard) brush.select(boardOf(editor.draft));
    else if (key === 'Ctrl+c' && isOnBoard) run('copy');
    else if (!brush.selection) return;
    // Text that is selected is for the browser to copy.
    else if (key === 'Ctrl+c' && getSelection()?.isCollapsed) run('copy');
    else if (key === 'Ctrl+x') run('cut');
    else if (key === 'Delete' || key === 'Backspace') run('erase');
    else return;
    event.preventDefault();
  }

  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text');
    if (shortcutOf(event) !== null) act((actions, context) => actions.paste(context, text));
  }
</script>

<svelte:window onkeydown={pressKey} onpaste={paste} />

<section class="panel" aria-label="The whole board">
  <div class="sides">
    {#each SIDES as side (side.name)}
      <div>
        {#each [-1, 1] as step (step)}
          <button
            aria-label="{step > 0 ? 'Add' : 'Remove'} {side.line}"
            aria-disabled={!mayResize(side.isRow, step)}
            onclick={() => act(({ resize }, context) => resize(context, side, step))}
          >
            {step > 0 ? '+' : '−'}
          </button>
          {#if step < 0}<span aria-hidden="true">{side.name}</span>{/if}
        {/each}
      </div>
    {/each}
    <p aria-live="polite">{rows} × {cols}</p>
  </div>
  <div class="actions">
    <button
      aria-pressed={brush.isSelecting}
      onclick={() => (brush.isSelecting ? brush.deselect() : brush.select(null))}
    >
      Select
    </button>
    <button title="Copy {subject} (Ctrl+C)" onclick={() => run('copy')}>Copy</button>
    <button title="Cut the selection (Ctrl+X)" disabled={!brush.selection} onclick={() => run('cut')}>Cut</button>
    <button title="Paste (Ctrl+V)" onclick={() => run('paste')}>Paste</button>
    {#each [false, true] as isUpright (isUpright)}
      {const name = $derived(`Flip ${subject} ${isUpright ? 'top to bottom' : 'left to right'}`)}
      <button
        aria-label={name}
        title={name}
        onclick={() => act(({ flip }, context) => flip(context, { rows: isUpright, cols: !isUpright }))}
      >
        <Icon name={isUpright ? 'upright' : 'across'} />Flip
      </button>
    {/each}
    <button aria-pressed={showsPaths} onclick={() => (showsPaths = !showsPaths)}>Paths</button>
  </div>
</section>

<style>
  section {
    --control: 36px;
    display: grid;
    gap: 6px;
    padding: 6px;
    font-size: 0.8rem;
  }
  div {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .sides {
    display: grid;
    grid-template: auto auto / 1fr 1fr 4em;
    grid-auto-flow: column;
    gap: 4px 10px;

    button {
      width: var(--control);
      padding: 0;
    }
  }
  span {
    flex: 1;
  }
  span,
  p {
    text-align: center;
    white-space: nowrap;
  }
  p {
    grid-row: span 2;
    color: var(--muted);
  }
  .actions {
    flex-wrap: wrap;

    button {
      flex: 1 0 20%;
      gap: 0.2em;
      padding: 0 0.3em;
    }
  }
  @media (width >= 1200px) {
    section {
      --control: 26px;
    }
    .sides {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 4px;
      font-size: 12px;

      div {
        gap: 2px;
      }
    }
    .actions button {
      flex: auto;
      min-height: 30px;
    }
  }
</style>
