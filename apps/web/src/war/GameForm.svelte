<script lang="ts">
  import { handKey } from '@campus/reports';
  import { tick, untrack } from 'svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import Field from '../ui/Field.svelte';
  import Collapsible from '../ui/Collapsible.svelte';
  import { linkTo, newSeed, type Query } from '../ui/links';
  import SeedField from '../ui/SeedField.svelte';
  import { formAt, handsIn, keepForm, readSetup, type Setup } from './game-form';
  import RuleFields from './RuleFields.svelte';

  interface Props {
    query: Query;
    /** The game on the table, if there is one. */
    dealt: Setup | undefined;
    ondeal: (setup: Setup) => void;
  }

  const { query, dealt, ondeal }: Props = $props();
  // A copy that the fields can edit, begun anew for each link.
  const texts = $derived.by(() => {
    const asked = query;
    const editable = $state(untrack(() => formAt(asked)));
    return editable;
  });
  const { setup, errors } = $derived(readSetup(texts));
  const hands = $derived(handsIn(texts));
  let form: HTMLFormElement;

  $effect(() => {
    const typed = $state.snapshot(texts);
    untrack(() => keepForm(query, typed));
  });

  /** What the form shows; or else nothing, and the focus goes to the mistake. */
  function checked(): Setup | undefined {
    if (!setup) void tick().then(() => form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus());
    return setup;
  }

  function deal(event: Event) {
    event.preventDefault();
    if (checked()) ondeal(setup!);
  }

  function dealNewSeed(event: Event) {
    Object.assign(texts, { seed: newSeed(), game: '0' });
    deal(event);
  }
</script>

{#snippet hand(seat: number, placeholder?: string)}
  <Field
    label="Player {seat + 1}’s hand, top card first"
    {placeholder}
    error={errors[handKey(seat)]}
    bind:value={() => hands[seat] ?? '', (typed) => (texts.hands = hands.with(seat, typed))}
  />
{/snippet}

<form class="panel" aria-label="Game" onsubmit={deal} bind:this={form}>
  <fieldset class="pair">
    <legend>The deal</legend>
    <SeedField error={errors.seed} bind:seed={texts.seed} />
    <Field label="Game number" error={errors.game} bind:value={texts.game} />
  </fieldset>
  <RuleFields legend="House rules" conflicts={{ players: errors.players }} bind:texts={texts.rules} />
  <fieldset>
    <legend>Your own hands</legend>
    {@render hand(0, 'AS 10h K 7')}
    {@render hand(1, 'QD 10c 2 Joker')}
    {#if hands.length > 2}
      <Collapsible summary="The other hands" isNeeded={hands.some(Boolean)}>
        {#each { length: hands.length - 2 }, i (i)}{@render hand(2 + i)}{/each}
      </Collapsible>
    {/if}
    <Field
      label="Or: player 1 holds just these of the deck"
      placeholder="A A A A"
      error={errors.p1Holds}
      bind:value={texts.p1Holds}
    />
  </fieldset>
  <div class="actions">
    <button class="primary">Deal</button>
    <button type="button" onclick={dealNewSeed}>New seed</button>
    <CopyButton label="Copy link" text={() => checked() && linkTo(setup!.hash)} />
  </div>
  {#if setup && setup.hash !== dealt?.hash}<p>Deal to put these changes on the table.</p>{/if}
</form>

<style>
  form {
    display: grid;
    gap: 12px;
    padding: 12px 14px;
  }
  .pair {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-size: 0.9rem;
  }
  .primary {
    flex: 1;
  }
  p {
    color: var(--gold);
    font-size: 0.8rem;
  }
</style>
