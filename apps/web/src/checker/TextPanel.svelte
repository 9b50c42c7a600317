<!-- Where the transcript is pasted, dropped or opened. -->
<script lang="ts">
  import { grouped } from '@campus/input';
  import OpenButton from '../ui/OpenButton.svelte';
  import { LONGEST_KEPT, LONGEST_SHOWN } from './form';
  import type { TextLoader } from './live-check.svelte';

  interface Props {
    text: string;
    loader: TextLoader;
    onsample: () => void;
  }

  const { text, loader, onsample }: Props = $props();
  const id = $props.id();
  const isLong = $derived(text.length > LONGEST_SHOWN);
  const PLACEHOLDER = [
    'Player 1 plays the 4 of Spades',
    'Player 2 plays the Queen of Hearts',
    'Player 2 wins the round',
    '…',
  ].join('\n');
  let box: HTMLTextAreaElement;

  /** Selects a line and scrolls to it. */
  export function goTo(line: number) {
    const lines = box.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2;
  }

  /** A long text never enters the box, which would freeze the page. */
  function onpaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= LONGEST_SHOWN && !isLong) return;
    event.preventDefault();
    if (pasted) loader.take(pasted);
  }

  function ondrop(event: DragEvent) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void loader.open(files);
  }
</script>

<section class="panel">
  <header>
    <h2><label for={id}>Your program’s output</label></h2>
    <OpenButton label="Open a file…" accept="" describedBy="{id}-error" onopen={(files) => loader.open(files)} />
    <button aria-disabled={text !== ''} onclick={() => text === '' && onsample()}>Try a sample</button>
    <button aria-disabled={text === ''} onclick={() => loader.take('')}>Clear</button>
  </header>
  <textarea
    {id}
    bind:this={box}
    bind:value={() => (isLong ? `${text.slice(0, 2000)}…` : text), (typed) => loader.take(typed)}
    readonly={isLong}
    placeholder={PLACEHOLDER}
    aria-describedby="{id}-note"
    wrap="off"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    {onpaste}
    {ondrop}></textarea>
  <p id="{id}-note">
    {#if isLong}
      All {grouped(text.length)} characters are checked, but only the start is shown.
      {#if text.length > LONGEST_KEPT}So long a text is not kept over a reload.{/if}
    {:else}
      Paste one or more whole games. The text is checked in this browser, and sent nowhere.
    {/if}
  </p>
  <p id="{id}-error" class="error" aria-live="polite">{loader.refusal}</p>
</section>

<style>
  section {
    padding: 12px 16px;
  }
  header {
    --control: 36px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    margin-bottom: 10px;
    font-size: 0.9rem;
  }
  h2 {
    flex: 1 0 14em;
    font-size: 1rem;
  }
  textarea {
    display: block;
    height: clamp(130px, 27dvh, 340px);
    margin-bottom: 6px;
    font: 0.85rem/1.5 var(--code);
    resize: vertical;

    &:read-only {
      color: var(--muted);
    }
  }
  p {
    color: var(--muted);
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }
  .error {
    color: var(--danger);
  }
</style>
