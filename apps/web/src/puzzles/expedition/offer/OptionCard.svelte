<!-- One option of an offer: all that it brings and costs, and the button that takes it. -->
<script lang="ts">
  import { editionOf, gainText, type Expedition, type Gain, type Offer } from '@campus/battle';
  import GainView from './GainView.svelte';
  import HealthChanges from './HealthChanges.svelte';

  interface Props {
    expedition: Expedition;
    option: Offer['options'][number];
    index: number;
    onchoose: () => void;
  }

  const { expedition, option, index, onchoose }: Props = $props();
  const { label, gains } = $derived(option);
  const isAboutHealth = ({ type }: Gain): boolean => ['heal', 'hurt', 'mend'].includes(type);
  const isPrize = $derived(gains.length === 1);
  /** Several charms, characters or enemies are laid side by side. */
  const isWide = $derived(gains.filter((gain) => !isAboutHealth(gain)).length > 1);
</script>

<li class={['panel', { isWide }]} style:--order={index}>
  <div class={['gains', { isPrize }]}>
    {#each gains as gain, i (i)}
      <GainView {expedition} {gain} isAlone={gains.length === 1}>
        {#if gain === gains.findLast(isAboutHealth)}<HealthChanges {expedition} option={index} />{/if}
      </GainView>
    {/each}
  </div>
  <button
    class="primary"
    aria-label="{label}: {gains.map((gain) => gainText(editionOf(expedition), gain)).join('. ')}"
    onclick={onchoose}
  >
    {label}
  </button>
</li>

<style>
  li {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    flex: 0 1 22em;
    gap: 0.7em;
    min-width: 0;
    padding: var(--edge);
    background: linear-gradient(#222858, #12152f 60%);

    &:has(> button:is(:hover, :focus-visible)) {
      border-color: var(--gold);
    }
    @media (prefers-reduced-motion: no-preference) {
      animation: deal 250ms calc(var(--order) * 50ms) backwards;
    }
  }
  .isWide {
    flex-basis: 46em;
  }
  @keyframes deal {
    from {
      opacity: 0;
      translate: 0 0.8em;
    }
  }
  .gains {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr));
    align-content: start;
    align-items: start;
    gap: 0.6em 1em;
    line-height: 1.25;
  }
  button {
    white-space: normal;
  }

  @media (width >= 900px) and (height >= 440px) {
    .isPrize {
      container: prize / inline-size;
    }
    /* A long card must not push the other cards' buttons out of sight. */
    button {
      position: sticky;
      bottom: 0;
    }
  }
</style>
