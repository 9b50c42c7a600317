<!-- The level's own pieces and layers, and the special tiles that are in force. -->
<script lang="ts">
  import { STANDARD_SPECIALS, type SpecialTile } from '@campus/match3-engine';
  import { capitalized, legend, SKIN } from '../../../levels/things';
  import Icon from '../../../ui/Icon.svelte';
  import { definitionsIn, isStandard, shadowedSpecials, shadowedText } from '../../draft/definitions';
  import type { Draft } from '../../draft/draft';
  import { withoutDefinition, withRaised, withStandard } from '../../draft/edit-definitions';
  import RemoveButton from '../../fields/RemoveButton.svelte';
  import type { Editor } from '../editor.svelte';

  interface Props {
    editor: Editor;
    level: Pick<Draft, 'pieces' | 'layers' | 'specials'>;
    onedit: (name: string) => void;
  }

  const { editor, level, onedit }: Props = $props();
  const all = $derived(definitionsIn(level));
  const shadowed = $derived(shadowedSpecials(level));
  // The order of ours matters only beside others, or if it is wrong.
  const isOrdered = $derived(
    shadowed.length > 0 || all.some(({ list, traits }) => list === 'specials' && !isStandard(traits)),
  );
  const listed = $derived(all.filter(({ list }) => list !== 'specials' || isOrdered));

  const isLeft = (traits: { name: string }) => 'match' in traits && !shadowed.includes(traits.name);
  const isInForce = (tile: SpecialTile) => all.some(({ traits }) => traits === tile);
  const toggle = (tile: SpecialTile) =>
    editor.edit((draft) => (isInForce(tile) ? withoutDefinition(draft, tile.name) : withStandard(draft, tile)));
</script>

<fieldset tabindex="-1" aria-label="Definitions">
  <div role="group" aria-label="Standard special gems">
    <p class="caption">Matches leave</p>
    {#each STANDARD_SPECIALS as tile (tile.name)}
      {const name = $derived(capitalized(legend.pieceName({ kind: tile.name })))}
      <button
        class={['standard', { isShadowed: shadowed.includes(tile.name) }]}
        aria-label={name}
        title={name}
        aria-pressed={isInForce(tile)}
        onclick={() => toggle(tile)}
      >
        <match3-piece name={tile.name}></match3-piece>
      </button>
    {/each}
  </div>
  {#each listed as { list, traits }, i (`${list} ${traits.name} ${listed.findIndex((each) => each.traits.name === traits.name) < i ? i : ''}`)}
    {const name = $derived(legend.name(traits.name))}
    <div>
      <match3-piece name={traits.name} {level} skin={SKIN}></match3-piece>
      <p class="caption">
        {capitalized(name)}
        {#if list === 'specials' && !isLeft(traits)}<small> No match leaves it </small>{/if}
      </p>
      {#if list !== 'pieces' && listed[i - 1]?.list === list}
        <button
          aria-label="Move {name} up"
          title="Move up"
          onclick={() => editor.edit((draft) => withRaised(draft, traits.name))}
        >
          <Icon name="fold" />
        </button>
      {/if}
      {#if !isStandard(traits)}
        <button aria-label="Edit {name}" onclick={() => onedit(traits.name)}><Icon name="pencil" /></button>
      {/if}
      <RemoveButton
        {name}
        count={all.length}
        onremove={() => editor.edit((draft) => withoutDefinition(draft, traits.name))}
      />
    </div>
  {/each}
  {#if isOrdered}
    <p class="caption">A match leaves the first special gem that it fits. <small>{shadowedText(shadowed)}</small></p>
  {/if}
</fieldset>

<style>
  fieldset {
    --control: 32px;
    gap: 4px;
  }
  div {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  p {
    flex: 1;
  }
  small {
    display: block;
    color: var(--gold);
    font-size: inherit;
  }
  button {
    padding: 0 0.5em;
  }
  match3-piece {
    width: 26px;
  }
  .standard {
    padding: 0 3px;

    &[aria-pressed='true'] {
      background: #4a3f1c;
    }
    &.isShadowed {
      border-style: dashed;
      background: none;
    }
    &:is([aria-pressed='false'], .isShadowed) > * {
      opacity: 0.4;
    }
  }
</style>
