<script lang="ts">
  import { charmOf, editionOf, gainText, type Expedition, type Gain } from '@campus/battle';
  import type { Snippet } from 'svelte';
  import Icon from '../../../ui/Icon.svelte';
  import CharmCard from '../CharmCard.svelte';
  import FoePreview from '../FoePreview.svelte';
  import Comparison from './Comparison.svelte';

  interface Props {
    expedition: Expedition;
    gain: Gain;
    /** Whether its option brings nothing else. */
    isAlone: boolean;
    children: Snippet;
  }

  const { expedition, gain, isAlone, children }: Props = $props();
  const edition = $derived(editionOf(expedition));
  const isCost = $derived(['lose', 'hurt', 'fight'].includes(gain.type));
  const memberNamed = (name: string) => expedition.party.find((member) => member.name === name)!;
</script>

<div class="gain">
  {#if !isAlone || gain.type !== 'charm'}
    <p class={{ isCost }}>
      {#if 'percent' in gain || gain.type === 'mend'}<Icon name="heart" />{/if}
      <b>{gainText(edition, gain)}</b>
    </p>
  {/if}
  {#if gain.type === 'charm' || gain.type === 'lose'}
    <CharmCard charm={charmOf(edition, gain.charm)} held={expedition.charms.map((id) => charmOf(edition, id))} />
  {:else if gain.type === 'train'}
    <Comparison {edition} before={memberNamed(gain.name)} after={gain} isBrief={!isAlone} />
  {:else if gain.type === 'recruit'}
    <Comparison {edition} before={memberNamed(gain.replaces)} after={gain} isBrief={!isAlone} />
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
  .isCost {
    color: var(--danger);
  }

  @container prize (width > 0) {
    p {
      flex-direction: column;
      text-align: center;

      :global(svg) {
        margin: 0.08em;
        filter: drop-shadow(0 0 0.2em #4fd67a88);
        font-size: 4.4em;
      }
    }
  }
</style>
