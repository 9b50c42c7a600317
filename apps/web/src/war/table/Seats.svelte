<!-- The players along two sides of the table, or in rows where the window has no room for that. -->
<script lang="ts">
  import { contestOf, takerOf } from '../contest';
  import type { Chances } from '../odds/chances';
  import type { Replay } from '../replay.svelte';
  import Narration from './Narration.svelte';
  import Seat from './Seat.svelte';

  const { replay, chances }: { replay: Replay; chances: Chances } = $props();
  const { shown, cleared } = $derived(replay);
  const players = $derived(shown.game.hands.length);
  const abreast = $derived(Math.ceil(players / 2));
  const contest = $derived(contestOf(shown.events));
  let seats: HTMLElement;

  /** Tells a lane that is being cleared how far it is from the taker's seat. */
  function aim(lane: HTMLElement): void {
    const player = cleared && takerOf(cleared.events);
    const from = lane.getBoundingClientRect();
    const to = (player ? seats.querySelectorAll('.lanes')[player - 1]! : lane).getBoundingClientRect();
    lane.style.setProperty('--to-taker-x', `${to.x - from.x}px`);
    lane.style.setProperty('--to-taker-y', `${to.y - from.y}px`);
  }
</script>

{#snippet seat(player: number)}
  <div class="place"><Seat {player} {shown} {cleared} {contest} {chances} {aim} isNear={player > abreast} /></div>
{/snippet}

<div class={['seats', { crowd: players > 2 }]} style:--players={players} style:--abreast={abreast} bind:this={seats}>
  {#each { length: abreast }, i (i)}{@render seat(i + 1)}{/each}
  <div class="narration"><Narration {replay} /></div>
  {#each { length: players - abreast }, i (i)}{@render seat(abreast + i + 1)}{/each}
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
    --columns: var(--abreast);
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
  .crowd {
    --card: min(28cqw / var(--abreast), clamp(64px, (100dvh - 450px) / 2.8, 150px));
    --between: 8px;
    --narration: 88px;
    --pile: calc(0.6 * var(--card));
    --gap: 8px;
  }
  @media (width < 700px), (height < 480px) {
    .crowd {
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
    .crowd .place {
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
    .crowd {
      --between: 10px;
      --card: 40px;
      --columns: var(--abreast);
    }
    .narration {
      order: 1;
    }
  }
</style>
