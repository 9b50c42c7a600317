import { RULE_KEYS, ruleText, type RuleKey } from '@campus/reports';
import { createGame, LIMITS, RULE_TABLE, type Rules, type SimulateOptions } from '@campus/war-engine';
import { check, Store } from '../storage/store.svelte';
import { newSeed } from '../ui/links';
import { readCount, readRules, ruleTexts, tryReading, type RuleTexts } from '../war/rule-form';

/** What is typed into the laboratory's form. */
interface Form {
  games: string;
  seed: string;
  p1Holds: string;
  /** Whether to look for endless games. */
  cycles: boolean;
  isComparing: boolean;
  first: RuleTexts;
  second: RuleTexts;
}

export interface Batch {
  readonly name: string;
  readonly options: SimulateOptions<number>;
}

/** What a chart's legend has room for on a phone. */
const LONGEST_DETAILS = 36;

export const newForm = (): Form => ({
  games: '1M',
  seed: newSeed(),
  p1Holds: '',
  cycles: false,
  isComparing: false,
  first: ruleTexts(),
  second: ruleTexts({ pickup: 'won-pile' }),
});

export const savedForm = new Store<Form>({
  format: { name: 'campus-lab-form', version: 2 },
  title: "laboratory's form",
  area: 'sessionStorage',
  read: (stored, version) => ({
    games: check.text('games', stored.games),
    seed: check.text('seed', stored.seed),
    p1Holds: check.text('p1Holds', stored.p1Holds),
    cycles: version > 1 && check.boolean('cycles', stored.cycles),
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
  const read = (form.isComparing ? [form.first, form.second] : [form.first]).map((texts) => readRules(texts).rules);
  const dealErrors = read.map((rules) => rules && tryReading(() => createGame({ seed: 0, rules, p1Holds })).error);
  const errors = {
    games: games.error,
    seed: seed ? undefined : 'Give some text or a number.',
    // Without those cards, a deal fails only if there are more players than cards.
    ...(p1Holds
      ? { p1Holds: dealErrors.find(Boolean) }
      : { firstPlayers: dealErrors[0], secondPlayers: dealErrors[1] }),
  };
  const ruleSets = read.filter((rules) => rules !== undefined);
  if (ruleSets.length < read.length || Object.values(errors).some(Boolean)) return { errors };
  const batches = ruleSets.map((rules, i) => ({
    name: nameOf(ruleSets, i),
    options: { games: games.value!, seed, p1Holds, rules, cycles: form.cycles },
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
  const text = details.length < 3 ? details.join(', ') : '';
  return `${'AB'[index]}${text && text.length <= LONGEST_DETAILS ? `: ${text}` : ''}`;
}
