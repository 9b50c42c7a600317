// House rules as text, for flags, links and forms alike.
import { RULE_TABLE, type Rules } from '@campus/war-engine';

export type RuleKey = keyof Rules;

export const RULE_KEYS = /* @__PURE__ */ Object.keys(RULE_TABLE) as RuleKey[];

/** A rule's value: `3`, `won-pile`, `true`, `high-first,as-laid`, or nothing for a list that is not set. */
export const ruleText = (rules: Partial<Rules<number>>, key: RuleKey): string =>
  String(rules[key] ?? RULE_TABLE[key].standard ?? '');

/** The rules that differ from the standard game. */
export const changedRules = (rules: Partial<Rules<number>>): RuleKey[] =>
  RULE_KEYS.filter((key) => ruleText(rules, key) !== ruleText({}, key));
