<!-- The cards that one player laid in a round. -->
<script lang="ts" module>
  import type { Card, WarEvent } from '@campus/war-engine';
  import type { HTMLAttributes } from 'svelte/elements';
  import CardBack from '../cards/CardBack.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { takerOf, warsIn } from '../narration';

  /** Beyond these, cards are counted and not drawn. */
  const MOST_BACKS = 6;
  const MOST_FACES = 6;

  /** In card widths. */
  const AFTER_FACE = 1.1;
  const AFTER_BACK = 0.3;

  interface Spot {
    /** Null if it lies face down. */
    readonly card: Card | null;
    /** Card widths from the first spot, where there is room. */
    readonly offset: number;
    /** Counts the cards that are not all drawn. */
    readonly note?: string;
  }

  /** The cards that a player laid in a round, from left to right. */
  function layOut(events: readonly WarEvent<number>[], player: number): Spot[] {
    const groups: { backs: number; card: Card }[] = [];
    let backs = 0;
    for (const event of events) {
      if ((event.type !== 'play' && event.type !== 'lay') || event.player !== player) continue;
      if (event.type === 'lay' && !event.faceUp) backs++;
      else {
        groups.push({ backs, card: event.card });
        backs = 0;
      }
    }

    const earlier = groups.splice(0, groups.length - MOST_FACES).reduce((sum, group) => sum + group.backs + 1, 0);
    const spots: Spot[] = [];
    let offset = 0;
    const place = (card: Card | null, room: number, note?: string): void => {
      spots.push({ card, offset, ...(note && { note }) });
      offset += room;
    };
    if (earlier > 0) place(null, AFTER_FACE, `${earlier} earlier`);
    for (const group of groups) {
      const drawn = Math.min(group.backs, MOST_BACKS);
      for (let i = 1; i < drawn; i++) place(null, AFTER_BACK);
      if (group.backs > drawn) place(null, AFTER_FACE, `${group.backs} down`);
      else if (drawn > 0) place(null, AFTER_BACK);
      place(group.card, AFTER_FACE);
    }
    return spots;
  }
</script>

<script lang="ts">
  interface Props extends HTMLAttributes<HTMLElement> {
    events: readonly WarEvent<number>[];
    player: number;
    motion: 'dealt' | 'swept' | 'still';
    /** Whether the round's war is between others. */
    isWatching?: boolean;
  }

  const { events, player, motion, isWatching = false, ...attributes }: Props = $props();
  const spots = $derived(layOut(events, player));
  const span = $derived(spots.at(-1)?.offset ?? 0);
  const taker = $derived(takerOf(events));
</script>

<div
  {...attributes}
  class={['card-row', motion, { watching: isWatching }]}
  aria-hidden={motion === 'swept'}
  style:--span={span}
  style:--wars={Math.min(warsIn(events), 3)}
>
  {#each spots as { card, offset, note }, i (i)}
    <div
      class={['spot', { face: card, winning: taker === player && i === spots.length - 1 }]}
      style:--share={offset / (span || 1)}
    >
      {#if card}<CardFace {card} />{:else}<CardBack />{/if}
      {#if note}<b>{note}</b>{/if}
    </div>
  {/each}
</div>

<style>
  .card-row {
    /* The cards close up when the row is too short for them. */
    --spread: min(var(--span) * var(--card), 100cqw - var(--card));
    position: absolute;
    inset: 0;
    container-type: inline-size;
  }
  .spot {
    --x: calc(var(--indent, 0.5) * (100cqw - var(--card) - var(--spread)) + var(--share) * var(--spread));
    --to-pile: calc(-1 * (var(--x) + var(--pile) + var(--gap)));
    position: absolute;
    left: var(--x);
    width: var(--card);
    container: card / inline-size;
    border-radius: 7% / 5%;
    box-shadow: -1px 3px 7px #0008;
  }
  .watching .spot {
    filter: brightness(0.72);
  }
  .winning {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 22px 3px #f7cf7399;
  }
  b {
    position: absolute;
    inset: auto auto 8% 0;
    z-index: 1;
    padding: 0 0.4em;
    border-radius: 6px;
    background: var(--night);
    font-size: 0.75rem;
    text-align: center;
  }
  .swept {
    display: none;
  }
  @media (prefers-reduced-motion: no-preference) {
    .dealt .spot {
      animation: deal calc(0.4 * var(--round-time)) calc((0.12 + 0.7 * var(--share) * var(--wars)) * var(--round-time))
        ease-out backwards;
    }
    .dealt .face {
      animation-name: turn-up;
    }
    .swept {
      display: block;
    }
    .swept .spot {
      animation: sweep calc(0.3 * var(--round-time)) ease-in forwards;
    }
  }
  @keyframes deal {
    from {
      visibility: hidden;
      translate: var(--to-pile);
    }
  }
  @keyframes turn-up {
    from {
      visibility: hidden;
      translate: var(--to-pile);
      transform: perspective(600px) rotateY(85deg);
    }
  }
  @keyframes sweep {
    to {
      visibility: hidden;
      opacity: 0;
      translate: calc(var(--to-pile) + var(--to-taker-x)) var(--to-taker-y);
    }
  }
</style>
