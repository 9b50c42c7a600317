<!-- A charm that a shop would buy. It cannot be bought back, so its card is shown first. -->
<script lang="ts">
  import { charmOf, editionOf, type Expedition, type Option } from '@campus/battle';
  import { plural } from '@campus/input';
  import Dialog from '../../../ui/Dialog.svelte';
  import { charmPictureOf } from '../../art/pictures';
  import CharmCard from '../CharmCard.svelte';
  import Coins from '../Coins.svelte';
  import { coinsOf, optionText } from '../offer/option-text';

  interface Props {
    expedition: Expedition;
    option: Option;
    /** Undefined once it is sold. */
    onsell: (() => void) | undefined;
  }

  const { expedition, option, onsell }: Props = $props();
  const edition = $derived(editionOf(expedition));
  const charm = $derived(charmOf(edition, option.gains.find((gain) => 'charm' in gain)!.charm));
  let isAsking = $state(false);

  function sell() {
    isAsking = false;
    onsell?.();
  }
</script>

<li>
  <button
    class="charm"
    aria-label={optionText(edition, option) + (onsell ? '' : '. Sold.')}
    aria-disabled={!onsell}
    aria-haspopup="dialog"
    onclick={() => (isAsking = Boolean(onsell))}
  >
    <img src={charmPictureOf(charm.name)} alt="" draggable="false" />
    <span>
      {charm.name}<small>
        {#if onsell}+<Coins count={coinsOf(option)} />{:else}Sold.{/if}
      </small>
    </span>
  </button>
  {#if isAsking && onsell}
    <Dialog title="{option.label}?" onclose={() => (isAsking = false)}>
      <CharmCard {charm} holder={expedition} />
      {#snippet actions()}
        <button class="primary" onclick={() => (isAsking = false)}>Keep it</button>
        <button onclick={sell}>Sell for {plural(coinsOf(option), 'coin')}</button>
      {/snippet}
    </Dialog>
  {/if}
</li>

<style>
  .charm {
    justify-content: start;
    gap: 0.35em;
    width: 100%;
    height: 100%;
    padding: 0.25em 0.4em;
    font-size: max(12px, 0.9em);
    line-height: 1.1;
    text-align: left;
    white-space: normal;
  }
  img {
    width: 2.5em;
  }
  small {
    display: flex;
    align-items: center;
    color: var(--gold);
    font-size: 1em;
  }
  [aria-disabled='true'] {
    border-style: dashed;
    background: var(--night);
    box-shadow: none;
    color: var(--muted);
    opacity: 1;

    img {
      filter: grayscale(1);
    }
  }
</style>
