<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { preferences } from '../game/preferences.svelte';

  interface Props {
    isPaused: boolean;
    onstart: () => void;
    onpause: (() => void) | undefined;
    onexit: (() => void) | undefined;
    onhelp: () => void;
  }

  const { isPaused, onstart, onpause, onexit, onhelp }: Props = $props();
  const isMuted = $derived(preferences.current.isMuted);
</script>

<header>
  <h1>Campuses and Puzzles</h1>
  <nav aria-label="Menu">
    <button onclick={onstart}><Icon name="play" />Start</button>
    <button class={['pause', { primary: isPaused }]} disabled={!onpause} onclick={onpause}>
      <Icon name={isPaused ? 'play' : 'pause'} />{isPaused ? 'Resume' : 'Pause'}
    </button>
    <button disabled={!onexit} onclick={onexit}><Icon name="exit" />Exit</button>
  </nav>
  <div class="extras">
    <a class="button" href="#/war">War</a>
    <a class="button" href="#/lab">Laboratory</a>
    <button
      aria-label="Mute"
      title="Mute"
      aria-pressed={isMuted}
      onclick={() => preferences.update({ isMuted: !isMuted })}
    >
      <Icon name={isMuted ? 'muted' : 'sound'} />
    </button>
    <button aria-label="How to play" title="How to play" onclick={onhelp}><Icon name="help" /></button>
  </div>
</header>

<style>
  header {
    --control: min(38px, var(--menu) - 6px);
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 6px;
    padding: 0 16px;
    border-bottom: 1px solid #ffffff14;
    background: #090b1fb3;
  }
  h1 {
    font-size: 1.1rem;
    white-space: nowrap;
  }
  nav,
  .extras {
    display: flex;
    justify-content: end;
    gap: 8px;
  }
  .pause {
    min-width: 7em;
  }
  .extras button {
    width: var(--control);
    padding: 0;
  }

  @media (width < 860px) {
    header {
      grid-template-columns: auto 1fr;
      padding: 0 6px;
      font-size: 0.85rem;
    }
    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
    nav,
    .extras {
      gap: 5px;
    }
    /* The title screen has these links too. */
    a {
      display: none;
    }
    nav button {
      padding: 0 0.7em;
    }
  }
</style>
