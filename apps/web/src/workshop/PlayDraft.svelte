<!-- A draft, played or watched as it was when this page opened: alone, or on the way through its pack. -->
<script lang="ts">
  import { BOTS } from '@campus/match3-engine';
  import { untrack } from 'svelte';
  import LevelScreen from '../levels/play/LevelScreen.svelte';
  import { tabAttemptStore } from '../levels/play/tab-attempts';
  import Icon from '../ui/Icon.svelte';
  import { hashOf } from '../ui/links';
  import ErrorPage from '../ui/ErrorPage.svelte';
  import { router } from '../ui/router.svelte';
  import { titleOf } from './draft/draft';
  import { drafts, hashOfDraft, hashOfPack, NO_DRAFT, type Place } from './library/drafts.svelte';
  import { review } from './draft/review';
  import { setup } from './playtest/setup';

  function nextOf({ pack, index }: Place) {
    const next = pack.levels[index + 1];
    if (!next) return { name: 'Back to the pack', hash: hashOfPack(pack.id) };
    return { name: 'Next level', hash: hashOf('/workshop/play', { draft: next.id, through: 'pack' }) };
  }
</script>

{#key router.query}
  {const { draft: id = '', bot: botName, through } = untrack(() => router.query)}
  {const place = untrack(() => drafts.placeOf(id))}
  {const level = place && review(place.entry.draft).level}
  {const bot = BOTS.find((each) => each === botName)}
  {const watch = bot && { bot, seed: setup.current.seed }}
  {const next = place && through === 'pack' ? nextOf(place) : undefined}
  {const canSkip = next && place!.index + 1 < place!.pack.levels.length}
  {#if place && level && next}
    <LevelScreen
      {level}
      title="{place.index + 1}. {titleOf(place.entry.draft)}"
      exit={{ name: 'Pack', hash: hashOfPack(place.pack.id, id) }}
      {next}
      store={tabAttemptStore(level)}
    >
      {#snippet more()}
        <a class="button" href={hashOfDraft(id)}><Icon name="pencil" />Edit</a>
        {#if canSkip}<a class="button" href={next.hash}><Icon name="skip" />Skip it</a>{/if}
      {/snippet}
    </LevelScreen>
  {:else if place && level}
    <LevelScreen
      {level}
      title={titleOf(place.entry.draft)}
      exit={{ name: 'Workshop', hash: hashOfDraft(id) }}
      {watch}
      store={tabAttemptStore(level, watch && JSON.stringify(watch))}
    />
  {:else if place}
    <ErrorPage title="This level cannot be played">
      {titleOf(place.entry.draft)} has a mistake. <a href={hashOfDraft(id)}>Mend it in the Workshop</a>{#if canSkip}, or
        <a href={next!.hash}>skip it</a>{/if}.
    </ErrorPage>
  {:else}
    <ErrorPage title="This level cannot be played">{NO_DRAFT}</ErrorPage>
  {/if}
{/key}
