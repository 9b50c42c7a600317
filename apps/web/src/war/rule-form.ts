import { Checker, parseCount } from '@campus/input';
import { DEFAULT_RULES, LIMITS, PICKUPS, resolveRules, WHEN_SHORT, type Rules } from '@campus/war-engine';

type RuleKey = 'pickup' | 'whenShort' | 'faceDown' | 'maxRounds' | 'ranks' | 'suits' | 'jokers';

/** The house rules as typed into a form, or as they stand in a link. */
export type RuleTexts = Record<RuleKey, string>;

/** What was typed, read; or why it cannot be. */
export type Reading<Value> =
  { readonly value: Value; readonly error?: undefined } | { readonly value?: undefined; readonly error: string };

interface RuleField {
  readonly label: string;
  readonly choices?: readonly string[];
  readonly range?: readonly [min: number, max?: number];
}

export const RULE_FIELDS: Record<RuleKey, RuleField> = {
  pickup: { label: 'Pickup', choices: PICKUPS },
  whenShort: { label: 'When short', choices: WHEN_SHORT },
  faceDown: { label: 'Face down', range: [0] },
  maxRounds: { label: 'Round cap', range: [1, LIMITS.rounds] },
  ranks: { label: 'Ranks', range: [1, LIMITS.ranks] },
  suits: { label: 'Suits', range: [1, LIMITS.cards] },
  jokers: { label: 'Jokers', range: [0, LIMITS.cards] },
};
export const RULE_KEYS = Object.keys(RULE_FIELDS) as RuleKey[];

const check = new Checker((message) => new Error(message));

export function attempt<Value>(read: () => Value): Reading<Value> {
  try {
    return { value: read() };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

export const readCount = (label: string, text: string, min: number, max?: number): Reading<number> =>
  attempt(() => parseCount(check, label, text, min, max));

/** The texts of some rules, or of a link's query; the standard ones where it has none. */
export const ruleTexts = (given: Partial<Record<RuleKey, string | number>> = {}): RuleTexts =>
  Object.fromEntries(RULE_KEYS.map((key) => [key, String(given[key] ?? DEFAULT_RULES[key])])) as RuleTexts;

/** The rules that differ from the standard ones, for a link. */
export const ruleQuery = (rules: Rules): Record<string, string> =>
  Object.fromEntries(
    RULE_KEYS.filter((key) => rules[key] !== DEFAULT_RULES[key]).map((key) => [key, String(rules[key])]),
  );

/** The rules, unless a field has an error. */
export function readRules(texts: RuleTexts): { rules?: Rules; errors: Partial<RuleTexts> } {
  const values: Record<string, unknown> = {};
  const errors: Partial<RuleTexts> = {};
  for (const key of RULE_KEYS) {
    const { label, choices = [], range } = RULE_FIELDS[key];
    const { value, error } = range
      ? readCount(label, texts[key], ...range)
      : attempt(() => check.choice(label, texts[key], choices));
    values[key] = value;
    if (error) errors[key] = error;
  }
  if (Object.keys(errors).length > 0) return { errors };
  // Only the deck's size is left to be wrong.
  const { value, error } = attempt(() => resolveRules(values));
  return value ? { rules: value, errors } : { errors: { suits: error } };
}
