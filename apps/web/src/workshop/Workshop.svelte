<script lang="ts">
  import { untrack } from 'svelte';
  import BackupBar from '../backup/BackupBar.svelte';
  import ErrorPage from '../ui/ErrorPage.svelte';
  import Page from '../ui/Page.svelte';
  import { router } from '../ui/router.svelte';
  import { titleOf } from './draft/draft';
  import { drafts, hashOfDraft } from './library/drafts.svelte';
  import { editorOf, openDraft, type Editor } from './editor/editor.svelte';
  import EditorScreen from './editor/EditorScreen.svelte';
  import { setup } from './playtest/setup';

  let editor = $state.raw<Editor>();
  let problem = $state('');
  // As on arriving, so that no browser asks its question in the middle of a stroke.
  const hasWork = drafts.hasWork;

  // Once answered, an address gives way to the draft's own, so that a reload carries on instead of starting again.
  $effect.pre(() => {
    const { query } = router;
    if (router.path !== '/workshop') return;
    let isWanted = true;
    untrack(() => openDraft(query)).then(
      (opened) => {
        if (!isWanted) return;
        [editor, problem] = [editorOf(opened), ''];
        setup.enter(editor.place.pack);
        if (query.draft !== opened) router.replace(hashOfDraft(opened));
      },
      (error: Error) => isWanted && (problem = error.message),
    );
    return () => (isWanted = false);
  });
</script>

{#if problem}
  <ErrorPage title="This level cannot be opened">
    {problem} Nothing of yours has changed. <a href="#/workshop">Go to the Workshop</a>
  </ErrorPage>
{:else if editor}
  <Page title="Workshop" subject={titleOf(editor.draft)} address={hashOfDraft(editor.id)} --widest="1640px">
    {#key editor}<EditorScreen {editor} />{/key}
    <div><BackupBar {hasWork} /></div>
  </Page>
{/if}

<style>
  div {
    margin-top: 8px;
  }
</style>
