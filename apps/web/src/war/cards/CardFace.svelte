<script lang="ts" module>
  import { formatCard, JOKER, type Card, type Suit } from '@campus/war-engine';
  import Court from './Court.svelte';

  const LETTERS: Partial<Record<number, string>> = { 11: 'J', 12: 'Q', 13: 'K', 14: 'A' };
  const INKS = { Clubs: '#1d2033', Spades: '#1d2033', Diamonds: '#c22336', Hearts: '#c22336' };

  /** Each is about 20 units across, around the origin. */
  const SUIT_PATHS: Record<Suit, string> = {
    Hearts: 'M0 10C-3 5-10 1-10-4.5C-10-11-2-12 0-5.5C2-12 10-11 10-4.5C10 1 3 5 0 10z',
    Diamonds: 'M0-11Q3.5-5 8.5 0Q3.5 5 0 11Q-3.5 5-8.5 0Q-3.5-5 0-11z',
    Spades:
      'M0-11C3-6 9.5-3 9.5 2.5C9.5 7.5 3 8.5 1 4Q1.3 9 4 11H-4Q-1.3 9-1 4C-3 8.5-9.5 7.5-9.5 2.5C-9.5-3-3-6 0-11z',
    Clubs: 'M-2.8-2A4.9 4.9 0 1 1 2.8-2A4.9 4.9 0 1 1 1 4Q1.3 9 4 11H-4Q-1.3 9-1 4A4.9 4.9 0 1 1-2.8-2z',
  };

  /** Stands in for the suit of a card that has none. */
  const STAR_PATH = 'M0-10 2.9-3.6 10-2.9 4.7 1.9 6.2 9 0 5.4-6.2 9-4.7 1.9-10-2.9-2.9-3.6z';

  type Place = readonly [x: number, y: number];

  const pairs = (...rows: number[]): Place[] =>
    rows.flatMap((y): Place[] => [
      [-17, y],
      [17, y],
    ]);
  const middle = (...rows: number[]): Place[] => rows.map((y) => [0, y]);

  /** Where the pips of each rank lie, from the middle of the card. */
  const PIP_PLACES: Partial<Record<number, readonly Place[]>> = {
    2: middle(-42, 42),
    3: middle(-42, 0, 42),
    4: pairs(-42, 42),
    5: [...pairs(-42, 42), ...middle(0)],
    6: pairs(-42, 0, 42),
    7: [...pairs(-42, 0, 42), ...middle(-21)],
    8: [...pairs(-42, 0, 42), ...middle(-21, 21)],
    9: [...pairs(-42, -14, 14, 42), ...middle(0)],
    10: [...pairs(-42, -14, 14, 42), ...middle(-28, 28)],
  };
</script>

<script lang="ts">
  const { card }: { card: Card } = $props();
  const letter = $derived(LETTERS[card.rank]);
  const index = $derived(letter ?? String(card.rank));
  const emblem = $derived(card.suit ? SUIT_PATHS[card.suit] : STAR_PATH);
  const pips = $derived(card.suit && PIP_PLACES[card.rank]);
</script>

{#snippet jester()}
  <g stroke="#33243a" stroke-width="0.9" stroke-linejoin="round" stroke-linecap="round">
    <path d="M-12 16-27 32-13 30-12 44 0 33 12 44 13 30 27 32 12 16z" fill="#74409c" />
    <path d="M-5 20-12 44 0 33 12 44 5 20z" fill="#c22336" />
    <path d="M-15-6V6Q-13 23 0 25Q13 23 15 6V-6z" fill="#fbdcbc" />
    <path d="M-9-8Q-11-32 3-46Q3-28 10-8z" fill="#2c8062" />
    <path d="M-15-5Q-18-20-29-14Q-24-42 0-8z" fill="#c22336" />
    <path d="M15-5Q18-20 29-14Q24-42 0-8z" fill="#74409c" />
    <path d="M-16-8Q0-13 16-8V-3Q0-8-16-3z" fill="#e9b143" />
    <path d="M-10 4q3.5-4 7 0M10 4q-3.5-4-7 0" fill="none" stroke-width="1.4" />
    <path d="M-8 12Q0 16 8 12Q0 26-8 12z" fill="#fff" />
    <circle cy="9" r="2.6" fill="#c22336" />
    {#each ['-29 -12', '3 -47', '29 -12', '-27 33', '-12 45', '12 45', '27 33'] as bell (bell)}
      <circle transform="translate({bell})" r="3" fill="#e9b143" />
    {/each}
  </g>
{/snippet}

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
  <g class="detailed">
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
      {@render jester()}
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
    .detailed {
      visibility: hidden;
    }
  }
</style>
