<!-- What waits at a site. Its children say what can be done about it. -->
<script lang="ts">
  import { editionOf, siteName, type Expedition, type Site } from '@campus/battle';
  import { listed, plural } from '@campus/input';
  import type { Snippet } from 'svelte';
  import ColorCycle from '../../view/ColorCycle.svelte';
  import FoePreview from '../FoePreview.svelte';
  import { sceneOf } from '../pictures';
  import { KIND_NAMES, type Stop } from './layout';

  const { expedition, stop, children }: { expedition: Expedition; stop: Stop; children: Snippet } = $props();
  const { row, site } = $derived(stop);
  const edition = $derived(editionOf(expedition));
  const id = $props.id();

  const PRIZE_WORDS: Readonly<Record<string, string>> = {
    spoils: 'a charm',
    training: 'a training',
    recruit: 'a recruit',
  };

  function prizeText(kind: Exclude<Site['kind'], 'camp' | 'event' | 'shop'>): string {
    if (row === expedition.map.length - 1) return 'A win here wins the expedition.';
    const { heals, coins, offers } = edition.prizes[kind];
    const prizes = offers.map((topic) => PRIZE_WORDS[topic] ?? edition.topics[topic]!.name);
    return `A win brings ${listed([...(heals > 0 ? ['healing'] : []), ...(coins > 0 ? [plural(coins, 'coin')] : []), ...prizes], 'and')}.`;
  }
</script>

<section class="panel" aria-labelledby={id}>
  <div class="top">
    <div>
      <p>Stop {row + 1} · {KIND_NAMES[site.kind]}</p>
      <h3 {id}>{siteName(edition, site)}</h3>
    </div>
    {@render children()}
  </div>
  {#key `${row} ${stop.index}`}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class="body" tabindex="0">
      {#if site.kind === 'camp' || site.kind === 'event' || site.kind === 'shop'}
        <img src={sceneOf(site.id)} alt="" />
        <p>{edition.topics[site.id]!.text}</p>
        <p class="prize">
          {site.kind === 'shop'
            ? `You have ${plural(expedition.coins, 'coin')}. Yellow matches and wins bring more.`
            : 'A choice waits here.'}
        </p>
      {:else}
        <FoePreview {expedition} foe={site.id} {row} />
        <div class="last">
          <p class="prize">{prizeText(site.kind)}</p>
          <div class="cycle">Double damage<ColorCycle /></div>
        </div>
      {/if}
    </div>
  {/key}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    align-self: start;
    max-height: 100%;
    overflow: clip;
  }
  .top {
    --control: clamp(32px, 6dvh, 3em);
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    padding: calc(var(--edge) * 0.8) var(--edge);
    border-bottom: 1px solid var(--line);

    div p {
      color: var(--muted);
      line-height: 1.1;
    }
  }
  h3 {
    font-size: min(1.5em, 4.2vw, 5dvh);
    line-height: 1.1;
  }
  .body {
    position: relative;
    display: grid;
    grid-auto-rows: max-content;
    gap: 0.7em;
    padding: var(--edge);
    overflow: hidden auto;
    outline-offset: -3px;
    /* What is cut off fades, to show that there is more. */
    mask: linear-gradient(to top, #0004, #000 var(--edge));
  }
  img {
    width: 100%;
    max-height: 28dvh;
    border-radius: 10px;
    aspect-ratio: 12 / 5;
    object-fit: cover;
  }
  .prize,
  .cycle {
    color: var(--muted);
  }
  .last,
  .cycle {
    --gem-size: 20px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em 0.6em;
  }
</style>
