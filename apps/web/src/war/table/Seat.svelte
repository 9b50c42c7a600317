<!-- One player's side of the table. -->
<script lang="ts">
  import { grouped, plural } from '@campus/input';
  import type { Player } from '@campus/war-engine';
  import { cardsHeld, type Round } from '../recording';
  import Lane from './Lane.svelte';
  import Pile from './Pile.svelte';

  const { player, shown, cleared }: { player: Player; shown: Round; cleared: Round | null } = $props();
  const { game, events } = $derived(shown);
  const hasDiscards = $derived(game.rules.pickup === 'won-pile');
  const inHand = $derived(game.hands[player - 1]!.length);
  const won = $derived(game.discards[player - 1]!.length);
  const hasReshuffled = $derived(events.some((event) => event.type === 'reshuffle' && event.player === player));
</script>

<div class={['seat', { second: player === 2, discards: hasDiscards }]} role="group" aria-label="Player {player}">
  <p>
    <b>Player {player}</b>
    {plural(cardsHeld(game, player), 'card')}
    {#if hasReshuffled}<i>reshuffled</i>{/if}
  </p>
  <Pile count={inHand} label={hasDiscards ? `Hand ${grouped(inHand)}` : ''} />
  <div class="lanes">
    {#key shown}
      {#if cleared}<Lane events={cleared.events} {player} motion="swept" />{/if}
      <Lane {events} {player} motion={cleared ? 'dealt' : 'still'} />
    {/key}
  </div>
  {#if hasDiscards}<Pile count={won} label="Won {grouped(won)}" />{/if}
</div>

<style>
  .seat {
    --color: var(--series-1);
    display: grid;
    grid-template-columns: var(--card) minmax(0, 1fr) var(--card);
    gap: 12px var(--gap);
  }
  .second {
    --color: var(--series-2);
    --back: #a8431a;
  }
  p {
    grid-column: 1 / -1;
    justify-self: start;
    padding: 2px 12px;
    border-radius: 99px;
    background: #06231a;
  }
  .second p {
    grid-row: 2;
  }
  b {
    margin-right: 0.4em;
    color: var(--color);
  }
  i {
    color: var(--gold);
  }
  .lanes {
    position: relative;
  }
  /* Marks where the first card goes. */
  .lanes:not(:has(:global(.spot)))::before {
    position: absolute;
    inset: 0;
    width: var(--card);
    margin: auto;
    border: 2px dashed #f7cf7355;
    border-radius: 7% / 5%;
    content: '';
  }
  @media (width >= 600px) and (height < 480px) {
    .seat {
      row-gap: 4px;
    }
    .second p {
      grid-row: 1;
    }
  }
  @media (width < 600px), (height < 480px) {
    .seat:not(.discards) .lanes {
      grid-column: span 2;
    }
    /* Smaller piles leave the lane room for a war. */
    .discards {
      grid-template-columns: 40px minmax(0, 1fr) 40px;
      align-items: center;
    }
    .discards .lanes {
      height: calc(1.4 * var(--card));
    }
  }
</style>
