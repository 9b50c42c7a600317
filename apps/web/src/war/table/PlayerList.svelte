<!-- What is left of the table when there are more players than seats. -->
<script lang="ts">
  import { plural } from '@campus/input';
  import { describeResult } from '../narration';
  import { cardsHeld } from '../recording';
  import type { Replay } from '../replay.svelte';
  import Narration from './Narration.svelte';
  import { MOST_SEATS } from './Seat.svelte';

  const { replay }: { replay: Replay } = $props();
  const { game } = $derived(replay.shown);
</script>

<p role="note">
  <strong>Too many players to seat</strong>
  The table seats {MOST_SEATS}, so the cards of these {game.hands.length} players are counted and not drawn.
  {#if replay.last.result}<span>The result: {describeResult(replay.last.result)}.</span>{/if}
</p>
<ul aria-label="Cards held">
  {#each game.hands, seat (seat)}
    {const held = $derived(cardsHeld(game, seat + 1))}
    <li class={{ out: held === 0 }}><b>Player {seat + 1}</b> {held > 0 ? plural(held, 'card') : 'out'}</li>
  {/each}
</ul>
<Narration {replay} />

<style>
  p {
    display: grid;
    gap: 4px;
    margin-block: 8px 14px;
    text-align: center;
    text-wrap: balance;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.6em, 1fr));
    gap: 4px;
    padding: 0;
    font-size: 0.8rem;
    list-style: none;
    text-align: center;
  }
  li {
    display: grid;
    padding: 2px;
    border-radius: 8px;
    background: #06231a;
  }
  b {
    color: var(--gold);
  }
  .out,
  .out b {
    color: #9db8ab;
  }
</style>
