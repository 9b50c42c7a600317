<script lang="ts">
  import { abilityText, type Fighter } from '@campus/battle';
  import KeyCap from './KeyCap.svelte';

  interface Props {
    fighter: Fighter;
    isUsable: boolean;
    isChosen: boolean;
    /** While an ability is aimed, the keys are the targets'. */
    hasKey: boolean;
    /** Only a character's bar can be pressed. */
    onchoose: (() => void) | undefined;
  }

  const { fighter, isUsable, isChosen, hasKey, onchoose }: Props = $props();
  const ability = $derived(fighter.unit.ability!);
  const text = $derived(abilityText(ability));
  const key = $derived(isChosen ? 'Escape' : hasKey ? String(fighter.lane + 1) : undefined);
</script>

{#snippet content()}
  <span class="mana" style:scale="{fighter.mana / ability.mana} 1"></span>
  <span class="name">{ability.name}</span><span class="unseen">, mana {fighter.mana} of {ability.mana}. {text}</span>
{/snippet}

{#if onchoose}
  <button
    class={['bar', { ready: isUsable }]}
    title={text}
    aria-disabled={!isUsable}
    aria-keyshortcuts={key}
    aria-pressed={isChosen}
    onclick={onchoose}
  >
    {#if isUsable && key}<KeyCap key={key.slice(0, 3)} />{/if}
    {@render content()}
  </button>
{:else}
  <div class={['bar', { ready: fighter.warning !== null }]} title={text}>{@render content()}</div>
{/if}

<style>
  .bar,
  .bar[aria-disabled='true'] {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    min-height: 1.3em;
    padding: 0;
    border: 0;
    border-top: 1px solid #000;
    border-radius: 0;
    background: #120c28;
    box-shadow: none;
    color: var(--text);
    font-weight: 800;
    text-align: center;
    white-space: normal;
    opacity: 1;
    outline-offset: -3px;
  }
  button.bar,
  button.bar[aria-disabled='true'] {
    min-height: max(1.55em, 24px);
  }
  .mana {
    position: absolute;
    inset: 0;
    background: linear-gradient(#7a4fe0, #4d2ba8);
    transform-origin: left;
    transition: scale calc(300 * var(--ms));
  }
  .name {
    position: relative;
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.04;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .bar.ready {
    background: linear-gradient(#ffe090, #e9a93c);
    color: #2d1a02;

    .mana {
      display: none;
    }
  }
  .bar[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px #fff;
  }
  div.bar.ready {
    background: linear-gradient(#d93a4a, #9c1632);
    color: #fff;
  }

  /* The name needs the whole bar, so the key goes to the card's corner. */
  @container (width < 96px) {
    .bar :global(kbd) {
      position: absolute;
      inset: auto auto calc(100cqh - 17px) 0;
      line-height: 1;
    }
    [aria-pressed='true'] :global(kbd) {
      visibility: hidden;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .mana {
      transition: none;
    }
  }
</style>
