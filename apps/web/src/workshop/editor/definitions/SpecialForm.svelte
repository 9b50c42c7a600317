<script lang="ts">
  import { STANDARD_SPECIALS, type Shape, type SpecialTile } from '@campus/match3-engine';
  import { capitalized, labelOf } from '../../../levels/things';
  import Field from '../../../ui/Field.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { withKey, type Definition } from '../../draft/definitions';
  import NumberField from '../../fields/NumberField.svelte';
  import RemoveButton from '../../fields/RemoveButton.svelte';
  import BlastField from './BlastField.svelte';
  import Choices from './Choices.svelte';
  import { ITSELF } from './form';

  type Match = NonNullable<SpecialTile['match']>;
  type Pair = NonNullable<SpecialTile['pairs']>[number];

  interface Props {
    others: readonly Definition[];
    tile: SpecialTile;
    onchange: (tile: SpecialTile) => void;
  }

  const SHAPES: Shape[] = ['line', 'L', 'T', 'cross', 'other', 'square'];
  const CROSS = ['.+.', '+x+', '.+.'];
  const MOST_PAIRS = 16;

  const { others, tile, onchange }: Props = $props();
  const pairs = $derived(tile.pairs ?? []);
  // A pair may name a standard tile that is not in force.
  const partners = $derived([
    ...others.flatMap(({ list, traits }) => (list === 'specials' ? traits : [])),
    ...STANDARD_SPECIALS,
  ]);
  const spreadable = $derived(partners.flatMap(({ name, takes }) => (takes === 'color' ? [] : name)));
  const nameOf = (name: string) => (name === ITSELF ? 'Another like it' : labelOf(name));

  const set = <Key extends keyof SpecialTile>(key: Key, value: SpecialTile[Key] | undefined) =>
    onchange(withKey(tile, key, value));
  const setMatch = <Key extends keyof Match>(key: Key, value: Match[Key] | undefined) =>
    set('match', withKey(tile.match!, key, value));
  const setPair = <Key extends keyof Pair>(i: number, key: Key, value: Pair[Key] | undefined) =>
    set('pairs', pairs.with(i, withKey(pairs[i]!, key, value)));

  /** A pair has a picture, or spreads. */
  const pairOf = ({ with: names, effect }: Pair, spreads: boolean): Pair =>
    spreads ? { with: names, effect, spreads: spreadable.slice(0, 1) } : { with: names, effect, takes: CROSS };

  /** Only a tile that takes a colour spreads, and only any other has a colour or seeks. */
  function setTakesColor(takesColor: boolean) {
    const plain = withKey(withKey(tile, 'colored', undefined), 'seeks', undefined);
    const kept = tile.pairs?.map((pair) => (pair.spreads && !takesColor ? pairOf(pair, false) : pair));
    onchange({ ...withKey(plain, 'pairs', kept), takes: takesColor ? 'color' : CROSS });
  }
</script>

<fieldset>
  <legend>What it takes</legend>
  <Switch label="Every gem of one colour" bind:checked={() => tile.takes === 'color', setTakesColor} />
  {#if tile.takes !== 'color'}
    <BlastField title="Its blast" bind:value={() => tile.takes as readonly string[], (takes) => set('takes', takes)} />
    <Switch
      label="It has no colour, and any swap sets it off"
      bind:checked={() => tile.colored === false, (isOn) => set('colored', isOn ? false : undefined)}
    />
    <NumberField
      label="Cells that it flies to besides"
      min={1}
      max={16}
      placeholder="none"
      bind:value={() => tile.seeks, (seeks) => set('seeks', seeks)}
    />
  {/if}
  <Field
    label="Name of its blast, in events"
    placeholder="its own name"
    bind:value={() => tile.effect ?? '', (effect) => set('effect', effect || undefined)}
  />
</fieldset>
<fieldset>
  <legend>What leaves it</legend>
  <Switch
    label="A match of four or more"
    bind:checked={() => Boolean(tile.match), (isOn) => set('match', isOn ? {} : undefined)}
  />
  {#if tile.match}
    <div class="row">
      <NumberField
        label="Gems, at least"
        min={4}
        max={1024}
        placeholder="4"
        bind:value={() => tile.match?.tiles, (count) => setMatch('tiles', count)}
      />
      <NumberField
        label="Run, at least"
        min={3}
        max={32}
        placeholder="any"
        bind:value={() => tile.match?.run, (run) => setMatch('run', run)}
      />
      <Field
        label="Along a"
        placeholder="either"
        choices={['row', 'column']}
        bind:value={() => tile.match?.along ?? '', (way) => setMatch('along', (way || undefined) as Match['along'])}
      />
    </div>
    <Choices
      title="Only in these shapes"
      choices={SHAPES}
      nameOf={capitalized}
      bind:value={
        () => tile.match?.shapes ?? [], (shapes) => setMatch('shapes', shapes.length > 0 ? shapes : undefined)
      }
    />
  {/if}
</fieldset>
{#each pairs as pair, i (i)}
  <fieldset>
    <legend>Pair {i + 1}</legend>
    <Choices
      title="When it is swapped with"
      choices={[ITSELF, ...partners.map(({ name }) => name)]}
      {nameOf}
      bind:value={() => pair.with, (names) => names.length > 0 && setPair(i, 'with', names)}
    />
    {#if tile.takes === 'color'}
      <Switch
        label="It makes the other’s colour special"
        bind:checked={() => Boolean(pair.spreads), (isOn) => set('pairs', pairs.with(i, pairOf(pair, isOn)))}
      />
    {/if}
    {#if pair.spreads}
      <Choices
        title="Each gem goes off as these, by turns"
        choices={spreadable}
        {nameOf}
        bind:value={() => pair.spreads ?? [], (names) => names.length > 0 && setPair(i, 'spreads', names)}
      />
    {:else}
      <BlastField
        title="The pair’s blast"
        bind:value={() => pair.takes ?? CROSS, (takes) => setPair(i, 'takes', takes)}
      />
      <NumberField
        label="Cells that the pair flies to"
        min={1}
        max={16}
        placeholder="none"
        bind:value={() => pair.seeks, (seeks) => setPair(i, 'seeks', seeks)}
      />
    {/if}
    <div class="row">
      <Field
        label="Name of the pair’s blast"
        bind:value={() => pair.effect, (effect) => setPair(i, 'effect', effect)}
      />
      <RemoveButton
        name="pair {i + 1}"
        count={pairs.length}
        onremove={() => set('pairs', pairs.length > 1 ? pairs.toSpliced(i, 1) : undefined)}
      />
    </div>
  </fieldset>
{/each}
<button
  type="button"
  class="wide"
  disabled={pairs.length >= MOST_PAIRS}
  onclick={() => set('pairs', [...pairs, { with: [ITSELF], effect: 'cross', takes: CROSS }])}
>
  Add a pair with another special gem
</button>
