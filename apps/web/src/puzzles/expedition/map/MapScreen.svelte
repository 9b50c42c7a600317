<!-- The map beside what waits at one of its sites. While an offer is open, it can only be looked at. -->
<script lang="ts">
  import { editionOf, openSites, REALMS, ROWS_IN_REALM, siteName, type Expedition } from '@campus/battle';
  import Icon from '../../../ui/Icon.svelte';
  import { backdropOf } from '../../art/pictures';
  import { sitePictureOf } from '../pictures';
  import { runOptionsText } from '../run-options';
  import { layoutOf, realmIndexOf, STATUS_TEXTS, type SitePosition } from './layout';
  import RealmMap from './RealmMap.svelte';
  import SitePreview from './SitePreview.svelte';

  interface Props {
    expedition: Expedition;
    ongo: (site: number) => void;
    onreturn: () => void;
  }

  const { expedition, ongo, onreturn }: Props = $props();
  const edition = $derived(editionOf(expedition));
  const next = $derived<SitePosition>({ row: expedition.path.length, index: openSites(expedition)[0]! });

  let picked = $state.raw<SitePosition>();
  const { row, index } = $derived(picked ?? next);
  const realm = $derived(realmIndexOf(row));
  const { stops, roads } = $derived(layoutOf(expedition, realm));
  const shown = $derived(stops.find((stop) => stop.row === row && stop.index === index)!);

  /** Of another realm, the boss is shown first. */
  function look(at: number) {
    picked = at === realmIndexOf(next.row) ? next : { row: (at + 1) * ROWS_IN_REALM - 1, index: 0 };
  }
</script>

<div class="screen" style:--backdrop={backdropOf(REALMS[realm]!.style)}>
  <header>
    <div>
      <h2 tabindex="-1" data-focus>{REALMS[realm]!.name}</h2>
      <p>
        {expedition.offer ? 'Next is' : 'Choose'} stop {next.row + 1} of {expedition.map.length}.
        <span>{runOptionsText(expedition)}.</span>
      </p>
    </div>
    <nav aria-label="Realms">
      {#each REALMS as { name }, at (at)}
        {const boss = $derived(expedition.map[(at + 1) * ROWS_IN_REALM - 1]![0]!)}
        <button
          aria-label={name}
          title="{name}, where the {siteName(edition, boss)} waits"
          aria-pressed={at === realm}
          onclick={() => look(at)}
        >
          <img src={sitePictureOf(edition, boss)} alt="" />{at + 1}<span>{name}</span>
        </button>
      {/each}
    </nav>
  </header>
  <RealmMap {expedition} {stops} {roads} {shown} onshow={(stop) => (picked = stop)} />
  <SitePreview {expedition} stop={shown}>
    {#if expedition.offer}
      <button class="primary" onclick={onreturn}><Icon name="left" />Back to the choice</button>
    {:else if shown.status === 'open'}
      <button class="primary" onclick={() => ongo(index)}><Icon name="play" />Go here</button>
    {:else}
      <p class="status">{STATUS_TEXTS[shown.status]}</p>
    {/if}
  </SitePreview>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) var(--column);
    gap: 0 var(--edge);
    padding: var(--edge) var(--edge) var(--edge) 0;
    background:
      linear-gradient(#0d1024b0, #0d102455 25%),
      var(--backdrop) 30% 50% / cover;

    > :global(section) {
      grid-area: 1 / 2 / 3;
    }
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    padding-left: var(--edge);
    text-shadow: 0 1px 5px #000;
  }
  h2 {
    font-size: min(2.3em, 6vw, 6dvh);
    line-height: 1.05;
    text-shadow: var(--embossed);
  }
  nav {
    --control: max(30px, 2.3em);
    display: flex;
    gap: 4px;
    text-shadow: none;

    button {
      gap: 0.3em;
      padding: 0 0.5em 0 0.2em;
    }
    img {
      width: 1.8em;
      border-radius: 50%;
    }
  }
  .status {
    color: var(--muted);
    text-align: right;
  }

  @media (width < 1100px) {
    header span {
      display: none;
    }
  }
  @media (orientation: portrait) and (width < 900px) {
    .screen {
      grid-template: auto minmax(0, min(55vw, 34dvh)) minmax(0, 1fr) / minmax(0, 1fr);
      padding-right: 0;

      > :global(section) {
        grid-area: auto;
        margin-inline: var(--edge);
      }
    }
    header {
      padding-right: var(--edge);
    }
  }
</style>
