<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { dialogs } from './dialogs.svelte';
  import { returnFocus } from './focus';

  interface Props {
    title: string;
    /** For a long text: it also keeps its size while that changes. */
    isWide?: boolean;
    /** Escape gives its event, whose `preventDefault` keeps the dialog open. */
    onclose: (event?: Event) => void;
    tabs?: Snippet;
    children: Snippet;
    actions: Snippet;
  }

  const { title, isWide = false, onclose, tabs, children, actions }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    untrack(() => dialogs.count++);
    let notices: Element | null;
    // Opening restyles the whole page, so it gets a task of its own.
    const timer = setTimeout(() => {
      dialog.showModal();
      dialog.querySelector<HTMLElement>('.primary')?.focus();
      dialog.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
      // All outside a dialog is covered and out of reach, so the notices come along.
      notices = document.querySelector('.notices');
      if (notices) dialog.append(notices);
    });
    return () => {
      clearTimeout(timer);
      if (notices) ([...document.querySelectorAll('dialog[open]')].pop() ?? document.body).append(notices);
      // A dialog that is removed, and not closed, would drop the focus.
      returnFocus(opener);
      queueMicrotask(() => dialogs.count--);
    };
  }
</script>

<!-- `close` comes a frame after Escape, when a quick hand may have opened the next dialog, so `cancel` is heard too. -->
<dialog
  class={['panel', { isWide }]}
  aria-labelledby={id}
  oncancel={onclose}
  onclose={({ currentTarget }) => currentTarget.isConnected && onclose()}
  {@attach open}
>
  <h2 {id}>{title}</h2>
  {@render tabs?.()}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="body" tabindex="0">{@render children()}</div>
  <div class="actions">{@render actions()}</div>
</dialog>

<style>
  dialog[open] {
    display: flex;
  }
  dialog {
    --control: clamp(30px, 7dvh, 42px);
    flex-direction: column;
    gap: min(16px, 2dvh);
    width: min(500px, 100vw - 20px);
    max-width: none;
    max-height: calc(100dvh - 12px);
    margin: auto;
    padding: min(24px, 2.5dvh) min(28px, 3.5vw);
    border-color: #b08d45;
    background: linear-gradient(#1e2350, var(--panel) 40%);
    color: inherit;
    font-size: clamp(14px, 2.6dvh, 16px);
  }
  .isWide {
    width: min(860px, 100vw - 20px);
    height: 560px;
  }
  dialog::backdrop {
    background: #05061499;
  }
  h2 {
    font-size: min(1.5rem, 6.5dvh);
    line-height: 1.1;
    text-align: center;
  }
  .body {
    flex: auto;
    overflow: auto;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: min(10px, 1.6vw);
  }
</style>
