<script lang="ts">
  import { onMount } from 'svelte';
  import BackupBar from '../../backup/BackupBar.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import { router } from '../../ui/router.svelte';
  import Star from '../../ui/Star.svelte';
  import { MOST_STARS } from '../../ui/Stars.svelte';
  import { CATALOG, CHAPTERS } from '../catalog';
  import LevelLink from './LevelLink.svelte';
  import { hashOfLevel, progress, underWay } from './saves';

  const { problem }: { problem: string | undefined } = $props();
  const begun = $derived(underWay().map(({ entry }) => entry));
  const current = $derived(begun[0] ?? progress.next);

  let map: HTMLElement;

  // Back and a reload return to where the page was left.
  onMount(() => {
    if (router.memory?.scrollTop !== undefined) return;
    map.querySelector('section:has([aria-current=step])')?.scrollIntoView({ block: 'nearest' });
  });
</script>

<Page title="Levels">
  <div class="map" bind:this={map}>
    <div class="summary panel">
      <p><Star /><b>{progress.total}</b> of {MOST_STARS * CATALOG.length} stars</p>
      <a class="button daily" href="#/levels/daily"><Icon name="calendar" />Level of the day</a>
      {#if current}
        <a class="button primary" href={hashOfLevel(current)}>
          <Icon name="play" />{begun[0] ? 'Continue' : 'Play'} level {current.number}
        </a>
      {:else}
        <a class="button primary" href="#/workshop"><Icon name="pencil" />All solved: build your own</a>
      {/if}
      {#if problem}<p role="alert">{problem}</p>{/if}
    </div>
    {#each CHAPTERS as chapter (chapter)}
      {const entries = CATALOG.filter((entry) => entry.chapter === chapter)}
      <section class="panel" aria-label={chapter.name} style:background-image={`url("${chapter.backdrop}")`}>
        <header>
          <h2>{chapter.name}</h2>
          <p><Star />{progress.starsIn(entries)} of {MOST_STARS * entries.length}</p>
        </header>
        <div class="route">
          <svg viewBox="0 0 120 100" preserveAspectRatio="none" aria-hidden="true">
            <path
              class="wide"
              d="M0 52C5 52 5 60 10 60S20 26 30 26 40 60 50 60 60 26 70 26 80 60 90 60s10-34 20-34c5 0 5 8 10 8"
            />
            <path class="narrow" d="M0 16h100c24 0 24 50 0 50H20C8 66 4 80 4 100" />
          </svg>
          <ol>
            {#each entries as entry (entry.id)}
              <li><LevelLink {entry} isCurrent={entry === current} isBegun={begun.includes(entry)} /></li>
            {/each}
          </ol>
        </div>
      </section>
    {/each}
    <BackupBar hasWork={progress.total > 0} />
  </div>
</Page>

<style>
  .map {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    max-width: 1100px;
    margin: auto;
  }
  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    padding: 8px 12px;
    background: #141834;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .daily {
    margin-left: auto;
  }
  [role='alert'] {
    width: 100%;
    color: var(--danger);
  }
  section {
    padding-bottom: 10px;
    overflow: hidden;
    background-position: center;
    background-size: cover;
    /* Some of the next chapter shows below the current one. */
    scroll-margin-bottom: 20dvh;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: -20px;
    padding: 10px 16px 20px;
    background: linear-gradient(#090b1fcc 30%, transparent);

    p {
      padding: 0.1em 0.6em;
      border-radius: 1em;
      background: #0d1024;
      font-size: 0.85rem;
    }
  }
  h2 {
    font-size: 1.3rem;
    text-shadow: 0 1px 6px #000;
  }
  .route,
  ol {
    position: relative;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  path {
    fill: none;
    stroke: #ffe7a8aa;
    stroke-width: 5;
    stroke-dasharray: 0 13;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    justify-items: center;
    padding: 0;
    list-style: none;
  }

  /* The map is several screens long, so its buttons come along where there is room. */
  @media (height >= 560px) {
    .summary {
      position: sticky;
      top: 0;
      z-index: 1;
      box-shadow: 0 4px 16px #000c;
    }
    .map :global(section a) {
      scroll-margin-top: 130px;
    }
  }
  @media (width < 520px) {
    .summary {
      --control: 36px;
      font-size: 0.9rem;

      p {
        width: 100%;
      }
      a {
        flex: auto;
        padding: 0 0.5em;
      }
    }
  }
  @media (width < 720px) {
    .wide {
      display: none;
    }
    li {
      padding-block: 8px;
    }
    /* The route turns back. */
    li:nth-child(4) {
      grid-area: 2 / 3;
    }
    li:nth-child(5) {
      grid-area: 2 / 2;
    }
    li:nth-child(6) {
      grid-area: 2 / 1;
    }
  }
  @media (width >= 720px) {
    .narrow {
      display: none;
    }
    ol {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
    li:nth-child(odd) {
      padding-top: 64px;
    }
  }
</style>
