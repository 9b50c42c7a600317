<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { hashOf } from '../../ui/links';
  import { router } from '../../ui/router.svelte';
  import { CATALOG, entryOf } from '../catalog';
  import { leadingLessonIn } from '../help/lessons';
  import LevelScreen from '../play/LevelScreen.svelte';
  import LevelMap from './LevelMap.svelte';
  import { hashOfLevel, progress, storeOf } from './saves';

  const asked = $derived(router.query.level);
  const entry = $derived(entryOf(asked));
</script>

{#if entry && progress.isOpen(entry)}
  {#key entry}
    {const next = $derived(CATALOG[entry.number])}
    {const earlier = $derived(CATALOG.slice(0, entry.number - 1).map(({ level }) => level))}
    <LevelScreen
      level={entry.level}
      title="{entry.number}. {entry.name}"
      backdrop={entry.chapter.backdrop}
      store={storeOf(entry)}
      lesson={leadingLessonIn(entry.level, earlier)}
      exit={{ name: 'Map', hash: '#/levels' }}
      next={next ? { name: 'Next level', hash: hashOfLevel(next) } : { name: 'Build your own', hash: '#/workshop' }}
    >
      {#snippet more()}
        <a class="button" href={hashOf('/workshop', { from: entry.id })}><Icon name="pencil" />Open in the Workshop</a>
      {/snippet}
    </LevelScreen>
  {/key}
{:else}
  <LevelMap
    problem={entry
      ? `${entry.name} is locked. Solve level ${entry.number - 1} first.`
      : asked && 'No level is at this address. It may have been mistyped, or cut short.'}
  />
{/if}
