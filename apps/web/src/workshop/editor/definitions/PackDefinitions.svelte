<!-- What the other levels of a pack define and this one lacks, and what they define otherwise. -->
<script lang="ts">
  import { plural } from '@campus/input';
  import { legend, SKIN } from '../../../levels/things';
  import type { Draft } from '../../draft/draft';
  import { withDefinitionFrom } from '../../draft/selection';
  import { packEditorOf } from '../../pack/pack-editor.svelte';
  import { differingFrom, lackedBy, withPassedOn } from '../../pack/shared-definitions';
  import type { Editor } from '../editor.svelte';

  const { editor }: { editor: Editor } = $props();
  const { pack } = $derived(editor.place);
  const lacked = $derived([...lackedBy(editor.draft, pack)]);
  const differing = $derived([...differingFrom(editor.draft, pack)]);
  let message = $derived((void editor.draft, ''));

  function take(name: string, source: Draft) {
    try {
      editor.edit((draft) => withDefinitionFrom(draft, source, name));
    } catch (error) {
      message = (error as Error).message;
    }
  }

  function passOn(name: string, count: number) {
    packEditorOf(pack.id).edit(`passing on the ${legend.name(name)}`, (now) => withPassedOn(now, editor.draft, name));
    const left = differingFrom(editor.draft, pack).get(name)?.length ?? 0;
    const rest = left > 0 ? `, and ${left} cannot take it without a mistake` : '';
    message = `Changed ${plural(count - left, 'level')}${rest}. Undo on the pack’s page takes that back.`;
  }
</script>

<div>
  {#each differing as [name, { length }] (name)}
    <button onclick={() => passOn(name, length)}>
      <match3-piece {name} level={editor.draft} skin={SKIN}></match3-piece>
      Use this {legend.name(name)} in {plural(length, 'other level')}
    </button>
  {/each}
  {#each lacked as [name, source] (name)}
    <button onclick={() => take(name, source)}>
      <match3-piece {name} level={source} skin={SKIN}></match3-piece>Add {legend.name(name)}
    </button>
  {/each}
  <p class="caption" role="status">
    {message ||
      (lacked.length + differing.length > 0
        ? ''
        : 'This level has every definition of the others, and just as they do.')}
  </p>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  button {
    padding: 2px 8px 2px 4px;
    line-height: 1.1;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  match3-piece {
    width: 24px;
  }
  p {
    flex: 100%;
  }
</style>
