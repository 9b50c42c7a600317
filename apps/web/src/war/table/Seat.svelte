<!-- One player's place at the table. -->
<script lang="ts" module>
  /** The backs of each seat's cards, in the hues of the page's `--series-1` and on. */
  const BACKS = ['#24509c', '#a8431a', '#1c7a3c', '#6a35a3', '#a81f45', '#4a4f63', '#85730c', '#0f7580'];

  export const MOST_SEATS = BACKS.length;

  /** Past the last seat, the colours come round again. */
  export const colorOf = (player: number): string => `var(--series-${((player - 1) % MOST_SEATS) + 1})`;
</script>

<script lang="ts">
  import { plural } from '@campus/input';
  import type { Attachment } from 'svelte/attachments';
  import type { RoundSummary } from '../narration';
  import type { Chances } from '../odds/odds.svelte';
  import { cardsHeld, type Round } from '../recording';
  import CardRow from './CardRow.svelte';
  import Pile from './Pile.svelte';

  interface Props {
    player: number;
    shown: Round;
    cleared: Round | null;
    summary: RoundSummary;
    chances: Chances;
    /** Points the cleared cards at their taker. */
    pointAtTaker: Attachment<HTMLElement>;
    /** Whether it is on the near side of the table. */
    isNear: boolean;
  }

  const { player, shown, cleared, summary, chances, pointAtTaker, isNear }: Props = $props();
  const { game, events } = $derived(shown);
  const hasManyPlayers = $derived(game.hands.length > 2);
  const pickups = $derived(game.rules.pickups ?? game.hands.map(() => game.rules.pickup));
  const held = $derived(cardsHeld(game, player));
  const won = $derived(game.discards[player - 1]!.length);
  const isOut = $derived(hasManyPlayers && held === 0 && game.piles[player - 1]!.length === 0);
  const hasDiscards = $derived(pickups[player - 1] === 'won-pile' && !isOut);
  const remark = $derived.by(() => {
    if (summary.droppedOut.includes(player)) return 'drops out';
    return events.some((event) => event.type === 'reshuffle' && event.player === player) ? 'reshuffled' : '';
  });
  const isWatching = $derived(summary.tied.length > 0 && !summary.tied.includes(player));
</script>

<div
  class={['seat', { near: isNear, many: hasManyPlayers, discards: pickups.includes('won-pile'), out: isOut }]}
  role="group"
  aria-label="Player {player}"
  style:--color={colorOf(player)}
  style:--back={BACKS[player - 1]}
>
  <p>
    <b>Player {player}</b>
    <span>{isOut ? 'out' : plural(held, 'card')}</span>
    {#if !isOut && !game.result}
      <span class={['chance', { late: !chances.isCurrent }]} aria-hidden={!chances.isCurrent}>
        {chances.players[player - 1]!.text} <span class="words">to win</span>
      </span>
    {/if}
  </p>
  <Pile count={held - won} name={hasDiscards ? 'Hand' : undefined} />
  <div class="laid-cards">
    {#key shown}
      {#if cleared}<CardRow events={cleared.events} {player} motion="swept" {@attach pointAtTaker} />{/if}
      <CardRow {events} {player} {isWatching} motion={cleared ? 'dealt' : 'still'} />
    {/key}
    {#if remark}<i>{remark}</i>{/if}
  </div>
  {#if hasDiscards}<Pile count={won} name="Won" />{/if}
</div>

<style>
  .seat {
    display: grid;
    grid-template-columns: var(--pile) minmax(0, 1fr) var(--pile);
    align-items: center;
    gap: 12px var(--gap);
  }
  p {
    display: flex;
    grid-column: 1 / -1;
    justify-self: start;
    gap: 0 0.65em;
    padding: 2px 0.75em;
    border-radius: 12px;
    background: #06231a;
    white-space: nowrap;
  }
  .near p {
    grid-row: 2;
  }
  b {
    color: var(--color);
  }
  .out :is(p, b) {
    color: #9db8ab;
  }
  .chance {
    color: var(--gold);
  }
  /* The delay hides the moment that any answer takes. */
  .late {
    opacity: 0.6;
    transition: opacity 0.2s 0.2s;
  }
  .laid-cards {
    position: relative;
    height: calc(1.4 * var(--card));
  }
  .many:not(.discards) .laid-cards {
    grid-column-end: span 2;
  }
  /* Marks where the first card goes. */
  .seat:not(.out) .laid-cards:not(:has(:global(.spot)))::before {
    position: absolute;
    inset: 0 auto 0 calc(var(--indent, 0.5) * (100% - var(--card)));
    width: var(--card);
    border: 2px dashed #f7cf7355;
    border-radius: 7% / 5%;
    content: '';
  }
  i {
    position: absolute;
    inset: auto auto -4px calc(100% * var(--indent, 0.5));
    padding: 0 0.5em;
    border-radius: 8px;
    background: var(--night);
    color: var(--gold);
    font-size: 0.75rem;
    white-space: nowrap;
    translate: calc(-100% * var(--indent, 0.5));
  }
  .many {
    --indent: 0;
    row-gap: 8px;
    padding: 6px 8px;
    border-radius: 14px;
    background: #00140b2e;
  }
  @container seat (width < 270px) {
    p {
      font-size: 0.8rem;
    }
  }
  @container seat (width < 220px) {
    .words {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container seat (width < 190px) {
    p {
      gap: 0.4em;
      padding-inline: 0.4em;
      font-size: 0.7rem;
    }
  }
  @media (width >= 600px) and (height < 480px) {
    .seat {
      row-gap: 4px;
    }
    .near p {
      grid-row: 1;
    }
  }
  @media (width < 600px), (height < 480px) {
    .seat:not(.discards) .laid-cards {
      grid-column-end: span 2;
    }
    /* Smaller piles leave the laid cards room for a war. */
    .discards:not(.many) {
      --pile: 40px;
    }
  }
  /* More than two sit in rows, each with its name at its side. */
  @media (width < 700px), (height < 480px) {
    .many {
      grid-template-columns: 4.6rem var(--pile) minmax(0, 1fr) var(--pile);
      padding: 0;
      background: none;

      p {
        display: grid;
        gap: 0;
        grid-area: 1 / 1 / auto / auto;
        place-self: center stretch;
        align-content: center;
        min-height: 52px;
        padding: 2px 0 2px 5px;
        border-radius: 8px;
        font-size: 0.75rem;
        line-height: 1.25;
      }
    }
    @container seat (width < 250px) {
      .many {
        grid-template-columns: 3.7rem minmax(0, 1fr) 0;
        column-gap: 4px;

        > :global(.pile) {
          display: none;
        }
      }
    }
  }
</style>
