<!-- Every page of stage files. A file can be dropped on any of them. -->
<script lang="ts">
  import type { Stage } from '@campus/battle';
  import Dialog from '../../ui/Dialog.svelte';
  import { newSeed, type Query } from '../../ui/links';
  import ErrorPage from '../../ui/ErrorPage.svelte';
  import { router } from '../../ui/router.svelte';
  import { updates } from '../../update/updates.svelte';
  import { readTeamField } from '../replay/link';
  import { briefingOf, packStage, readLink } from './link';
  import { newFileGame, STAGE_BATTLE, STAGE_FILES } from './mode';
  import StageBattle from './StageBattle.svelte';
  import StageBriefing from './StageBriefing.svelte';
  import StageChooser from './StageChooser.svelte';

  const isBattle = $derived(router.path === STAGE_BATTLE.slice(1));
  const reading = $derived(Object.keys(router.query).length > 0 ? readAddress(router.query) : undefined);
  let problem = $state<string>();

  /** The stage that the address holds, and the game that it asks for, if it does. */
  async function readAddress(query: Query) {
    const shared = await readLink(query);
    const game = isBattle
      ? newFileGame(newSeed(), shared, readTeamField(shared.stage.encounter, query.team ?? ''))
      : undefined;
    return { shared, game };
  }

  const show = async (stage: Stage) => router.go(briefingOf(await packStage(stage)));

  async function open(files: readonly File[]) {
    try {
      const { readFiles } = await import('./read-files');
      await show(await readFiles(files));
      problem = undefined;
    } catch (error) {
      problem = (error as Error).message;
      updates.noteRefusal(problem);
    }
  }

  function ondragover(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  function ondrop(event: DragEvent) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void open(files);
  }
</script>

<svelte:window {ondragover} {ondrop} />

{#await reading then asked}
  {#if isBattle}
    <StageBattle asked={asked?.game} />
  {:else if asked}
    {#key asked}<StageBriefing shared={asked.shared} />{/key}
  {:else}
    <StageChooser onopen={open} onchoose={show} />
  {/if}
{:catch error}
  <ErrorPage title="This stage cannot be opened">
    {error.message} Nothing of yours has changed.
    {#snippet action()}<a class="button primary" href={STAGE_FILES}>Stage files</a>{/snippet}
  </ErrorPage>
{/await}

{#if problem}
  <Dialog title="This file cannot be opened" onclose={() => (problem = undefined)}>
    <p>{problem}</p>
    <p class="calm">Nothing of yours has changed.</p>
    {#snippet actions()}<button class="primary" onclick={() => (problem = undefined)}>Close</button>{/snippet}
  </Dialog>
{/if}

<style>
  p {
    text-align: center;
    overflow-wrap: anywhere;
  }
  .calm {
    margin-top: 0.6em;
    color: var(--muted);
  }
</style>
