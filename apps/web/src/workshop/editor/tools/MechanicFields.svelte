<!-- What is typed of a level's belts, curtains, drops, starters and finale. -->
<script lang="ts">
  import { plural, tidy } from '@campus/input';
  import type { Drop, Goal } from '@campus/match3-engine';
  import { specialsOf } from '@campus/reports';
  import { labelOf, legend, SKIN } from '../../../levels/things';
  import { atEveryHead, type Block } from '../../draft/cells';
  import { withKey } from '../../draft/definitions';
  import { entryToolOf } from '../../draft/display';
  import type { Draft } from '../../draft/draft';
  import { draftGoalOf, goalOf } from '../../draft/file';
  import GoalField from '../../fields/GoalField.svelte';
  import { goalChoices } from '../../fields/goal-choices';
  import NumberField from '../../fields/NumberField.svelte';
  import RemoveButton from '../../fields/RemoveButton.svelte';
  import SignField from '../../fields/SignField.svelte';
  import type { Editor } from '../editor.svelte';
  import type { Brush } from './brush.svelte';

  const MOST_DROPS = 16;
  const SPECIAL_LISTS = [
    { key: 'starters', title: 'Starters', add: 'Add a starter', help: 'take the place of random gems at the start.' },
    { key: 'finale', title: 'Finale', add: 'Add to the finale', help: 'turns the moves left at a win into these.' },
  ] as const;

  const { editor, brush }: { editor: Editor; brush: Brush } = $props();
  const { draft } = $derived(editor);
  const { belts, curtains, buried, drops } = $derived(draft);
  const choices = $derived(goalChoices(draft).map(({ goal }) => goal));

  const blockText = (block: Block) => `${block.size.join(' × ')} cells from ${legend.placeName(block)}`;
  const scaled = (value: number | undefined, by: number) => value && tidy(value * by);

  function setDrop<Key extends keyof Drop>(i: number, key: Key, value: Drop[Key]) {
    editor.set({ drops: drops.with(i, withKey(drops[i]!, key, value)) }, `drop ${i} ${key}`);
  }

  function addDrop() {
    const own = draft.pieces.findLast(({ falls, matches }) => falls || matches);
    const piece = own ? (own.matches ? '?' : '') + own.mark : '%';
    editor.set({ drops: [...drops, { piece, chance: 0.05 }] });
  }

  function addSpecial(key: 'starters' | 'finale', select: HTMLSelectElement) {
    if (select.value) editor.set({ [key]: [...draft[key], select.value] });
    select.value = '';
  }
</script>

{#snippet remove(
  key: keyof Draft & ('belts' | 'curtains' | 'buried' | 'drops' | 'starters' | 'finale'),
  i: number,
  name: string,
)}
  <RemoveButton {name} count={draft[key].length} onremove={() => editor.set({ [key]: draft[key].toSpliced(i, 1) })} />
{/snippet}

<fieldset tabindex="-1" aria-label="Mechanics">
  {#each curtains as curtain, i (i)}
    <div>
      <p class="caption"><b>Curtain {i + 1}:</b> {blockText(curtain)}. To open it:</p>
      {@render remove('curtains', i, `curtain ${i + 1}`)}
    </div>
    <div>
      <GoalField
        name="the goal of curtain {i + 1}"
        goal={draftGoalOf(curtain.opens)}
        {choices}
        onchange={(goal, isTyped) =>
          editor.set(
            { curtains: curtains.with(i, { ...curtain, opens: goalOf(goal) as Goal }) },
            isTyped ? `curtain ${i}` : undefined,
          )}
      />
    </div>
  {/each}
  {#each belts as cells, i (i)}
    <div>
      <p class="caption"><b>Belt {i + 1}:</b> {cells.length} cells from {legend.placeName(cells[0]!)}</p>
      <button
        aria-label="Reverse belt {i + 1}"
        onclick={() => editor.set({ belts: belts.with(i, cells.toReversed()) })}
      >
        Reverse
      </button>
      {@render remove('belts', i, `belt ${i + 1}`)}
    </div>
  {/each}
  {#each buried as thing, i (i)}
    <div>
      <p class="caption"><b>{labelOf(thing.name)}:</b> {blockText(thing)}</p>
      {@render remove('buried', i, `buried thing ${i + 1}`)}
    </div>
  {/each}
  {#each drops as drop, i (i)}
    <div class="drop" role="group" aria-label="Drop {i + 1}">
      <div>
        <p class="caption">
          <b>Drop {i + 1}:</b> at {drop.entries ? plural(drop.entries.length, 'head') : 'every head'}
        </p>
        {@render remove('drops', i, `drop ${i + 1}`)}
      </div>
      <SignField
        label="Piece"
        level={brush.definitions}
        isLoose
        bind:value={() => drop.piece, (piece) => setDrop(i, 'piece', piece)}
      />
      <div class="numbers">
        <NumberField
          label="% of gems"
          min={0}
          max={100}
          step="any"
          placeholder="0"
          bind:value={() => scaled(drop.chance, 100), (percent) => setDrop(i, 'chance', scaled(percent, 0.01))}
        />
        <NumberField
          label="At least"
          min={0}
          max={1024}
          placeholder="0"
          bind:value={() => drop.least, (least) => setDrop(i, 'least', least)}
        />
        <NumberField
          label="At most"
          min={1}
          max={1024}
          placeholder="any"
          bind:value={() => drop.most, (most) => setDrop(i, 'most', most)}
        />
      </div>
      <div class="numbers">
        <button onclick={() => brush.setTool({ name: entryToolOf(i) })}>Choose heads</button>
        <button aria-disabled={!drop.entries} onclick={() => editor.set({ drops: drops.with(i, atEveryHead(drop)) })}>
          Every head
        </button>
      </div>
    </div>
  {/each}
  <button disabled={drops.length >= MOST_DROPS} onclick={addDrop}>Add a drop</button>
  {#each SPECIAL_LISTS as { key, title, add, help } (key)}
    <p class="caption"><b>{title}</b> {help}</p>
    <select aria-label={add} onchange={({ currentTarget }) => addSpecial(key, currentTarget)}>
      <option value="">{add}…</option>
      {#each specialsOf(draft) as { name } (name)}<option value={name}>{labelOf(name)}</option>{/each}
    </select>
    {#each draft[key] as name, i (i)}
      <div>
        <match3-piece {name} level={brush.definitions} skin={SKIN}></match3-piece>
        <p class="caption">{labelOf(name)}</p>
        {@render remove(key, i, `${legend.name(name)} from the ${key}`)}
      </div>
    {/each}
  {/each}
</fieldset>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
  }
  .drop {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .numbers > :global(*) {
    flex: 1;
  }
  p {
    flex: 1;
  }
  b {
    color: var(--text);
  }
  button {
    padding: 0 0.5em;
  }
</style>
