<!-- A pack's levels, to be searched and put in order. -->
<script lang="ts">
  import { plural } from '@campus/input';
  import type { Spike } from '@campus/reports';
  import { onMount, tick } from 'svelte';
  import { router } from '../../../ui/router.svelte';
  import { titleOf } from '../../draft/draft';
  import { withEntryAt, type DraftPack, type Entry } from '../pack';
  import type { PackEditor } from '../pack-editor.svelte';
  import { searchIn } from '../search';
  import LevelCard from './LevelCard.svelte';

  const { editor, pack, spikes }: { editor: PackEditor; pack: DraftPack; spikes: readonly (Spike | null)[] } = $props();
  const query = $derived(editor.search);
  let list: HTMLElement;
  const found = $derived(searchIn(pack, query));
  let dragged = $state.raw<{ entry: Entry; index: number } | null>(null);
  let over = $state(-1);

  const linkAt = (place: number) => list.children[place]?.querySelector('a');

  // Whoever comes from a level comes back to it. Back has a place of its own.
  onMount(() => {
    const link = linkAt(found.findIndex(({ entry }) => entry.id === router.query.level));
    if (!link || router.memory?.scrollTop !== undefined) return;
    link.closest('li')!.scrollIntoView({ block: 'nearest' });
    link.focus({ preventScroll: true });
  });

  async function remove({ id, draft }: Entry, place: number) {
    editor.remove(id, titleOf(draft));
    await tick();
    if (list) (linkAt(place) ?? linkAt(place - 1))?.focus({ preventScroll: true });
  }

  async function move({ id, draft }: Entry, index: number) {
    const focused = document.activeElement as HTMLElement | null;
    editor.edit(`moving ${titleOf(draft)}`, (now) => {
      const entry = now.levels.find((each) => each.id === id);
      return entry ? withEntryAt(now, entry, index) : now;
    });
    editor.message = `${titleOf(draft)} is now level ${editor.pack!.levels.findIndex((each) => each.id === id) + 1}.`;
    await tick();
    // An element that is moved loses the focus.
    if (document.activeElement !== focused) focused?.focus({ preventScroll: true });
  }

  function allowDrop(event: DragEvent, index: number) {
    if (!dragged) return;
    event.preventDefault();
    over = index;
  }

  function drop(event: DragEvent, index: number) {
    if (!dragged) return;
    event.preventDefault();
    if (index !== dragged.index) void move(dragged.entry, index);
  }
</script>

<div class="search">
  <input type="search" aria-label="Search" placeholder="Search by name, number or piece" bind:value={editor.search} />
  <p role="status">{query.trim() ? `${found.length} of ` : ''}{plural(pack.levels.length, 'level')}</p>
</div>
<ol aria-label="Levels" bind:this={list}>
  {#each found as { entry, index }, place (entry.id)}
    <li
      class={dragged && over === index ? { before: index < dragged.index, after: index > dragged.index } : null}
      ondragstart={({ target }) => (dragged = target instanceof HTMLAnchorElement ? { entry, index } : null)}
      ondragover={(event) => allowDrop(event, index)}
      ondrop={(event) => drop(event, index)}
      ondragend={() => ([dragged, over] = [null, -1])}
    >
      <LevelCard
        {editor}
        {entry}
        number={index + 1}
        player={pack.player}
        spike={spikes[index]}
        onmove={(to) => move(entry, to)}
        onremove={() => remove(entry, place)}
      />
    </li>
  {/each}
</ol>

<style>
  .search {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  input {
    max-width: 24em;
  }
  p {
    white-space: nowrap;
    text-shadow: 0 1px 4px #000;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(46%, 172px), 1fr));
    gap: 8px;
    padding: 0;
    list-style: none;
  }
  /* A square board and four lines. With its size known, a card that is out of sight needs no layout. */
  li {
    position: relative;
    padding-top: calc(100% + 110px);
    border-radius: 14px;
  }
  .before {
    box-shadow: -6px 0 var(--gold);
  }
  .after {
    box-shadow: 6px 0 var(--gold);
  }
</style>
