<!-- Something that a shop sells, with its price. -->
<script lang="ts">
  import { editionOf, refusalOf, type Expedition, type Option } from '@campus/battle';
  import Coins from '../Coins.svelte';
  import GainView from '../offer/GainView.svelte';
  import HealthChanges from '../offer/HealthChanges.svelte';
  import { coinsOf, optionText } from '../offer/option-text';
  import OptionButton from '../offer/OptionButton.svelte';

  interface Props {
    expedition: Expedition;
    option: Option;
    /** Undefined once it is bought. */
    onbuy: (() => void) | undefined;
  }

  const { expedition, option, onbuy }: Props = $props();
  const goods = $derived(option.gains.filter(({ type }) => type !== 'coins'));
</script>

<li class={['panel', { isBought: !onbuy }]}>
  <div>
    {#each goods as gain (gain)}
      <GainView {expedition} {gain} {option} isNamed={gain.type !== 'charm'} isBrief>
        {#if gain.type === 'heal'}<HealthChanges {expedition} {option} />{/if}
      </GainView>
    {/each}
  </div>
  <OptionButton
    name={optionText(editionOf(expedition), option)}
    refusal={onbuy ? refusalOf(expedition, option) : 'Bought.'}
    onchoose={() => onbuy?.()}
  >
    {#if onbuy}{option.label}<Coins count={-coinsOf(option)} />{/if}
  </OptionButton>
</li>

<style>
  li {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 0.4em;
    padding: 0.55em;
    background: linear-gradient(#222858, #12152f 60%);
    line-height: 1.25;
  }
  div {
    font-size: max(12px, 0.93em);
  }
  .isBought {
    border-style: dashed;
    background: #12152f;

    div {
      filter: grayscale(1);
    }
  }
</style>
