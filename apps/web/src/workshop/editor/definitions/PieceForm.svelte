<script lang="ts">
  import { STANDARD_PIECES, type PieceDefinition } from '@campus/match3-engine';
  import Field from '../../../ui/Field.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { withKey, type Definition } from '../../draft/definitions';
  import type { Draft } from '../../draft/draft';
  import { isLarger } from '../../draft/signs';
  import NumberField from '../../fields/NumberField.svelte';
  import EffectFields from './EffectFields.svelte';
  import { ITSELF } from './form';
  import HitByField from './HitByField.svelte';

  interface Props {
    draft: Draft;
    others: readonly Definition[];
    piece: PieceDefinition;
    onchange: (piece: PieceDefinition) => void;
  }

  const SIDES = ['1', '2', '3', '4'];
  const MOVES = { falls: 'It falls', swaps: 'It can be swapped', exits: 'It leaves at an exit' } as const;
  const MOVING = Object.keys(MOVES) as (keyof typeof MOVES)[];
  const SHARED = ['name', 'mark', 'onBreak', 'meta'];

  const { draft, others, piece, onchange }: Props = $props();
  const size = $derived(piece.size ?? [1, 1]);
  const growable = $derived([
    ...(isLarger(piece) ? [] : [ITSELF]),
    ...[...others.flatMap(({ list, traits }) => (list === 'pieces' ? traits : [])), ...STANDARD_PIECES]
      .filter((each) => !each.matches && !isLarger(each))
      .map(({ name }) => name),
  ]);
  /** What it had as the other sort of piece, for a change of mind. */
  let otherSort: Partial<PieceDefinition> = { matches: true };

  const set = <Key extends keyof PieceDefinition>(key: Key, value: PieceDefinition[Key] | undefined) =>
    onchange(withKey(piece, key, value));

  function setMatches(matches: boolean) {
    const part = (isShared: boolean) =>
      Object.fromEntries(Object.entries(piece).filter(([key]) => SHARED.includes(key) === isShared));
    const next = withKey({ ...part(true), ...otherSort } as PieceDefinition, 'matches', matches || undefined);
    otherSort = part(false);
    onchange(next);
  }

  /** A larger piece cannot move. */
  function setSide(i: number, side: string) {
    const next = { ...piece, size: size.with(i, Number(side)) };
    onchange(
      isLarger(next)
        ? MOVING.reduce<PieceDefinition>((each, key) => withKey(each, key, undefined), next)
        : withKey(next, 'size', undefined),
    );
  }
</script>

<fieldset>
  <legend>What it is</legend>
  <Switch label="A gem, which has a colour and matches" bind:checked={() => Boolean(piece.matches), setMatches} />
  {#if piece.matches}
    <NumberField
      label="Countdown: the moves that it may stay"
      min={1}
      max={99}
      placeholder="none"
      bind:value={() => piece.countdown, (moves) => set('countdown', moves)}
    />
  {:else}
    {#each MOVING as key (key)}
      <Switch
        label={MOVES[key]}
        disabled={isLarger(piece)}
        bind:checked={() => Boolean(piece[key]), (isOn) => set(key, isOn || undefined)}
      />
    {/each}
    <div class="row">
      {#each ['Height', 'Width'] as label, i (label)}
        <Field {label} choices={SIDES} bind:value={() => String(size[i]), (side) => setSide(i, side)} />
      {/each}
      <Field
        label="It grows"
        help="After each move in which none of those broke"
        placeholder="nothing"
        choices={[...new Set([...growable, ...(piece.spreads ? [piece.spreads] : [])])]}
        bind:value={() => piece.spreads ?? '', (name) => set('spreads', name || undefined)}
      />
    </div>
  {/if}
</fieldset>
{#if !piece.matches}
  <fieldset>
    <legend>How it breaks</legend>
    <HitByField
      title="It is hit by"
      {draft}
      usual={['match', 'blast']}
      bind:value={() => piece.hitBy, (causes) => set('hitBy', causes)}
    />
    <div class="row">
      {#if piece.hits === 'endless'}
        <Field label="Hits" value="∞" disabled />
      {:else}
        <NumberField
          label="Hits"
          min={1}
          max={99}
          placeholder="1"
          bind:value={() => piece.hits as number | undefined, (hits) => set('hits', hits)}
        />
      {/if}
      <Switch
        label="It never breaks"
        bind:checked={() => piece.hits === 'endless', (isOn) => set('hits', isOn ? 'endless' : undefined)}
      />
    </div>
    <Switch
      label="It stops the ray of a blast"
      bind:checked={() => Boolean(piece.stopsBlasts), (isOn) => set('stopsBlasts', isOn || undefined)}
    />
  </fieldset>
  <EffectFields title="At each hit" {draft} bind:value={() => piece.onHit, (effects) => set('onHit', effects)} />
{/if}
<EffectFields
  title={piece.matches ? 'When it is removed' : 'When it breaks'}
  {draft}
  mayBecome
  bind:value={() => piece.onBreak, (effects) => set('onBreak', effects)}
/>
