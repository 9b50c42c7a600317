<!-- The way to a draft's pack and to its neighbours, and to files and links. It also tells when the draft is not safe in the browser. -->
<script lang="ts">
  import { download } from '../../../ui/files';
  import Icon from '../../../ui/Icon.svelte';
  import OpenButton from '../../../ui/OpenButton.svelte';
  import { drafts, hashOfDraft, hashOfPack } from '../../library/drafts.svelte';
  import { fileOf } from '../../draft/file';
  import StorageWarning from '../../library/StorageWarning.svelte';
  import { levelFilesOf, nameOf } from '../../pack/pack';
  import type { Editor } from '../editor.svelte';
  import { onDemand } from '../Lazy.svelte';
  import type LevelMenu from './LevelMenu.svelte';
  import type ShareDialog from './ShareDialog.svelte';

  const { editor, onproblem }: { editor: Editor; onproblem: (problem: string) => void } = $props();
  const { pack, index } = $derived(editor.place);
  let opened = $state.raw<{ name: 'menu'; View: typeof LevelMenu } | { name: 'share'; View: typeof ShareDialog }>();
  const onclose = () => (opened = undefined);

  const openMenu = () =>
    onDemand(import('./LevelMenu.svelte'), onproblem, (module) => (opened = { name: 'menu', View: module.default }));

  function share() {
    onproblem(editor.review.level ? '' : 'Mend the mistakes first, or nobody could open this level.');
    if (!editor.review.level) return;
    onDemand(import('./ShareDialog.svelte'), onproblem, (module) => (opened = { name: 'share', View: module.default }));
  }

  function save() {
    const name = levelFilesOf(pack)[index]!;
    drafts.noteExport(pack, new Map([[editor.id, name]]));
    download(name, `${JSON.stringify(fileOf(editor.draft), null, 2)}\n`, 'application/json');
    onproblem(editor.review.level ? '' : 'Exported with its mistakes. The Workshop can open it, but no game will.');
  }

  const importFrom = (file: File) =>
    onDemand(import('./level-actions'), onproblem, ({ importLevel }) => {
      importLevel(editor, file).catch(({ message }: Error) => onproblem(message));
    });
</script>

{#snippet step(name: string, by: number)}
  {const neighbour = $derived(pack.levels[index + by])}
  {#if neighbour}
    <a class="button step" href={hashOfDraft(neighbour.id)} aria-label={name} title={name}>{by < 0 ? '‹' : '›'}</a>
  {:else}
    <button class="step" aria-label={name} disabled>{by < 0 ? '‹' : '›'}</button>
  {/if}
{/snippet}

<div class="bar">
  <div>
    <a
      class="button pack"
      href={hashOfPack(pack.id, editor.id)}
      aria-label="The pack {nameOf(pack)}"
      title="All levels of this pack"
    >
      <Icon name="left" /><span>{nameOf(pack)}</span><small>{index + 1}/{pack.levels.length}</small>
    </a>
    {@render step('Previous level', -1)}
    {@render step('Next level', 1)}
    <button onclick={openMenu}><Icon name="history" />More</button>
    <span class="wide files">
      <OpenButton label="Import" onopen={([file]) => importFrom(file!)} />
      <button onclick={save}><Icon name="download" />Export</button>
    </span>
    <button aria-label="Share" onclick={share}><Icon name="link" /><span class="wide">Share</span></button>

    {#if opened?.name === 'menu'}
      <opened.View {editor} onexport={save} {onproblem} {onclose} />
    {:else if opened && editor.review.level}
      <opened.View draft={editor.draft} {onclose} />
    {/if}
  </div>
  {#if editor.isDeleted}
    <p class="panel" role="alert">
      This draft has been deleted. <button onclick={() => editor.restore()}>Keep it</button>
    </p>
  {:else}
    <StorageWarning />
  {/if}
</div>

<style>
  .bar {
    display: grid;
    grid-area: bar;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;

    > div {
      display: flex;
      gap: 4px;

      > :global(:is(button, .button)) {
        gap: 0.3em;
        padding: 0 min(0.9em, 1.6vw);
      }
    }
    > :global([role='alert']) {
      padding: 6px 12px;
      color: var(--danger);
      overflow-wrap: anywhere;
    }
  }
  .pack {
    min-width: 0;
    max-width: 18em;

    span {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
  small {
    color: var(--muted);
  }
  .step {
    min-width: 32px;
    font-size: 1.3em;
    line-height: 1;
  }
  .files {
    display: contents;
  }
  @media (width < 680px) {
    .wide {
      display: none;
    }
  }
  @media (620px <= width < 680px) and (height < 500px) {
    .bar > div > :global(:is(button, .button)) {
      flex: auto;
      padding: 0 4px;
    }
  }
  @media (680px <= width < 1200px) and (height < 500px) {
    .bar > div {
      flex-wrap: wrap;
    }
  }
  @media (width < 620px) {
    .bar > div > :global(:is(button, .button)) {
      flex: auto;
    }
  }
</style>
