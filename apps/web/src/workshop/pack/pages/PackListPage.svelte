<script lang="ts">
  import { plural } from '@campus/input';
  import BackupBar from '../../../backup/BackupBar.svelte';
  import { changedText } from '../../../ui/calendar';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import OpenButton from '../../../ui/OpenButton.svelte';
  import Page from '../../../ui/Page.svelte';
  import { router } from '../../../ui/router.svelte';
  import { drafts, hashOfPack, PACKS } from '../../library/drafts.svelte';
  import StorageWarning from '../../library/StorageWarning.svelte';
  import { exportPack } from '../export';
  import { mistakesText, readFiles } from '../import';
  import { nameOf, newPack, type DraftPack } from '../pack';
  import { packEditorOf } from '../pack-editor.svelte';
  import Thumbnail from '../Thumbnail.svelte';

  const SHOWN = 3;
  const hasWork = drafts.hasWork;
  let problem = $state('');
  let toDelete = $state.raw<DraftPack | null>(null);
  let deleted = $state.raw<readonly DraftPack[]>([]);

  const changedAt = ({ levels }: DraftPack) => levels.reduce((last, entry) => Math.max(last, entry.changedAt), 0);

  function add(added: readonly DraftPack[]) {
    drafts.change((packs) => [...packs, ...added]);
    for (const { id, levels } of added.filter((pack) => pack.levels.length > 0)) {
      packEditorOf(id).message = `Imported ${plural(levels.length, 'level')}.${mistakesText(levels)}`;
    }
    if (added.length === 1) router.go(hashOfPack(added[0]!.id));
  }

  /** Files of single levels become one pack. */
  async function importFrom(files: File[]) {
    problem = '';
    try {
      const contents = await readFiles(files);
      const levels = contents.flatMap((each) => (each.pack ? [] : each.levels));
      add([...contents.flatMap(({ pack }) => pack ?? []), ...(levels.length > 0 ? [newPack('', { levels })] : [])]);
    } catch (error) {
      problem = (error as Error).message;
    }
  }

  function remove({ id }: DraftPack) {
    drafts.catchUp();
    [deleted, toDelete] = [[...deleted, ...drafts.packs.filter((pack) => pack.id === id)], null];
    drafts.change((packs) => packs.filter((pack) => pack.id !== id));
  }

  function bringBack(pack: DraftPack) {
    drafts.bringBack(pack);
    deleted = deleted.filter((each) => each !== pack);
  }
</script>

<Page title="Workshop" subject="Packs" address={PACKS}>
  <div class="packs">
    <div class="bar">
      <h2>Your packs</h2>
      <OpenButton label="Import" multiple onopen={importFrom} />
      <button class="primary" onclick={() => add([newPack('')])}>New pack</button>
    </div>
    <StorageWarning />
    {#if problem}<p class="panel" role="alert">{problem}</p>{/if}
    {#each deleted as pack (pack)}
      <p class="panel" role="status">
        Deleted {nameOf(pack)}. <button onclick={() => bringBack(pack)}><Icon name="undo" />Undo</button>
      </p>
    {/each}
    <ul aria-label="Packs">
      {#each drafts.packs as pack (pack.id)}
        <li class="panel">
          <a href={hashOfPack(pack.id)}>
            <span class="boards">
              {#each pack.levels.slice(0, SHOWN) as { id, draft } (id)}<span><Thumbnail {draft} /></span>{/each}
            </span>
            <b>{nameOf(pack)}</b>
          </a>
          <small>
            {plural(pack.levels.length, 'level')}{changedAt(pack) ? ` · ${changedText(changedAt(pack))}` : ''}
          </small>
          <button aria-label="Export {nameOf(pack)}" title="Export" onclick={() => exportPack(pack)}>
            <Icon name="download" />
          </button>
          <button aria-label="Delete {nameOf(pack)}" title="Delete" onclick={() => (toDelete = pack)}>
            <Icon name="trash" />
          </button>
        </li>
      {:else}
        <li class="panel none">A pack is a game’s levels, in order. Start one, or import a pack or some levels.</li>
      {/each}
    </ul>
    <BackupBar {hasWork} />
  </div>
</Page>

{#if toDelete}
  <Dialog title="Delete this pack?" onclose={() => (toDelete = null)}>
    <p>
      “{nameOf(toDelete)}” has {plural(toDelete.levels.length, 'level')}. Once you leave this page, only an export can
      bring it back.
    </p>
    {#snippet actions()}
      <button onclick={() => remove(toDelete!)}>Delete the pack</button>
      <button class="primary" onclick={() => (toDelete = null)}>Keep it</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .packs {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    font-size: 0.9rem;
  }
  h2 {
    flex: auto;
    font-size: 1.1rem;
    text-shadow: 0 1px 6px #000;
  }
  p {
    overflow-wrap: anywhere;

    &.panel {
      --control: 32px;
      padding: 6px 12px;
    }
  }
  [role='alert'] {
    color: var(--danger);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr));
    gap: 10px;
    padding: 0;
    list-style: none;
  }
  li {
    --control: 34px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0 6px;
    padding: 10px;

    button {
      padding: 0 0.5em;
    }
  }
  .none {
    grid-column: 1 / -1;
    padding: 2em;
    color: var(--muted);
  }
  a {
    display: grid;
    grid-column: 1 / -1;
    gap: 6px;
    border-radius: 8px;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .boards {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 4px;
    aspect-ratio: 3;
    border-radius: 8px;
    background: var(--night);

    span {
      position: relative;
      contain: strict;
    }
  }
  small {
    color: var(--muted);
  }
</style>
