<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    actions: Snippet;
  }

  const { title, onclose, children, actions }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    // Opening restyles the whole page, so it gets a task of its own.
    const timer = setTimeout(() => {
      dialog.showModal();
      dialog.querySelector<HTMLElement>('.primary')?.focus();
    });
    return () => {
      clearTimeout(timer);
      // A dialog that is removed, and not closed, would drop the focus.
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
    };
  }
</script>

<dialog class="panel" aria-labelledby={id} {onclose} {@attach open}>
  <h2 {id}>{title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="body" tabindex="0">{@render children()}</div>
  <div class="actions">{@render actions()}</div>
</dialog>

<style>
  dialog[open] {
    display: flex;
  }
  dialog {
    --control: 42px;
    flex-direction: column;
    gap: min(16px, 2.5dvh);
    width: min(500px, 100vw - 20px);
    max-width: none;
    max-height: calc(100dvh - 16px);
    margin: auto;
    padding: min(24px, 3.5dvh) min(28px, 5vw);
    border-color: #b08d45;
    background: linear-gradient(#1e2350, var(--panel) 40%);
    color: inherit;
  }
  dialog::backdrop {
    background: #05061499;
  }
  h2 {
    font-size: 1.5rem;
    text-align: center;
  }
  .body {
    overflow: auto;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px;
  }
</style>
