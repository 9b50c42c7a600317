<script lang="ts">
  import { untrack } from 'svelte';
  import Page from '../ui/Page.svelte';
  import { router } from '../ui/router.svelte';
  import CountChart from './CountChart.svelte';
  import { completeAddress, gameTexts, readSetup, type Setup } from './game-form';
  import GameForm from './GameForm.svelte';
  import { chancesAt, LiveOdds } from './odds/odds.svelte';
  import OddsPanel from './odds/OddsPanel.svelte';
  import PlaybackControls from './PlaybackControls.svelte';
  import { Replay } from './replay.svelte';
  import CardTable from './table/CardTable.svelte';
  import { MOST_SEATS } from './table/Seat.svelte';
  import Transcript from './Transcript.svelte';

  const setup = $derived(readSetup(gameTexts(router.query)).setup);
  const replay = $derived(setup && new Replay(setup));
  const odds = $derived(replay && new LiveOdds());
  const chances = $derived(replay && chancesAt(replay.shown.game, odds!.latest));
  let table: HTMLElement;

  $effect.pre(() => {
    if (router.path === '/war' && !router.query.seed) router.replace(untrack(() => completeAddress(router.query)));
  });

  $effect(() => {
    const opened = replay;
    return untrack(() => opened?.open());
  });

  $effect(() => {
    const opened = odds;
    return () => opened?.close();
  });

  $effect(() => {
    if (!replay) return;
    const { shown, next } = replay;
    untrack(() => odds!.request(shown.game, next?.game));
  });

  function deal({ hash }: Setup) {
    if (hash !== setup?.hash) router.go(hash);
    // By now it is the game just dealt, which may have been left at any round.
    replay?.seek(0);
    table.scrollIntoView({ block: 'nearest' });
  }
</script>

<Page title="War table">
  <div class="columns">
    <div class="table" bind:this={table}>
      <CardTable {replay} {chances} />
      {#if replay}<PlaybackControls {replay} />{/if}
    </div>
    {#if replay && odds && chances}
      <div class={['record', { charted: replay.players <= MOST_SEATS }]}>
        <div class="odds"><OddsPanel {chances} error={odds.error} /></div>
        {#if replay.players <= MOST_SEATS}<CountChart {replay} />{/if}
        <Transcript {replay} />
      </div>
    {/if}
    <div class="form"><GameForm query={router.query} dealt={setup} ondeal={deal} /></div>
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
  .table {
    container-type: inline-size;
  }
  .odds {
    grid-column: 1 / -1;
  }
  @media (width >= 700px) {
    .charted {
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
