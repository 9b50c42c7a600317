<script lang="ts">
  import { untrack } from 'svelte';
  import Page from '../ui/Page.svelte';
  import { router } from '../ui/router.svelte';
  import { completeAddress } from './address';
  import CountChart from './CountChart.svelte';
  import { gameTexts, readSetup, type Setup } from './game-form';
  import GameForm from './GameForm.svelte';
  import { chancesAt } from './odds/chances';
  import { Forecaster } from './odds/forecaster.svelte';
  import OddsPanel from './odds/OddsPanel.svelte';
  import { Replay } from './replay.svelte';
  import Felt from './table/Felt.svelte';
  import { MOST_SEATS } from './table/seating';
  import Transcript from './Transcript.svelte';
  import Transport from './Transport.svelte';

  const setup = $derived(readSetup(gameTexts(router.query)).setup);
  const replay = $derived(setup && new Replay(setup));
  const forecaster = $derived(replay && new Forecaster());
  const chances = $derived(replay && chancesAt(replay.shown.game, forecaster!.latest));
  let table: HTMLElement;

  $effect.pre(() => {
    if (router.path === '/war' && !router.query.seed) router.replace(untrack(() => completeAddress(router.query)));
  });

  $effect(() => {
    const opened = replay;
    return untrack(() => opened?.open());
  });

  $effect(() => {
    const opened = forecaster;
    return () => opened?.close();
  });

  $effect(() => {
    if (!replay) return;
    const { shown, next } = replay;
    untrack(() => forecaster!.ask(shown.game, next?.game));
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
      <Felt {replay} {chances} />
      {#if replay}<Transport {replay} />{/if}
    </div>
    {#if replay && forecaster && chances}
      <div class={['record', { charted: replay.players <= MOST_SEATS }]}>
        <div class="odds"><OddsPanel {chances} error={forecaster.error} /></div>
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
