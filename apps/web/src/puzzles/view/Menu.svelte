<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import MuteButton from '../../ui/MuteButton.svelte';
  import { ANY_PAGE, help } from '../help/help.svelte';

  interface Props {
    isPaused?: boolean;
    /** A page on which nothing can be started has no such button. */
    onstart?: (() => void) | undefined;
    onpause?: (() => void) | undefined;
    onexit: () => void;
  }

  const { isPaused = false, onstart, onpause, onexit }: Props = $props();
</script>

<header>
  <div class="name">
    <a class="button round" href="#/" aria-label="Home" title="Home"><Icon name="home" /></a>
    <h1>Campuses and Puzzles</h1>
  </div>
  <nav aria-label="Menu">
    {#if onstart}<button onclick={onstart}><Icon name="play" />Start</button>{/if}
    <button class={['pause', { primary: isPaused }]} disabled={!onpause} onclick={onpause}>
      <Icon name={isPaused ? 'play' : 'pause'} />{isPaused ? 'Resume' : 'Pause'}
    </button>
    <button onclick={onexit}><Icon name="exit" />Exit</button>
  </nav>
  <div class="extras">
    <MuteButton />
    <button aria-label="How to play" title="How to play" onclick={() => (help.at = ANY_PAGE)}>
      <Icon name="help" />
    </button>
  </div>
</header>

<style>
  header {
    --control: min(38px, var(--menu) - 8px);
    z-index: 1;
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 4px;
    padding: 0 12px;
    border-bottom: 1px solid #ffffff14;
    background: #090b1fb3;
  }
  h1 {
    font-size: 1.1rem;
    white-space: nowrap;
  }
  nav,
  div {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .extras {
    justify-content: end;
  }
  .pause {
    min-width: 7em;
  }
  .round,
  .extras > :global(button) {
    width: var(--control);
    padding: 0;
  }

  @media (width < 900px), (height < 440px) {
    header {
      padding: 0 4px;
      font-size: 0.85rem;
    }
    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
    nav,
    div {
      gap: 4px;
    }
  }
  @media (width < 420px), (height < 440px) {
    nav button {
      padding: 0 0.6em;
    }
    nav :global(svg) {
      display: none;
    }
    .pause {
      min-width: 5em;
    }
  }
</style>
