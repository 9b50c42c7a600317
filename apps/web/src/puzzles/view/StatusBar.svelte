<script lang="ts">
  import type { Message } from '@campus/battle';
  import Icon from '../../ui/Icon.svelte';

  const { log }: { log: readonly Message[] } = $props();
  let isTall = $state(false);
</script>

<div class="place">
  <section class={['panel', { isTall }]} aria-label="Status bar">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class="log" role="log" aria-label="What has happened" tabindex="0">
      <div>
        {#each log as { text, tone }, i (i)}
          <p class={tone}>{text}</p>
        {/each}
      </div>
    </div>
    <button
      aria-label="Show the whole history"
      title="History"
      aria-pressed={isTall}
      onclick={() => (isTall = !isTall)}
    >
      <Icon name="history" />
    </button>
  </section>
</div>

<style>
  .place {
    position: relative;
    grid-area: status;
  }
  section {
    --control: 28px;
    position: absolute;
    inset: auto 0 0;
    z-index: 6;
    display: flex;
    align-items: end;
    height: 100%;
    font-size: 0.875rem;
    user-select: text;

    &.isTall {
      height: min(520px, 70dvh);
      background: var(--panel);
    }
  }
  /* A reversed column stays at its end by itself, unless the reader has scrolled back. */
  .log {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    height: 100%;
    padding: 4px 4px 4px 12px;
    overflow-y: auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
    line-height: 18px;
  }
  button {
    width: 30px;
    margin: 2px 4px;
    padding: 0;
    align-self: center;
  }
  .isTall button {
    align-self: end;
    margin-bottom: 8px;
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

  @media (height < 500px), (width < 600px) {
    section {
      font-size: 0.75rem;
    }
    .log {
      padding-block: 2px;
      line-height: 15px;
    }
  }
</style>
