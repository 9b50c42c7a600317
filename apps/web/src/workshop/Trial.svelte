<!-- A draft, played or watched as it was when this page opened. -->
<script lang="ts">
  import { BOTS } from '@campus/match3-engine';
  import { untrack } from 'svelte';
  import LevelScreen from '../levels/play/LevelScreen.svelte';
  import { trialStore } from '../levels/play/trials';
  import Mishap from '../ui/Mishap.svelte';
  import { router } from '../ui/router.svelte';
  import { titleOf } from './draft/draft';
  import { drafts, hashOfDraft, NO_DRAFT } from './draft/drafts.svelte';
  import { review } from './draft/review';
  import { setup } from './playtest/setup';
</script>

{#key router.query}
  {const { draft: id = '', bot: botName } = untrack(() => router.query)}
  {const draft = untrack(() => drafts.get(id))}
  {const level = draft && review(draft).level}
  {const bot = BOTS.find((each) => each === botName)}
  {const watch = bot && { bot, seed: setup.current.seed }}
  {#if draft && level}
    <LevelScreen
      {level}
      title={titleOf(draft)}
      exit={{ name: 'Workshop', hash: hashOfDraft(id) }}
      {watch}
      store={trialStore(level, watch && JSON.stringify(watch))}
    />
  {:else if draft}
    <Mishap title="This level cannot be played">
      It has a mistake. <a href={hashOfDraft(id)}>Mend it in the Workshop</a>
    </Mishap>
  {:else}
    <Mishap title="This level cannot be played">{NO_DRAFT}</Mishap>
  {/if}
{/key}
