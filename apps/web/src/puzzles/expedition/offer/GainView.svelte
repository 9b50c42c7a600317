<script lang="ts">
  import { charmOf, editionOf, gainText, type Expedition, type Gain, type Option } from '@campus/battle';
  import type { Snippet } from 'svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { emblemOf } from '../../art/pictures';
  import CharmCard from '../CharmCard.svelte';
  import FoePreview from '../FoePreview.svelte';
  import { holderOf } from './option-text';
  import UnitComparison from './UnitComparison.svelte';

  interface Props {
    expedition: Expedition;
    gain: Gain;
    /** The one that brings it. */
    option: Option;
    /** Whether a line above says what it is. */
    isNamed: boolean;
    /** Whether it shares its card. */
    isBrief: boolean;
    children: Snippet;
  }

  const { expedition, gain, option, isNamed, isBrief, children }: Props = $props();
  const edition = $derived(editionOf(expedition));
  const isCost = $derived(gain.type === 'coins' ? gain.count < 0 : ['lose', 'hurt', 'fight'].includes(gain.type));
  const memberNamed = (name: string) => expedition.party.find((member) => member.name === name)!;
</script>

<div class="gain">
  {#if isNamed}
    <p class={{ isCost }}>
      {#if 'percent' in gain || gain.type === 'mend'}<Icon name="heart" />{/if}
      {#if gain.type === 'coins'}<img src={emblemOf('coins')} alt="" />{/if}
      <b>{gainText(edition, gain)}</b>
    </p>
  {/if}
  {#if gain.type === 'charm' || gain.type === 'lose'}
    <CharmCard charm={charmOf(edition, gain.charm)} holder={holderOf(expedition, option, gain)} />
  {:else if gain.type === 'train'}
    <UnitComparison {edition} before={memberNamed(gain.name)} after={gain} {isBrief} />
  {:else if gain.type === 'recruit'}
    <UnitComparison {edition} before={memberNamed(gain.replaces)} after={gain} {isBrief} />
  {:else if gain.type === 'fight'}
    <FoePreview {expedition} foe={gain.foe} row={expedition.path.length - 1} isBrief />
  {/if}
  {@render children()}
</div>

<style>
  .gain {
    display: grid;
    gap: 0.45em;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.35em;
    color: #7fe6a2;
  }
  img {
    width: 1.4em;
  }
  .isCost {
    color: var(--danger);
  }

  @container prize (width > 0) {
    p {
      flex-direction: column;
      text-align: center;

      &:not(.isCost) img {
        width: 6em;
      }
      &.isCost {
        flex-direction: row;
        justify-content: center;
      }
      :global(svg) {
        margin: 0.08em;
        filter: drop-shadow(0 0 0.2em #4fd67a88);
        font-size: 4.4em;
      }
    }
  }
</style>
