<!-- An offer that stays open until it is left: what can be bought, and what can be sold. -->
<script lang="ts">
  import { editionOf, type Option } from '@campus/battle';
  import { isDeepEqual } from '@campus/input';
  import { untrack } from 'svelte';
  import type { OfferProps } from '../offer/OfferScreen.svelte';
  import { coinsOf } from '../offer/option-text';
  import { sceneOf } from '../pictures';
  import { locationText } from '../run';
  import SellButton from './SellButton.svelte';
  import ShopItem from './ShopItem.svelte';

  const { expedition, offer, onchoose, onshowmap }: OfferProps = $props();
  const { name, text } = $derived(editionOf(expedition).topics[offer.topic]!);

  // What is gone keeps its place, so that nothing moves under the hand or takes the focus.
  const onArrival = untrack(() => expedition);
  const stock = onArrival.offer!.options;
  const items = stock.filter((option) => option.stays && coinsOf(option) <= 0);
  const isCharm = ({ gains }: Option): boolean => gains.some(({ type }) => type === 'charm');
  const groups = { Charms: items.filter(isCharm), 'Salves and lessons': items.filter((each) => !isCharm(each)) };
  const sales = stock.filter((option) => option.stays && coinsOf(option) > 0);

  const indexOf = (option: Option): number => offer.options.findIndex((each) => isDeepEqual(each, option));

  /** Undefined once the option has been taken. */
  const chooser = (option: Option) => (indexOf(option) < 0 ? undefined : () => onchoose(indexOf(option)));
</script>

<div class="screen">
  <div class="stock scroll-column">
    <header>
      <img src={sceneOf(offer.topic)} alt="" />
      <div>
        <p class="location">{locationText(expedition)}</p>
        <h2 tabindex="-1" data-focus>{name}</h2>
        <p>{text}</p>
      </div>
    </header>
    {#each Object.entries(groups).filter(([, options]) => options.length > 0) as [title, options] (title)}
      <ul class="items" aria-label="{title} for sale">
        {#each options as option (option)}
          {const onbuy = $derived(chooser(option))}
          <ShopItem expedition={onbuy ? expedition : onArrival} {option} {onbuy} />
        {/each}
      </ul>
    {/each}
    {#if sales.length > 0}
      <section aria-label="Sell">
        <h3>Sell</h3>
        <ul>
          {#each sales as option (option)}<SellButton {expedition} {option} onsell={chooser(option)} />{/each}
        </ul>
      </section>
    {/if}
  </div>
  <p class="actions">
    <button onclick={onshowmap}>See the map</button>
    {#each stock.filter(({ stays }) => !stays) as option (option)}
      <button class="primary" onclick={chooser(option)}>{option.label}</button>
    {/each}
  </p>
</div>

<style>
  .screen {
    --control: max(34px, 2.4em);
    --side: max(var(--edge), 50% - 44em);
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    background: #0d1024c8;
  }
  .stock {
    gap: 0.5em;
    padding: var(--edge) var(--side);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.9em;
    line-height: 1.2;
    text-shadow: 0 1px 5px #000;
  }
  img {
    flex: none;
    width: min(13em, 26vw);
    height: 5em;
    border: 1px solid var(--line);
    border-radius: 12px;
    object-fit: cover;
  }
  .location {
    color: #cfd4f5;
  }
  h2 {
    font-size: min(2em, 6vw, 7dvh);
    line-height: 1.1;
    text-shadow: var(--embossed);
  }
  ul {
    display: grid;
    gap: 0.5em;
    padding: 0;
    list-style: none;
  }
  .items {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19em), 1fr));
  }
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.8em;

    ul {
      flex: 20em;
      grid-template-columns: repeat(auto-fill, minmax(9.4em, 1fr));
    }
  }
  h3 {
    font-size: 1.2em;
  }
  .actions {
    display: flex;
    justify-content: end;
    gap: 0.5em;
    padding: 4px var(--side);
    border-top: 1px solid var(--line);
    background: #0d1024;

    .primary {
      min-width: 8em;
    }
  }

  @media (width >= 1100px) and (height >= 720px) {
    .stock {
      --picture: 4em;
      gap: 0.8em;
    }
    img {
      width: 15em;
      height: 6.2em;
    }
  }
  @media (width >= 900px), (height < 440px) {
    .screen {
      display: block;
      overflow: hidden auto;
    }
    header {
      padding-right: 19em;
    }
    .stock {
      overflow: visible;
    }
    .actions {
      position: absolute;
      top: 2em;
      right: var(--side);
      padding: 0;
      border: 0;
      background: none;
    }
  }
</style>
