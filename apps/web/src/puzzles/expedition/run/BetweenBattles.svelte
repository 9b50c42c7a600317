<!-- A run between battles: its map or its offer, above the charms and the party. -->
<script lang="ts">
  import { charmOf, editionOf, type Expedition, type Step } from '@campus/battle';
  import { tick } from 'svelte';
  import { focusScreen } from '../../../ui/focus';
  import CharmRow from '../CharmRow.svelte';
  import MapScreen from '../map/MapScreen.svelte';
  import OfferScreen from '../offer/OfferScreen.svelte';
  import { choiceText } from '../offer/option-text';
  import { take } from '../save';
  import ShopScreen from '../shop/ShopScreen.svelte';
  import CoinsAndPack from './CoinsAndPack.svelte';
  import Party from './Party.svelte';

  /** There is `otherTabNews` if another tab took the last step. */
  const { expedition, otherTabNews }: { expedition: Expedition; otherTabNews: string | undefined } = $props();
  const { path, offer, party } = $derived(expedition);
  const edition = $derived(editionOf(expedition));
  /** Each map or offer gets new controls, so that a second tap or a held key cannot reach those of the next. */
  const screenKey = $derived(`${path.length} ${offer?.topic} ${offer?.outcome?.isGood}`);

  let mapShownAt = $state<string | null>(null);
  let news = $state('');

  function step(next: Step, tell: () => string) {
    if (take(next)) news = tell();
  }

  function choose(option: number) {
    const chosen = offer!.options[option]!;
    step({ type: 'choose', option }, () => [choiceText(edition, chosen), offer?.outcome?.text].join(' ').trim());
  }

  function swap(a: number, b: number) {
    step({ type: 'arrange', lanes: [a, b] }, () => `Your lanes: ${party.map(({ name }) => name).join(', ')}.`);
  }

  // A link to this page leaves the focus nowhere.
  void tick().then(() => document.activeElement === document.body && focusScreen());
</script>

<main>
  {#key screenKey}
    {#if offer && mapShownAt !== screenKey}
      {const Screen = $derived(
        edition.topics[offer.topic]!.options.some(({ stays }) => stays) ? ShopScreen : OfferScreen,
      )}
      <Screen {expedition} {offer} onchoose={choose} onshowmap={() => (mapShownAt = screenKey)} />
    {:else}
      <MapScreen
        {expedition}
        ongo={(site) => step({ type: 'go', site }, () => '')}
        onreturn={() => (mapShownAt = null)}
      />
    {/if}
  {/key}
  <footer>
    <div class="held">
      <p role="status">{otherTabNews ?? news}</p>
      <div class="pack">
        <CoinsAndPack {expedition} /><CharmRow
          charms={expedition.charms.map((id) => charmOf(edition, id))}
          holder={expedition}
        />
      </div>
    </div>
    <Party {edition} {party} onswap={offer ? undefined : swap} />
  </footer>
</main>

<style>
  main {
    /* The width of the party, and of the enemies that are shown above it. */
    --column: min(35em, 46vw);
    --edge: 0.8em;
    --portrait: 3.7em;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    font-size: clamp(12px, min(1.1vw, 1.96dvh), 20px);
  }
  footer {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--column);
    align-items: center;
    gap: 4px var(--edge);
    padding: 0.55em var(--edge);
    border-top: 1px solid var(--line);
    background: #0d1024f2;
  }
  .held {
    --charm: 2.9em;
    display: grid;
    gap: 0.25em;
  }
  .pack {
    display: flex;
    align-items: center;
    gap: var(--edge);
  }
  p {
    color: var(--gold);
  }

  @media (width < 900px), (height < 560px) {
    main {
      --edge: 6px;
      --portrait: 3em;
    }
    .held {
      --charm: 26px;
      gap: 0;
    }
    p {
      position: absolute;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @media (height < 440px) {
    main {
      --portrait: 2.2em;
    }
    footer {
      padding-block: 4px;
    }
  }
  @media (orientation: portrait) and (width < 900px) {
    main {
      font-size: clamp(13px, 2vw, 16px);
    }
    footer {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
