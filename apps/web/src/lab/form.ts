import { RULE_KEYS, ruleText, type RuleKey } from '@campus/reports';
import { createGame, LIMITS, RULE_TABLE, type Rules, type SimulateOptions } from '@campus/war-engine';
import { check, Store } from '../storage/store.svelte';
import { newSeed } from '../ui/links';
import { attempt, readCount, readRules, ruleTexts, type RuleTexts } from '../war/rule-form';

/** What is typed into the laboratory's form. */
export interface Form {
  games: string;
  seed: string;
  p1Holds: string;
  isComparing: boolean;
  first: RuleTexts;
  second: RuleTexts;
}

export interface Batch {
  readonly name: string;
  readonly options: SimulateOptions;
}

export const newForm = (): Form => ({
  games: '1M',
  seed: newSeed(),
  p1Holds: '',
  isComparing: false,
  first: ruleTexts(),
  second: ruleTexts({ pickup: 'won-pile' }),
});

export const savedForm = new Store<Form>({
  format: { name: 'campus-lab-form', version: 1 },
  title: "laboratory's form",
  area: 'sessionStorage',
  read: (stored) => ({
    games: check.text('games', stored.games),
    seed: check.text('seed', stored.seed),
    p1Holds: check.text('p1Holds', stored.p1Holds),
    isComparing: check.boolean('isComparing', stored.isComparing),
    first: ruleTexts(check.record('first', stored.first)),
    second: ruleTexts(check.record('second', stored.second)),
  }),
});

/** The batches to play, unless a field has an error. The rules' errors are left to their own fields. */
export function readForm(form: Form): { batches?: Batch[]; errors: Record<string, string | undefined> } {
  const { seed } = form;
  const games = readCount('Games', form.games, 1, LIMITS.games);
  const p1Holds = form.p1Holds.trim() || undefined;
  const typed = form.isComparing ? [form.first, form.second] : [form.first];
  const ruleSets = typed.flatMap((texts) => readRules(texts).rules ?? []);
  const errors = {
    games: games.error,
    seed: seed ? undefined : 'Give some text or a number.',
    p1Holds: ruleSets.map((rules) => attempt(() => createGame({ seed: 0, rules, p1Holds })).error).find(Boolean),
  };
  if (ruleSets.length < typed.length || Object.values(errors).some(Boolean)) return { errors };
  const batches = ruleSets.map((rules, i) => ({
    name: nameOf(ruleSets, i),
    options: { games: games.value!, seed, p1Holds, rules: rules as Rules },
  }));
  return { batches, errors };
}

/** A rule's value in a few words, or in none if it is not set. */
function detailOf(rules: Rules<number>, key: RuleKey): string {
  const { kind, label, isOptional } = RULE_TABLE[key];
  const [name, text] = [label.toLowerCase(), ruleText(rules, key)];
  if (kind === 'switch') return rules[key] ? name : '';
  if (kind === 'each') return text.replaceAll(',', ' / ');
  if (key === 'pickup' && rules.pickups) return '';
  return kind === 'choice' && !isOptional ? text : `${name} ${text}`;
}

/** Names a rule set by what sets it apart from the other. */
function nameOf(ruleSets: readonly Rules<number>[], index: number): string {
  const rules = ruleSets[index]!;
  const differing = RULE_KEYS.filter((key) => ruleSets.some((other) => ruleText(other, key) !== ruleText(rules, key)));
  const details = differing.map((key) => detailOf(rules, key)).filter(Boolean);
  return `${'AB'[index]}${details.length > 0 && details.length < 3 ? `: ${details.join(', ')}` : ''}`;
}
