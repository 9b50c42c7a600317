<script module lang="ts">
  export interface OfferProps {
    expedition: Expedition;
    offer: Offer;
    onchoose: (option: number) => void;
    onshowmap: () => void;
  }
</script>

<script lang="ts">
  import { charmOf, editionOf, type Expedition, type Offer } from '@campus/battle';
  import { sceneOf } from '../pictures';
  import { locationText } from '../run';
  import { overfills } from './option-text';
  import OptionCard from './OptionCard.svelte';

  const { expedition, offer, onchoose, onshowmap }: OfferProps = $props();
  const edition = $derived(editionOf(expedition));
  const { name, text } = $derived(edition.topics[offer.topic]!);
  const { outcome, options } = $derived(offer);
  const count = $derived(options.length);
  const { pack } = $derived(edition);
  const isPackFull = $derived(options.some((option) => overfills(expedition, option)));
</script>

<div class={['screen scroll-column', { outcome, isBad: outcome?.isGood === false, isCrowded: count > 4 }]}>
  <header>
    <img src={sceneOf(offer.topic)} alt="" />
    <div>
      <p class="location">
        {locationText(expedition)}{outcome ? ` · ${name}` : count > 1 ? ` · Choose one of ${count}` : ''}
      </p>
      <h2 tabindex="-1" data-focus>{outcome ? (outcome.isGood ? 'Luck is with you' : 'Luck is against you') : name}</h2>
      <p class="text">{outcome?.text ?? text}</p>
      {#if offer.topic === pack?.topic}<p class="full">
          You have just found the {charmOf(edition, expedition.charms.at(-1)!).name}.
        </p>
      {:else if isPackFull}<p class="full">
          Your pack holds {pack!.size} charms. To take another, you will leave one behind.
        </p>{/if}
    </div>
    <button onclick={onshowmap}>See the map</button>
  </header>
  <ul aria-label="Options">
    {#each options as option, index (index)}
      <OptionCard {expedition} {option} {index} onchoose={() => onchoose(index)} />
    {/each}
  </ul>
</div>

<style>
  .screen {
    --control: max(34px, 2.7em);
    gap: 1em;
    padding: var(--edge) max(var(--edge), 50% - 40em);
    background: #0d1024b8;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.4em 1.4em;
    font-size: 1.1em;
    text-shadow: 0 1px 5px #000;

    div {
      flex: 1;
    }
    button {
      font-size: max(12px, 0.9em);
    }
  }
  img {
    height: min(11.5em, 24dvh, 13vw);
    border: 1px solid var(--line);
    border-radius: 14px;
    box-shadow: 0 8px 24px #0008;
    aspect-ratio: 12 / 5;
    object-fit: cover;
  }
  .location {
    color: #cfd4f5;
  }
  h2 {
    font-size: min(2.2em, 6.4vw, 7dvh);
    line-height: 1.1;
    text-shadow: var(--embossed);
  }
  ul {
    display: flex;
    justify-content: center;
    gap: 0.8em;
    padding: 0;
    list-style: none;
  }
  .full {
    color: var(--gold);
  }
  .isCrowded {
    --control: max(34px, 2.2em);
    gap: 0.6em;

    img {
      max-height: 10dvh;
    }
    :global(li .take) {
      position: static;
    }
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
      gap: 0.5em;
    }
  }

  /* A risk's outcome is told in three beats: the verdict, the story, and what comes of it. */
  .outcome {
    --luck: #7fe6a2;
    background: radial-gradient(closest-side, color-mix(in srgb, var(--luck) 22%, #0000), #0000), #0d1024d8;

    &.isBad {
      --luck: #ff8a7e;
    }
    h2 {
      color: var(--luck);
    }
    img {
      border-color: var(--luck);
      box-shadow: 0 0 1.6em color-mix(in srgb, var(--luck) 45%, #0000);
    }
    .text {
      font-size: 1.2em;
    }
    @media (prefers-reduced-motion: no-preference) {
      h2 {
        animation: reveal 350ms 150ms backwards;
      }
      .text {
        animation: reveal 350ms 400ms backwards;
      }
      ul {
        animation: reveal 350ms 650ms backwards;
      }
    }
    @media (width >= 900px) and (height >= 440px) {
      header {
        justify-self: center;
        max-width: 64em;
      }
    }
  }
  @keyframes reveal {
    from {
      opacity: 0;
      scale: 0.94;
    }
  }

  @media (width < 900px), (height < 440px) {
    .screen {
      gap: 0.6em;
    }
    header {
      column-gap: 0.8em;
      font-size: 1em;
    }
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
      gap: 0.5em;
    }
  }
  @media (width < 600px) {
    header {
      position: relative;
      flex-direction: column;
      align-items: stretch;

      button {
        position: absolute;
        top: 6px;
        right: 6px;
      }
    }
    img {
      width: 100%;
      height: 13dvh;
    }
  }
</style>
