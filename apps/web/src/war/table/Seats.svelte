<!-- The players along two sides of the table, or in rows where the window has no room for that. -->
<script lang="ts">
  import { summarizeRound, takerOf } from '../narration';
  import type { Chances } from '../odds/odds.svelte';
  import type { Replay } from '../replay.svelte';
  import Narration from './Narration.svelte';
  import Seat from './Seat.svelte';

  const { replay, chances }: { replay: Replay; chances: Chances } = $props();
  const { shown, cleared } = $derived(replay);
  const players = $derived(shown.game.hands.length);
  const perSide = $derived(Math.ceil(players / 2));
  const summary = $derived(summarizeRound(shown.events));
  let seats: HTMLElement;

  /** Tells a row of cards that is being cleared how far it is from the taker's seat. */
  function pointAtTaker(row: HTMLElement): void {
    const player = cleared && takerOf(cleared.events);
    const from = row.getBoundingClientRect();
    const to = (player ? seats.querySelectorAll('.laid-cards')[player - 1]! : row).getBoundingClientRect();
    row.style.setProperty('--to-taker-x', `${to.x - from.x}px`);
    row.style.setProperty('--to-taker-y', `${to.y - from.y}px`);
  }
</script>

{#snippet seat(player: number)}
  <div class="place">
    <Seat {player} {shown} {cleared} {summary} {chances} {pointAtTaker} isNear={player > perSide} />
  </div>
{/snippet}

<div class={['seats', { many: players > 2 }]} style:--players={players} style:--per-side={perSide} bind:this={seats}>
  {#each { length: perSide }, i (i)}{@render seat(i + 1)}{/each}
  <div class="narration"><Narration {replay} /></div>
  {#each { length: players - perSide }, i (i)}{@render seat(perSide + i + 1)}{/each}
</div>

<style>
  /* Makes it a length here, where `cqw` is of the whole table and not of a seat. */
  @property --card {
    syntax: '<length>';
    inherits: true;
    initial-value: 64px;
  }
  .seats {
    --card: clamp(64px, min(10vw, (100dvh - 425px) / 2.8), 150px);
    --pile: var(--card);
    --columns: var(--per-side);
    --between: 0px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: var(--between);
  }
  .place {
    /* Less a little, so that rounding never wraps a seat. */
    width: calc((100% + var(--between)) / var(--columns) - var(--between) - 0.1px);
    container: seat / inline-size;
  }
  .narration {
    width: 100%;
  }
  .many {
    --card: min(28cqw / var(--per-side), clamp(64px, (100dvh - 450px) / 2.8, 150px));
    --between: 8px;
    --narration: 88px;
    --pile: calc(0.6 * var(--card));
    --gap: 8px;
  }
  @media (width < 700px), (height < 480px) {
    .many {
      --card: clamp(40px, (100dvh - 417px) / var(--players) / 1.4 - 4px, 72px);
      --pile: calc(0.7 * var(--card));
      --gap: 6px;
      --between: 6px;
      --narration: 96px;
      row-gap: 5px;

      .narration {
        order: 1;
        margin-top: -5px;
      }
    }
  }
  /* A row each if the window has room for them all above the controls, and otherwise two to a row. */
  @media (width < 700px) and (height >= 480px), (width < 600px) {
    .many .place {
      /* A row takes 61px, and the heading, narration and controls 390px. Any room to spare tips the width to 100%. */
      --spare: calc(100svh - 390px - var(--players) * 61px);
      width: clamp(50% - var(--between) / 2 - 0.1px, 9999 * var(--spare), 100%);
    }
  }
  /* In a low window the players sit side by side, so that all are in view with the controls. */
  @media (width >= 600px) and (height < 480px) {
    .seats {
      --between: 16px;
      --card: 64px;
      --columns: 2;
    }
    .many {
      --between: 10px;
      --card: 40px;
      --columns: var(--per-side);
    }
    .narration {
      order: 1;
    }
  }
</style>
