<!-- New levels for a pack, and its import and export. -->
<script lang="ts">
  import { listed, plural } from '@campus/input';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import OpenButton from '../../../ui/OpenButton.svelte';
  import { router } from '../../../ui/router.svelte';
  import { titleOf } from '../../draft/draft';
  import { hashOfDraft } from '../../library/drafts.svelte';
  import { exportPack } from '../export';
  import { mistakesText, readFiles, replacedBy, replacedIn, withAdded, withReplaced } from '../import';
  import { nameOf, newEntry, type DraftPack, type Entry } from '../pack';
  import type { PackEditor } from '../pack-editor.svelte';
  import { blankFor } from '../shared-definitions';

  const { editor, pack, onproblem }: { editor: PackEditor; pack: DraftPack; onproblem: (problem: string) => void } =
    $props();
  /** What has been read, while the user is asked how it is to join the pack. */
  let incoming = $state.raw<{ pack: DraftPack | undefined; levels: readonly Entry[] } | null>(null);

  function addLevel() {
    const entry = newEntry(blankFor(pack));
    editor.edit('adding a level', (now) => withAdded(now, [entry]));
    router.go(hashOfDraft(entry.id));
  }

  function take(change: (now: DraftPack) => DraftPack, message: string) {
    editor.edit('the import', change);
    [editor.message, incoming] = [message, null];
  }

  const add = (levels: readonly Entry[]) =>
    take((now) => withAdded(now, levels), `Added ${plural(levels.length, 'level')}.${mistakesText(levels)}`);

  function save() {
    exportPack(pack);
    editor.message = `Exported ${plural(pack.levels.length, 'level')}.${mistakesText(pack.levels)}`;
  }

  function namesOf(entries: readonly Entry[]): string {
    const names = entries.map((entry) => `${pack.levels.indexOf(entry) + 1}. ${titleOf(entry.draft)}`);
    return listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names, 'and');
  }

  async function importFrom(files: File[]) {
    onproblem('');
    try {
      const contents = await readFiles(files);
      const levels = contents.flatMap((each) => each.levels);
      const whole = contents.length === 1 ? contents[0]!.pack : undefined;
      if (whole || replacedIn(pack, levels).length > 0) incoming = { pack: whole, levels };
      else add(levels);
    } catch (error) {
      onproblem((error as Error).message);
    }
  }
</script>

<button onclick={addLevel}><Icon name="pencil" />New level</button>
<OpenButton label="Import" multiple onopen={importFrom} />
<button onclick={save}><Icon name="download" />Export</button>

{#if incoming}
  {const { pack: whole, levels } = $derived(incoming)}
  {const replaced = $derived(replacedIn(pack, levels))}
  {const lost = $derived(pack.levels.filter((entry) => !replaced.includes(entry)))}
  <Dialog title="Import" onclose={() => (incoming = null)}>
    <p>
      {#if whole}
        The file is the pack “{nameOf(whole)}”, of {plural(levels.length, 'level')}. It can take the place of this one,
        with its {plural(pack.levels.length, 'level')}, or its levels can come after these.
        {#if lost.length > 0}The file does not have {namesOf(lost)}, which replacing would remove.{/if}
      {:else}
        That is the file of {namesOf(replaced)}. Replace {replaced.length > 1 ? 'them' : 'it'}, or keep both?
      {/if}
      You can undo either choice.
    </p>
    {#snippet actions()}
      <button onclick={() => (incoming = null)}>Cancel</button>
      <button onclick={() => add(levels)}>{whole ? 'Add its levels' : 'Keep both'}</button>
      {#if whole}
        <button
          class="primary"
          onclick={() => take((now) => replacedBy(now, whole), `Replaced the pack.${mistakesText(levels)}`)}
        >
          Replace the pack
        </button>
      {:else}
        <button
          class="primary"
          onclick={() =>
            take(
              (now) => withReplaced(now, levels),
              `Replaced ${plural(replaced.length, 'level')}.${mistakesText(levels)}`,
            )}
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
