<script lang="ts">
  import type { Message } from '@campus/battle';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';

  const { log }: { log: readonly Message[] } = $props();
  /** More than the tallest bar has room for. */
  const RECENT = 40;

  const first = $derived(Math.max(0, log.length - RECENT));
  let isHistoryOpen = $state(false);

  /** A line that does not fit whole is left to the history. Screen readers still get it. */
  function hideCutLines(bar: HTMLElement) {
    void log;
    const lines = [...bar.querySelectorAll('p')];
    const observer = new ResizeObserver(() => {
      const { top } = bar.getBoundingClientRect();
      const areCut = lines.map((line) => line.getBoundingClientRect().top < top - 0.5);
      lines.forEach((line, i) => (line.style.opacity = areCut[i] ? '0' : ''));
    });
    // The lines change their height without the bar when a font arrives.
    for (const box of [bar, bar.firstElementChild!]) observer.observe(box);
    return () => observer.disconnect();
  }
</script>

<section aria-label="Status bar">
  <div class="log" role="log" aria-label="What has happened" {@attach hideCutLines}>
    <div>
      {#each log.slice(first) as { text, tone }, i (first + i)}<p class={tone}>{text}</p>{/each}
    </div>
  </div>
  <button aria-label="Show the whole history" title="History" onclick={() => (isHistoryOpen = true)}>
    <Icon name="history" />
  </button>
</section>

{#if isHistoryOpen}
  <Dialog title="History" isWide onclose={() => (isHistoryOpen = false)}>
    <ol>
      {#each log as { text, tone }, i (i)}<li class={tone} aria-current={i === log.length - 1}>{text}</li>{/each}
    </ol>
    {#snippet actions()}
      <button class="primary" onclick={() => (isHistoryOpen = false)}>Close</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section {
    --control: 24px;
    display: flex;
    flex: 1 0 26px;
    min-height: 0;
    line-height: 1.2;
    user-select: text;
  }
  .log {
    position: relative;
    flex: 1;
    margin: 0.25em 0 0.25em 0.6em;
    overflow: clip;

    div {
      position: absolute;
      inset: auto 0 0;
    }
  }
  p + p {
    margin-top: 0.15em;
  }
  section button {
    align-self: end;
    width: 28px;
    margin: 1px 2px;
    padding: 0;
    border-radius: 8px;
  }
  ol {
    padding: 0;
    font-size: 0.875rem;
    list-style: none;
    user-select: text;
  }
  .player {
    color: #9fe8ff;
  }
  .computer {
    color: #e0b8ff;
  }
  .miss {
    color: var(--muted);
  }
  .death {
    color: var(--danger);
  }
  .news {
    color: var(--gold);
  }
</style>
