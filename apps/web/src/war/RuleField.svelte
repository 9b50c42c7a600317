<!-- One house rule, as its kind asks. -->
<script lang="ts">
  import type { RuleKey } from '@campus/reports';
  import { RULE_TABLE } from '@campus/war-engine';
  import Field from '../ui/Field.svelte';
  import Switch from '../ui/Switch.svelte';
  import { entriesOf, fitEntries, playersIn, typePlayers, type RuleTexts } from './rule-form';

  interface Props {
    key: RuleKey;
    texts: RuleTexts;
    /** Whether it may be left empty. */
    isOpen: boolean;
    error: string | undefined;
  }

  let { key, texts = $bindable(), isOpen, error }: Props = $props();
  const spec = $derived(RULE_TABLE[key]);
  const shared = $derived({ label: spec.label, help: spec.help, error });
  const blank = $derived(isOpen ? 'any' : undefined);
  const players = $derived(playersIn(texts) ?? (entriesOf(texts[key]).length || 2));
  const entries = $derived(entriesOf(fitEntries(texts[key], players)));
  const isReplaced = $derived(key === 'pickup' && texts.pickups !== '' && !error);

  function setCount(text: string): void {
    if (key === 'players') typePlayers(texts, text);
    else texts[key] = text;
  }
</script>

<div class={spec.kind}>
  {#if spec.kind === 'count'}
    <Field {...shared} placeholder={blank} bind:value={() => texts[key], setCount} />
  {:else if spec.kind === 'choice'}
    <Field {...shared} choices={spec.choices} placeholder={blank} disabled={isReplaced} bind:value={texts[key]} />
  {:else if spec.kind === 'switch'}
    <Switch {...shared} bind:checked={() => texts[key] === 'true', (isOn) => (texts[key] = String(isOn))} />
  {:else}
    <Switch
      {...shared}
      bind:checked={
        () => texts[key] !== '',
        (isOn) => (texts[key] = isOn ? fitEntries(texts.pickup || spec.choices[0]!, players) : '')
      }
    />
    {#each entries as entry, i (i)}
      <Field
        label="Player {i + 1}"
        choices={spec.choices}
        bind:value={() => entry, (chosen) => (texts[key] = entries.with(i, chosen).join())}
      />
    {/each}
  {/if}
</div>

<style>
  .count {
    grid-column: span 2;
  }
  .choice {
    grid-column: span 3;
  }
  .switch,
  .each {
    grid-column: 1 / -1;
  }
  .each {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px 8px;

    > :global(:first-child) {
      grid-column: 1 / -1;
    }
  }
</style>
