<script lang="ts">
  import Field from '../ui/Field.svelte';
  import { readRules, RULE_FIELDS, RULE_KEYS, type RuleTexts } from './rule-form';

  let { legend, texts = $bindable() }: { legend: string; texts: RuleTexts } = $props();
  const errors = $derived(readRules(texts).errors);
</script>

<fieldset>
  <legend>{legend}</legend>
  {#each RULE_KEYS as key (key)}
    <div class={{ half: !['ranks', 'suits', 'jokers'].includes(key) }}>
      <Field
        label={RULE_FIELDS[key].label}
        choices={RULE_FIELDS[key].choices}
        error={errors[key]}
        bind:value={texts[key]}
      />
    </div>
  {/each}
</fieldset>

<style>
  fieldset {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }
  div {
    grid-column: span 2;
  }
  .half {
    grid-column: span 3;
  }
</style>
