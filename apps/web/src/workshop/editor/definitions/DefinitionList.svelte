<!-- The level's own pieces and layers, and the special tiles that are in force. -->
<script lang="ts">
  import { STANDARD_SPECIALS, type SpecialTile } from '@campus/match3-engine';
  import { SKIN } from '../../../levels/skin';
  import { capitalized, legend } from '../../../levels/words';
  import Icon from '../../../ui/Icon.svelte';
  import { definitionsIn, isStandard, withoutDefinition, withRaised, withStandard } from '../../draft/definitions';
  import type { Draft } from '../../draft/draft';
  import type { Editor } from '../editor.svelte';
  import RemoveButton from '../RemoveButton.svelte';
  import { outrankedIn, outrankedText } from './outranked';

  interface Props {
    editor: Editor;
    level: Pick<Draft, 'pieces' | 'layers' | 'specials'>;
    onedit: (name: string) => void;
  }

  const { editor, level, onedit }: Props = $props();
  const all = $derived(definitionsIn(level));
  const outranked = $derived(outrankedIn(level));
  // The order of ours matters only beside others, or if it is wrong.
  const isOrdered = $derived(
    outranked.length > 0 || all.some(({ list, traits }) => list === 'specials' && !isStandard(traits)),
  );
  const listed = $derived(all.filter(({ list }) => list !== 'specials' || isOrdered));

  const isLeft = (traits: { name: string }) => 'match' in traits && !outranked.includes(traits.name);
  const isInForce = (tile: SpecialTile) => all.some(({ traits }) => traits === tile);
  const toggle = (tile: SpecialTile) =>
    editor.edit((draft) => (isInForce(tile) ? withoutDefinition(draft, tile.name) : withStandard(draft, tile)));
</script>

<fieldset tabindex="-1" aria-label="Definitions">
  <div role="group" aria-label="Standard special gems">
    <p>Matches leave</p>
    {#each STANDARD_SPECIALS as tile (tile.name)}
      {const name = $derived(capitalized(legend.pieceName({ kind: tile.name })))}
      <button
        class={['standard', { isOutranked: outranked.includes(tile.name) }]}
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
      <p>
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
    <p>A match leaves the first special gem that it fits. <small>{outrankedText(outranked)}</small></p>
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
    color: var(--muted);
    font-size: 0.8rem;
    overflow-wrap: anywhere;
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
    &.isOutranked {
      border-style: dashed;
      background: none;
    }
    &:is([aria-pressed='false'], .isOutranked) > * {
      opacity: 0.4;
    }
  }
</style>
