<!-- One day's level. For another day, make another. -->
<script lang="ts">
  import { grouped } from '@campus/input';
  import { onDestroy, untrack } from 'svelte';
  import { dayText, today } from '../../ui/calendar';
  import CopyButton from '../../ui/CopyButton.svelte';
  import { linkTo } from '../../ui/links';
  import ErrorPage from '../../ui/ErrorPage.svelte';
  import Stars from '../../ui/Stars.svelte';
  import backdrop from '../art/observatory.svg';
  import LevelScreen from '../play/LevelScreen.svelte';
  import { hashOfDay, seedOf } from './days';
  import LoadingScreen from './LoadingScreen.svelte';
  import { attempts, openDay, results, resultText, storeOf, underWay } from './saves';

  const { day }: { day: string } = $props();

  const leaving = new AbortController();
  onDestroy(() => leaving.abort());
  const open = () => openDay(day, leaving.signal);
  let opening = $state.raw(untrack(open));

  const { best } = $derived(results.of(day));
  const index = $derived(attempts.saved.find(({ key }) => key === day)?.attempt.index ?? 0);
  const todays = $derived(day === today() ? undefined : { name: 'Today’s level', hash: hashOfDay(today()) });
  const unfinished = $derived(underWay().find((each) => each.day !== day)?.day);
</script>

{#snippet copy()}
  {#if best}<CopyButton label="Copy best result" text={() => resultText(day, best, linkTo(hashOfDay(day)))} />{/if}
{/snippet}

{#await opening}
  <LoadingScreen {day} {backdrop} />
{:then { level, isNew }}
  <LevelScreen
    {level}
    title="{dayText(day)}: {level.name}"
    {backdrop}
    store={storeOf(day)}
    seed={seedOf(day)}
    opensHelp={isNew}
    exit={{ name: 'Map', hash: '#/levels' }}
    next={todays}
    more={copy}
  >
    {#snippet notes()}
      <p>
        <b>Try {index + 1}.</b>
        {#if best}Best: <Stars count={best.stars} /> {grouped(best.score)}, on try {best.tryNumber}.{:else}Everyone gets
          this board.{/if}
      </p>
      {#if best || todays || unfinished}
        <div>
          {@render copy()}
          {#if todays}
            <a class="button" href={todays.hash}>{todays.name}</a>
          {:else if unfinished}
            <a class="button" href={hashOfDay(unfinished)}>Continue {dayText(unfinished)}</a>
          {/if}
        </div>
      {/if}
    {/snippet}
  </LevelScreen>
{:catch error}
  <ErrorPage title="This level cannot be opened">
    {error.message}
    {#snippet action()}<button class="primary" onclick={() => (opening = open())}>Try again</button>{/snippet}
  </ErrorPage>
{/await}

<style>
  p {
    text-align: center;
  }
  b {
    color: var(--gold);
  }
  div {
    --control: 28px;
    display: flex;
    justify-content: center;
    gap: 0.4em;
    margin-top: 0.3em;
    font-size: max(11px, 0.85em);
  }
</style>
