<!-- The frame of a page that scrolls as a document does, with links to the other parts of its game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { HOME_CARDS } from '../routes';
  import { inPlace, router } from './router.svelte';

  interface Props {
    title: string;
    /** What it shows, for the tab's title. */
    subject?: string;
    /** Where its own link leads, if that of the home screen would show something else. */
    address?: string;
    children: Snippet;
  }

  const { title, subject, address, children }: Props = $props();
  const here = `#/${router.path.split('/')[1]}`;
  const game = HOME_CARDS.find(({ hash }) => hash === here)?.game;
  const links = [{ name: 'Home', hash: '#/' }, ...HOME_CARDS.filter((homeCard) => homeCard.game === game)];
</script>

<svelte:head><title>{subject ? `${subject} · ` : ''}{title}</title></svelte:head>

<div class="page">
  <header>
    <h1 tabindex="-1" data-focus>{title}</h1>
    <nav aria-label="Pages">
      {#each links as { name, hash } (hash)}
        <a
          class={['button', { primary: hash === here }]}
          href={hash === here ? (address ?? hash) : hash}
          aria-label={name}
          aria-current={hash === here && 'page'}
          {@attach hash === here && inPlace}
        >
          <span class="long">{name}</span>
          <span class="short">{name.replace(`${game} `, '')}</span>
        </a>
      {/each}
    </nav>
  </header>
  <main>{@render children()}</main>
</div>

<style>
  .page {
    --series-1: #5cbcff;
    --series-2: #ffb454;
    --series-3: #5fe08a;
    --series-4: #c792ff;
    --series-5: #ff6f8d;
    --series-6: #f2f2f7;
    --series-7: #e9e234;
    --series-8: #1fc4c0;
    min-height: 100dvh;
    background: #090b1f80;
  }
  header {
    --control: 36px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 6px 16px;
    padding: 8px 16px;
    border-bottom: 1px solid #ffffff14;
    background: #090b1fb3;
  }
  h1 {
    font-size: 1.2rem;
  }
  nav {
    display: flex;
    gap: 6px;
    font-size: min(0.9rem, 4vw);
  }
  a {
    padding: 0 min(0.9em, 2.4vw);
  }
  .short {
    display: none;
    text-transform: capitalize;
  }
  /* Without their game's name, the links keep to one row on a phone. */
  @media (width < 520px) {
    .long {
      display: none;
    }
    .short {
      display: inline;
    }
  }
  main {
    max-width: var(--widest, 1340px);
    margin: auto;
    padding: clamp(8px, 2vw, 16px);
  }
</style>
