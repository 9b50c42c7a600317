<script lang="ts">
  import BackupBar from '../../../backup/BackupBar.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { hashOf } from '../../../ui/links';
  import ErrorPage from '../../../ui/ErrorPage.svelte';
  import Page from '../../../ui/Page.svelte';
  import { router } from '../../../ui/router.svelte';
  import { drafts, hashOfPack, PACKS } from '../../library/drafts.svelte';
  import { curvePointsOf } from '../measures';
  import { LONGEST_NAME, nameOf } from '../pack';
  import { packEditorOf } from '../pack-editor.svelte';
  import CurvePanel from './CurvePanel.svelte';
  import LevelGrid from './LevelGrid.svelte';
  import PackFiles from './PackFiles.svelte';
  import StatusBar from './StatusBar.svelte';

  const hasWork = drafts.hasWork;
  const editor = $derived(packEditorOf(router.query.pack ?? ''));
  const { pack } = $derived(editor);
  const points = $derived(pack ? curvePointsOf(pack) : []);
  /** A phone has room for the levels or the curve. */
  let showsCurve = $state(false);
  let problem = $derived((void editor, ''));

  // A name is one line.
  const rename = (name: string) =>
    editor.edit('renaming the pack', (now) => ({ ...now, name: name.replace(/\p{Cc}/gu, ' ') }), 'name');
</script>

{#if pack}
  <Page title="Workshop" subject={nameOf(pack)} address={hashOfPack(pack.id)} --widest="1640px">
    {#key editor}
      <div class="pack">
        <div class="bar">
          <a class="button" href={PACKS}><Icon name="left" />Packs</a>
          <input
            aria-label="Name of the pack"
            placeholder="Name this pack"
            maxlength={LONGEST_NAME}
            autocomplete="off"
            bind:value={() => pack.name, rename}
          />
          <div>
            <PackFiles {editor} {pack} onproblem={(text) => (problem = text)} />
            {#if pack.levels[0]}
              <a class="button primary" href={hashOf('/workshop/play', { draft: pack.levels[0].id, through: 'pack' })}>
                <Icon name="play" />Play
              </a>
            {/if}
          </div>
          {#if problem}<p class="panel" role="alert">{problem}</p>{/if}
        </div>
        {#if pack.levels.length > 0}
          <div class="tabs" role="group" aria-label="Panels">
            <button aria-pressed={!showsCurve} onclick={() => (showsCurve = false)}>Levels</button>
            <button aria-pressed={showsCurve} onclick={() => (showsCurve = true)}>Tune and generate</button>
          </div>
        {/if}
        <div class={['pane', { isOpen: showsCurve || pack.levels.length === 0 }]}>
          <CurvePanel {editor} {pack} {points} />
        </div>
        <StatusBar {editor} />
        {#if pack.levels.length > 0}
          <div class={['pane', { isOpen: !showsCurve }]}>
            <LevelGrid {editor} {pack} spikes={points.map(({ spike }) => spike)} />
          </div>
        {/if}
        <div class="foot"><BackupBar {hasWork} /></div>
      </div>
    {/key}
  </Page>
{:else}
  <ErrorPage title="This pack cannot be opened">
    This browser has no such pack. It may have been deleted. To pass a pack on, use Export.
    <a href={PACKS}>See your packs</a>
  </ErrorPage>
{/if}

<style>
  .pack,
  .pane {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .foot {
    order: 2;
  }
  .tabs {
    display: none;
  }
  @media (width < 800px) {
    .tabs {
      --control: 36px;
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 4px;
      font-size: min(0.9rem, 3.8vw);
    }
    .pane:not(.isOpen) {
      display: none;
    }
  }
  .bar {
    --control: 38px;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-size: min(0.9rem, 3.8vw);

    div {
      display: flex;
      flex: 1 1 auto;
      justify-content: end;
      gap: 4px;

      > :global(:is(button, .button)) {
        flex: 1 1 auto;
        gap: 0.3em;
        max-width: 12em;
        padding: 0 min(0.9em, 1.4vw);
      }
    }
  }
  input {
    flex: 99 1 12em;
    width: 0;
    color: var(--gold);
    font-size: 1.1rem;
    font-weight: 800;
    padding-block: 0;
  }
  p {
    flex: 100%;
    padding: 6px 12px;
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
