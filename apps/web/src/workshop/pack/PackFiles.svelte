<!-- New levels for a pack, its file, and its end. -->
<script lang="ts">
  import { listed, plural } from '@campus/input';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import OpenButton from '../../ui/OpenButton.svelte';
  import { router } from '../../ui/router.svelte';
  import { hashOfDraft } from '../draft/drafts.svelte';
  import { blankFor } from './definitions';
  import { exportPack } from './export-pack';
  import { nameOf, newEntry, type DraftPack, type Entry } from './pack';
  import type { PackEditor } from './pack-editor.svelte';
  import { readFiles } from './read-files';
  import { replacedBy, twinsIn, withAdded, withRevised } from './revise';

  const { editor, pack, ontell }: { editor: PackEditor; pack: DraftPack; ontell: (problem: string) => void } = $props();
  /** What has been read, while the user is asked how it is to join the pack. */
  let arrival = $state.raw<{ pack: DraftPack | undefined; levels: readonly Entry[] } | null>(null);

  function addLevel() {
    const entry = newEntry(blankFor(pack));
    editor.edit('adding a level', (now) => withAdded(now, [entry]));
    router.go(hashOfDraft(entry.id));
  }

  function take(change: (now: DraftPack) => DraftPack, news: string) {
    editor.edit('the import', change);
    [editor.news, arrival] = [news, null];
  }

  const add = (levels: readonly Entry[]) =>
    take((now) => withAdded(now, levels), `Added ${plural(levels.length, 'level')}.`);

  async function importFrom(files: File[]) {
    ontell('');
    try {
      const contents = await readFiles(files);
      const levels = contents.flatMap((each) => each.levels);
      const whole = contents.length === 1 ? contents[0]!.pack : undefined;
      if (whole || twinsIn(pack, levels).length > 0) arrival = { pack: whole, levels };
      else add(levels);
    } catch (error) {
      ontell((error as Error).message);
    }
  }
</script>

<button onclick={addLevel}><Icon name="pencil" />New level</button>
<OpenButton label="Import" multiple onopen={importFrom} />
<button onclick={() => exportPack(pack)}><Icon name="download" />Export</button>

{#if arrival}
  {const { pack: whole, levels } = $derived(arrival)}
  {const twins = $derived(twinsIn(pack, levels).map(({ file }) => file!))}
  <Dialog title="Import" onclose={() => (arrival = null)}>
    <p>
      {#if whole}
        The file is the pack “{nameOf(whole)}”, of {plural(levels.length, 'level')}. It can take the place of this one,
        with its {plural(pack.levels.length, 'level')}, or its levels can come after these.
      {:else}
        This pack has {listed(twins.length > 3 ? [...twins.slice(0, 2), `${twins.length - 2} more`] : twins, 'and')} already.
      {/if}
      You can undo either choice.
    </p>
    {#snippet actions()}
      <button onclick={() => (arrival = null)}>Cancel</button>
      <button onclick={() => add(levels)}>{whole ? 'Add its levels' : 'Keep both'}</button>
      {#if whole}
        <button class="primary" onclick={() => take((now) => replacedBy(now, whole), 'Replaced the pack.')}>
          Replace the pack
        </button>
      {:else}
        <button
          class="primary"
          onclick={() => take((now) => withRevised(now, levels), `Replaced ${plural(twins.length, 'level')}.`)}
        >
          Replace
        </button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
