<script lang="ts">
  import { hashOf, newSeed } from '../ui/links';
  import Page from '../ui/Page.svelte';
  import { route } from '../ui/route.svelte';
  import CountChart from './CountChart.svelte';
  import { gameTexts, readSetup, type Setup } from './game-form';
  import GameForm from './GameForm.svelte';
  import { warsIn } from './narration';
  import { Replay, SPEEDS, type Speed } from './replay.svelte';
  import Felt from './table/Felt.svelte';
  import Transcript from './Transcript.svelte';
  import Transport from './Transport.svelte';

  /** Wars keep a round on the table longer, up to so many. */
  const MOST_WARS_WAITED = 3;

  const query = $derived(route.query.seed ? route.query : { ...route.query, seed: newSeed() });
  const setup = $derived(readSetup(gameTexts(query)).setup);
  const replay = $derived(setup && new Replay(setup));
  let speed = $state<Speed>('Normal');
  let table: HTMLElement;

  // With its seed in the address, a game survives a reload.
  $effect(() => {
    if (route.path === '/war' && !route.query.seed) route.replace(hashOf('/war', query));
  });

  $effect(() => replay?.record());

  $effect(() => {
    if (!replay?.isPlaying) return;
    const wait = SPEEDS[speed] * (1 + Math.min(warsIn(replay.shown.events), MOST_WARS_WAITED));
    // An interval, so that it tries again if the next round is not worked out yet.
    const timer = setInterval(() => replay.advance(), wait);
    return () => clearInterval(timer);
  });

  function deal({ hash }: Setup) {
    route.replace(hash);
    replay?.seek(0);
    table.scrollIntoView({ block: 'nearest' });
  }
</script>

<Page title="War table">
  <div class="columns">
    <div class="table" bind:this={table}>
      <Felt {replay} beat={Math.min(SPEEDS[speed], replay?.isPlaying ? Infinity : SPEEDS.Normal)} />
      {#if replay}<Transport {replay} bind:speed />{/if}
    </div>
    {#if replay}
      <div class="record">
        <CountChart {replay} />
        <Transcript {replay} />
      </div>
    {/if}
    <div class="form"><GameForm {query} dealt={setup} ondeal={deal} /></div>
  </div>
</Page>

<style>
  .columns,
  .table,
  .record {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 10px 14px;
  }
  @media (width >= 700px) {
    .record {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
  @media (width >= 1000px) {
    .columns {
      grid-template-rows: auto 1fr;
      grid-template-columns: minmax(0, 1fr) 340px;
    }
    .form {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
