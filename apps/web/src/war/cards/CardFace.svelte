<script lang="ts">
  import { formatCard, JOKER, type Card } from '@campus/war-engine';
  import Court from './Court.svelte';
  import Jester from './Jester.svelte';
  import { PIP_PLACES, STAR_PATH, SUIT_PATHS } from './pips';

  const { card }: { card: Card } = $props();
  const LETTERS: Partial<Record<number, string>> = { 11: 'J', 12: 'Q', 13: 'K', 14: 'A' };
  const INKS = { Clubs: '#1d2033', Spades: '#1d2033', Diamonds: '#c22336', Hearts: '#c22336' };

  const letter = $derived(LETTERS[card.rank]);
  const index = $derived(letter ?? String(card.rank));
  const emblem = $derived(card.suit ? SUIT_PATHS[card.suit] : STAR_PATH);
  const pips = $derived(card.suit && PIP_PLACES[card.rank]);
</script>

<svg
  viewBox="-50 -70 100 140"
  role="img"
  aria-label={formatCard(card)}
  color={card.suit ? INKS[card.suit] : '#27408b'}
  fill="currentColor"
  text-anchor="middle"
>
  <rect x="-49.5" y="-69.5" width="99" height="139" rx="7" fill="#fffdf6" stroke="#c9c2ad" />
  <g class="plain">
    {#if card.rank === JOKER}
      <text y="-38" font-size="28">JOKER</text>
    {:else}
      <text x="-43" y="-15" font-size={index.length > 2 ? 46 : 56} text-anchor="start">{index}</text>
    {/if}
    <path d={emblem} transform="translate(6 29) scale(3.1)" />
  </g>
  <g class="ornate">
    {#each [0, 180] as turn (turn)}
      <g transform="rotate({turn})">
        {#if card.rank === JOKER}
          {#each [...'JOKER'] as initial, i (initial)}<text x="-40" y={-52 + 15 * i} font-size="18">
              {initial}
            </text>{/each}
        {:else}
          <text
            x={index.length > 2 ? -33 : -39}
            y="-51"
            font-size="18"
            textLength={index.length > 1 ? 8 * index.length : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {index}
          </text>
          <path d={emblem} transform="translate(-39 -41) scale(0.55)" />
        {/if}
      </g>
    {/each}
    {#if card.rank === JOKER}
      <Jester />
    {:else if letter === 'A'}
      <path d="M0-47Q10-28 35 0Q10 28 0 47Q-10 28-35 0Q-10-28 0-47z" fill="#f8ebc9" stroke="#d5a441" />
      <circle r="29" fill="#fffdf6" stroke="#d5a441" />
      <path d={emblem} transform="scale(2)" />
    {:else if letter}
      <Court {letter} {emblem} />
    {:else if pips}
      {#each pips as [x, y] (`${x} ${y}`)}
        <path d={emblem} transform="translate({x} {y}) rotate({y > 0 ? 180 : 0})" />
      {/each}
    {:else}
      <circle r="33" fill="none" stroke="#d5a441" stroke-width="3" stroke-dasharray="0 6.48" stroke-linecap="round" />
      <circle r="29" fill="#f8ebc9" stroke="#d5a441" />
      <text y="0.35em" font-size={index.length > 2 ? 27 : 36}>{index}</text>
    {/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    font-weight: 800;
  }
  .plain {
    visibility: hidden;
  }
  /* A small card has just what can be read at its size. */
  @container card (width < 62px) {
    .plain {
      visibility: inherit;
    }
    .ornate {
      visibility: hidden;
    }
  }
</style>
