<!-- The palette, the level's definitions and its mechanics. All but the palette loads when it is first unfolded. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { Draft } from '../../draft/draft';
  import type DefinitionDialog from '../definitions/DefinitionDialog.svelte';
  import type { Editor } from '../editor.svelte';
  import { onDemand } from '../Lazy.svelte';
  import LazyCollapsible from '../LazyCollapsible.svelte';
  import type { Brush } from './brush.svelte';
  import Palette from './Palette.svelte';

  const { editor, brush, onproblem }: { editor: Editor; brush: Brush; onproblem: (problem: string) => void } = $props();
  const MIRRORS = [
    { key: 'cols', name: 'Mirror left and right', icon: 'across' },
    { key: 'rows', name: 'Mirror top and bottom', icon: 'upright' },
  ] as const;
  let form = $state.raw<{ Dialog: typeof DefinitionDialog; name: string | undefined }>();
  const hasDefinitions = $derived(
    editor.draft.pieces.length + editor.draft.layers.length > 0 || typeof editor.draft.specials === 'object',
  );
  const hasMechanics = $derived(
    (['belts', 'curtains', 'buried', 'drops', 'starters', 'finale'] as const).some(
      (key) => editor.draft[key].length > 0,
    ),
  );

  const ownIn = ({ pieces, layers }: Draft) => [...pieces, ...layers];
  const first = untrack(() => ownIn(editor.draft));
  const changed = $derived(ownIn(editor.draft).flatMap((each) => (first.includes(each) ? [] : each.name)));
  /** Whether a definition has just been changed that other levels have too. */
  const hasChangedShared = $derived(
    changed.length > 0 &&
      editor.place.pack.levels.some(
        ({ id, draft }) => id !== editor.id && ownIn(draft).some(({ name }) => changed.includes(name)),
      ),
  );

  /** Without a name, it is a new one. */
  const define = (name?: string) =>
    onDemand(
      import('../definitions/DefinitionDialog.svelte'),
      onproblem,
      (module) => (form = { Dialog: module.default, name }),
    );
</script>

<section class="panel" aria-label="Tools">
  <div class="modes">
    <button
      aria-pressed={brush.isFilling}
      onclick={() => (brush.setTemporaryTool(null), (brush.isFilling = !brush.isFilling))}
    >
      <Icon name="fill" />Fill
    </button>
    {#each MIRRORS as { key, name, icon } (key)}
      <button
        aria-label={name}
        title={name}
        aria-pressed={brush.mirror[key]}
        onclick={() => (brush.mirror = { ...brush.mirror, [key]: !brush.mirror[key] })}
      >
        <Icon name={icon} />
      </button>
    {/each}
    <button title="Define a piece, a layer or a special gem" onclick={() => define()}>Define…</button>
  </div>
  <Palette {brush} />
  <LazyCollapsible
    summary="Definitions"
    isNeeded={hasDefinitions}
    load={() => import('../definitions/DefinitionList.svelte')}
  >
    {#snippet children(DefinitionList)}<DefinitionList {editor} level={brush.definitions} onedit={define} />{/snippet}
  </LazyCollapsible>
  {#if editor.place.pack.levels.length > 1}
    <LazyCollapsible
      summary="Definitions in this pack"
      isNeeded={hasChangedShared}
      load={() => import('../definitions/PackDefinitions.svelte')}
    >
      {#snippet children(PackDefinitions)}<PackDefinitions {editor} />{/snippet}
    </LazyCollapsible>
  {/if}
  <LazyCollapsible summary="Drops and mechanics" isNeeded={hasMechanics} load={() => import('./MechanicFields.svelte')}>
    {#snippet children(MechanicFields)}<MechanicFields {editor} {brush} />{/snippet}
  </LazyCollapsible>
</section>

{#if form}<form.Dialog {editor} {brush} name={form.name} onclose={() => (form = undefined)} />{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 6px 8px 10px;
  }
  .modes {
    --control: 32px;
    display: flex;
    gap: 4px;

    button {
      flex: auto;
      gap: 0.3em;
      padding: 0 0.4em;
    }
  }
</style>
