<script lang="ts">
  import { untrack } from 'svelte';
  import Page from '../ui/Page.svelte';
  import { router } from '../ui/router.svelte';
  import { completeAddress } from './address';
  import CountChart from './CountChart.svelte';
  import { gameTexts, readSetup, type Setup } from './game-form';
  import GameForm from './GameForm.svelte';
  import { Replay } from './replay.svelte';
  import Felt from './table/Felt.svelte';
  import Transcript from './Transcript.svelte';
  import Transport from './Transport.svelte';

  const setup = $derived(readSetup(gameTexts(router.query)).setup);
  const replay = $derived(setup && new Replay(setup));
  let table: HTMLElement;

  $effect.pre(() => {
    if (router.path === '/war' && !router.query.seed) router.replace(untrack(() => completeAddress(router.query)));
  });

  $effect(() => {
    const opened = replay;
    return untrack(() => opened?.open());
  });

  function deal({ hash }: Setup) {
    if (hash === setup?.hash) replay?.seek(0);
    else router.go(hash);
    table.scrollIntoView({ block: 'nearest' });
  }
</script>

<Page title="War table">
  <div class="columns">
    <div class="table" bind:this={table}>
      <Felt {replay} />
      {#if replay}<Transport {replay} />{/if}
    </div>
    {#if replay}
      <div class="record">
        <CountChart {replay} />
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
