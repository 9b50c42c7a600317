<!-- One option of an offer: all that it brings, costs and risks, and the button that takes it. -->
<script lang="ts">
  import { editionOf, refusalOf, type Expedition, type Gain, type Option } from '@campus/battle';
  import GainView from './GainView.svelte';
  import HealthChanges from './HealthChanges.svelte';
  import Odds from './Odds.svelte';
  import { optionText } from './option-text';
  import OptionButton from './OptionButton.svelte';

  interface Props {
    expedition: Expedition;
    option: Option;
    index: number;
    onchoose: () => void;
  }

  const { expedition, option, index, onchoose }: Props = $props();
  const { label, gains, risk } = $derived(option);
  const edition = $derived(editionOf(expedition));
  const isAboutHealth = ({ type }: Gain): boolean => ['heal', 'hurt', 'mend'].includes(type);
  const isAlone = $derived(gains.length === 1 && !risk);
  const isPrize = $derived(risk ? gains.every(({ type }) => type === 'coins') : isAlone && gains[0]!.type !== 'lose');
  /** Several charms, characters or enemies are laid side by side. */
  const isWide = $derived(gains.filter((gain) => !isAboutHealth(gain) && gain.type !== 'coins').length > 1);
</script>

<li class={['panel', { isWide }]} style:--order={index}>
  <div class={['gains', { isPrize }]}>
    {#each gains as gain, i (i)}
      <GainView
        {expedition}
        {gain}
        {option}
        isNamed={!isAlone || !('charm' in gain)}
        isBrief={gains.filter(({ type }) => type !== 'coins').length > 1}
      >
        {#if gain === gains.findLast(isAboutHealth)}<HealthChanges {expedition} {option} />{/if}
      </GainView>
    {/each}
    {#if risk}
      <Odds {edition} {risk} />
    {:else if gains.length === 0}
      <p class="nothing">Nothing comes of it.</p>
    {/if}
  </div>
  <div class="take">
    <OptionButton name={optionText(edition, option)} refusal={refusalOf(expedition, option)} {onchoose}>
      {label}
    </OptionButton>
  </div>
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

    &:has(:global(.primary:is(:hover, :focus-visible))) {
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
  .nothing {
    color: var(--muted);
    text-align: center;
  }

  @media (width >= 900px) and (height >= 440px) {
    .isPrize {
      container: prize / inline-size;
    }
    /* A long card must not push the other cards' buttons out of sight. */
    .take {
      position: sticky;
      bottom: 0;
    }
  }
</style>
