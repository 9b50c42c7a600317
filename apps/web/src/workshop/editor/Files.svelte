<!-- The way to a draft's pack and to its neighbours, and to files and links. -->
<script lang="ts">
  import { download } from '../../ui/download';
  import Icon from '../../ui/Icon.svelte';
  import OpenButton from '../../ui/OpenButton.svelte';
  import { hashOfDraft, hashOfPack } from '../draft/drafts.svelte';
  import { fileOf } from '../draft/file';
  import { levelFilesOf } from '../pack/file-names';
  import { nameOf } from '../pack/pack';
  import type { Editor } from './editor.svelte';

  const { editor, ontell }: { editor: Editor; ontell: (problem: string) => void } = $props();
  const { pack, index } = $derived(editor.place);
  let dialog = $state<'menu' | 'share' | null>(null);
  const onclose = () => (dialog = null);

  function share() {
    ontell(editor.review.level ? '' : 'Mend the mistakes first, or nobody could open this level.');
    if (editor.review.level) dialog = 'share';
  }

  function save() {
    download(levelFilesOf(pack)[index]!, `${JSON.stringify(fileOf(editor.draft), null, 2)}\n`, 'application/json');
    ontell(editor.review.level ? '' : 'Exported with its mistakes. The Workshop can open it, but no game will.');
  }

  async function importFrom(file: File) {
    const actions = await loading(import('./level-actions'));
    await actions?.importLevel(editor, file).catch(({ message }: Error) => ontell(message));
  }

  /** Most of this code comes when it is first needed. */
  const loading = <Loaded,>(load: Promise<Loaded>) =>
    load.catch(() => {
      onclose();
      ontell('That could not be loaded. Check the connection, and reload.');
      return undefined;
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

<a class="button pack" href={hashOfPack(pack.id)} aria-label="The pack {nameOf(pack)}" title="All levels of this pack">
  <Icon name="left" /><span>{nameOf(pack)}</span><small>{index + 1}/{pack.levels.length}</small>
</a>
{@render step('Previous level', -1)}
{@render step('Next level', 1)}
<button onclick={() => (dialog = 'menu')}><Icon name="history" />More</button>
<span class="wide files">
  <OpenButton label="Import" onopen={([file]) => importFrom(file!)} />
  <button onclick={save}><Icon name="download" />Export</button>
</span>
<button aria-label="Share" onclick={share}><Icon name="link" /><span class="wide">Share</span></button>

{#if dialog === 'menu'}
  {#await loading(import('./LevelMenu.svelte')) then loaded}
    {#if loaded}<loaded.default {editor} onexport={save} {ontell} {onclose} />{/if}
  {/await}
{:else if dialog === 'share' && editor.review.level}
  {#await loading(import('./ShareDialog.svelte')) then loaded}
    {#if loaded}<loaded.default draft={editor.draft} {onclose} />{/if}
  {/await}
{/if}

<style>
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
</style>
