<!-- Defines a piece, a layer or a special tile. The draft gets it only when the engine would take it. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { capitalized, labelOf, SKIN } from '../../../levels/things';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import {
    definitionOf,
    definitionsIn,
    freeMarks,
    markOf,
    problemOfDefinitions,
    shadowedSpecials,
    shadowedText,
    withDefinitions,
    type Definition,
  } from '../../draft/definitions';
  import { BLANK, NAME, NAME_RULE, type Draft } from '../../draft/draft';
  import { withDefinition } from '../../draft/edit-definitions';
  import type { Editor } from '../editor.svelte';
  import type { Brush } from '../tools/brush.svelte';
  import { layerTools, pieceTool, specialTool, type Tool } from '../tools/tools';
  import { BLANKS, COOKBOOK, definitionFrom, formOf, newFormOf, NOUNS, RECIPES } from './form';
  import LayerForm from './LayerForm.svelte';
  import PieceForm from './PieceForm.svelte';
  import SpecialForm from './SpecialForm.svelte';

  interface Props {
    editor: Editor;
    brush: Brush;
    /** Of the one to change. */
    name: string | undefined;
    onclose: () => void;
  }

  const { editor, brush, name, onclose }: Props = $props();
  const id = $props.id();
  const original = untrack(() => (name === undefined ? undefined : definitionOf(editor.draft, name)));
  // Ours are not in it, so they keep their own pictures.
  const COOKBOOK_LEVEL = withDefinitions(BLANK, RECIPES);
  let form = $state.raw(original && formOf(original));
  let untouched = untrack(() => form);
  /** The form as it was at the last Escape. */
  let warned = $state.raw<Definition>();
  const isWarned = $derived(Boolean(form) && form === warned);
  let saveButton = $state<HTMLElement>();
  let element = $state<HTMLFormElement>();

  const { draft } = $derived(editor);
  const others = $derived(definitionsIn(draft).filter(({ traits }) => traits.name !== name));
  const definition = $derived(form && definitionFrom(form, others));
  const next = $derived(definition && withDefinition(draft, definition, name));
  const problem = $derived.by(() => {
    if (!definition?.traits.name) return 'It needs a name.';
    if (!NAME.test(definition.traits.name)) return NAME_RULE;
    const found = problemOfDefinitions(next!);
    // One that was there before, in another definition, is no reason to refuse this.
    return found && found !== problemOfDefinitions(withDefinitions(draft, others)) ? found : null;
  });

  const note = $derived.by(() => {
    if (isWarned) return 'This is not saved. Press Escape again to discard it.';
    const shadowed = form?.list === 'specials' && shadowedText(shadowedSpecials(next!));
    return shadowed ? `${shadowed} Narrow a match, or change the order under Definitions.` : '';
  });

  const toolOf = ({ list, traits }: Definition, level: Draft): Tool =>
    list === 'layers'
      ? layerTools(traits)[0]!
      : list === 'pieces'
        ? pieceTool(traits, level)
        : specialTool(traits, level);

  /** As its tool will look. Until it has a name, it is shown under another. */
  const preview = $derived.by(() => {
    if (!definition) return null;
    const shown = {
      ...definition,
      traits: { ...definition.traits, name: definition.traits.name || 'new' },
    } as Definition;
    const level = withDefinitions(
      BLANK,
      definitionsIn(next!).map((each) => (each.traits.name === definition.traits.name ? shown : each)),
    );
    return { level, piece: toolOf(shown, level).picture };
  });

  const set = (changes: object) => (form = { ...form!, traits: { ...form!.traits, ...changes } } as Definition);

  async function start(from: Definition) {
    form = untouched = newFormOf(from, draft);
    await tick();
    // A field would bring up a phone's keyboard, so only one that must be filled takes the focus.
    (from.traits.name ? saveButton : element!.querySelector('input'))!.focus();
    element!.parentElement!.scrollTo(0, 0);
  }

  function escape(event?: Event) {
    if (!form || form === untouched || isWarned || !event?.cancelable) return onclose();
    event.preventDefault();
    warned = form;
  }

  function save(event: SubmitEvent) {
    event.preventDefault();
    if (problem) return;
    const [saved, tool] = [definition!, toolOf(definition!, next!)];
    editor.edit((latest) => withDefinition(latest, saved, name));
    brush.setTool(tool);
    onclose();
  }
</script>

<Dialog title={form ? `${original ? 'Edit a' : 'New'} ${NOUNS[form.list]}` : 'Start from'} isWide onclose={escape}>
  {#if form}
    <form {id} bind:this={element} novalidate onsubmit={save}>
      <div class="head">
        <span role="img" aria-label="Preview"><match3-piece {...preview} skin={SKIN}></match3-piece></span>
        <Field label="Name" placeholder="teacup" bind:value={() => form!.traits.name, (text) => set({ name: text })} />
        {#if form.list !== 'layers'}
          <Field
            label="Mark"
            help="Its sign in a file, a queue or a drop"
            choices={freeMarks(form.list, others).sort()}
            bind:value={() => markOf(definition!)!, (mark) => set({ mark })}
          />
        {/if}
      </div>
      {#if form.list === 'pieces'}
        <PieceForm {draft} {others} piece={form.traits} onchange={(traits) => (form = { list: 'pieces', traits })} />
      {:else if form.list === 'layers'}
        <LayerForm {draft} layer={form.traits} onchange={(traits) => (form = { list: 'layers', traits })} />
      {:else}
        <SpecialForm {others} tile={form.traits} onchange={(traits) => (form = { list: 'specials', traits })} />
      {/if}
    </form>
  {:else}
    {#each Object.values(BLANKS) as blank (blank.list)}
      <h3>{capitalized(NOUNS[blank.list])}s</h3>
      <div class="templates">
        <button onclick={() => start(blank)}>A blank {NOUNS[blank.list]}</button>
        {#each COOKBOOK.filter(({ list }) => list === blank.list) as each (each.traits.name)}
          <button onclick={() => start(each)}>
            <match3-piece name={each.traits.name} level={COOKBOOK_LEVEL} skin={SKIN}></match3-piece>
            <span>
              {labelOf(each.traits.name)}
              {#if each.about !== each.traits.name}<small>{each.about}</small>{/if}
            </span>
          </button>
        {/each}
      </div>
    {/each}
  {/if}
  {#snippet actions()}
    {#if form}<p role="status" class={{ isNote: isWarned || !problem }}>{(!isWarned && problem) || note}</p>{/if}
    <button onclick={onclose}>Cancel</button>
    {#if form && !original}<button onclick={() => (form = undefined)}>Back</button>{/if}
    {#if form}<button bind:this={saveButton} class="primary" form={id} aria-disabled={Boolean(problem)}>
        Save and paint
      </button>{/if}
  {/snippet}
</Dialog>

<style>
  :global(dialog.isWide.panel):has(.templates, .head) {
    height: 740px;
  }
  form {
    --control: 34px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    align-items: start;
    gap: 14px 28px;
    padding: 3px;
    font-size: 0.9rem;

    :global(.row) {
      display: flex;
      align-items: end;
      gap: 6px;
      min-width: 0;
    }
    :global(.row > :is(div, label)) {
      flex: 1;
      min-width: 0;
    }
    :global(label:has(:disabled)) {
      opacity: 0.45;
    }
    :global(.wide) {
      grid-column: 1 / -1;
    }
  }
  .head {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: auto minmax(0, 1fr);
    grid-auto-columns: 4.2em;
    grid-auto-flow: column;
    align-items: end;
    gap: 8px;

    span {
      display: flex;
      padding: 4px;
      border-radius: 10px;
      background: #161a3c;
      box-shadow: 0 0 0 1px var(--line);
    }
    match3-piece {
      width: 64px;
    }
  }
  h3 {
    margin: 8px 0 4px;
  }
  .templates {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(136px, 1fr));
    gap: 5px;
    padding: 3px;
    font-size: 0.85rem;

    button {
      min-height: 48px;
      padding: 2px 6px;
      line-height: 1.1;
      white-space: normal;
    }
    span {
      flex: 1;
      text-align: left;
    }
    match3-piece {
      width: 34px;
    }
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
  }
  p {
    flex: 100%;
    min-height: 1.2em;
    color: var(--danger);
    font-size: 0.85rem;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .isNote {
    color: var(--gold);
  }
</style>
