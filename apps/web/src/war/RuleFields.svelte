<script lang="ts" module>
  import { RULE_KEYS, ruleText, type RuleKey } from '@campus/reports';
  import { RULE_TABLE } from '@campus/war-engine';

  const KINDS = ['count', 'choice', 'switch', 'each'];
  const placeOf = (key: RuleKey): number => (key === 'players' ? -1 : KINDS.indexOf(RULE_TABLE[key].kind));
  const KEYS = RULE_KEYS.toSorted((a, b) => placeOf(a) - placeOf(b));
  const FOLDED = KEYS.filter((key) => RULE_TABLE[key].isOptional && key !== 'players');
  const USUAL = KEYS.filter((key) => !FOLDED.includes(key));
</script>

<script lang="ts">
  import Collapsible from '../ui/Collapsible.svelte';
  import { readRules, type RuleTexts } from './rule-form';
  import RuleField from './RuleField.svelte';

  interface Props {
    legend: string;
    texts: RuleTexts;
    /** The rules that may be left empty, for "not given". */
    open?: readonly RuleKey[];
    /** Errors that come from the rest of the form. */
    conflicts?: Partial<Record<RuleKey, string | undefined>>;
  }

  let { legend, texts = $bindable(), open = [], conflicts = {} }: Props = $props();
  const errors = $derived({ ...conflicts, ...readRules(texts, open).errors });
  const changed = $derived(FOLDED.filter((key) => texts[key] !== ruleText({}, key)).length);
  const isNeeded = $derived(changed > 0 || FOLDED.some((key) => errors[key]));
</script>

{#snippet fields(keys: readonly RuleKey[])}
  <div>
    {#each keys as key (key)}
      <RuleField {key} bind:texts isOpen={open.includes(key)} error={errors[key]} />
    {/each}
  </div>
{/snippet}

<fieldset>
  <legend>{legend}</legend>
  {@render fields(USUAL)}
  <Collapsible summary="More rules{changed > 0 ? ` (${changed} set)` : ''}" {isNeeded}>
    {@render fields(FOLDED)}
  </Collapsible>
</fieldset>

<style>
  fieldset {
    grid-template-columns: minmax(0, 1fr);
  }
  div {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 6px 8px;
  }
</style>
