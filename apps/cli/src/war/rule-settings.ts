// The flags of the house rules, one for each row of the engine's table.
import { changedRules, RULE_KEYS, ruleText, type RuleKey } from '@campus/reports';
import { resolveRules, RULE_TABLE, type Rules, type RuleSpec } from '@campus/war-engine';
import { choice, choiceList, count, flagOf, inGroup, toggle, type Setting } from '../input/setting';

type RuleSettings = { [Key in RuleKey]-?: Setting<NonNullable<Rules<number>[Key]>> };

function settingOf(key: RuleKey, spec: RuleSpec, standard: string): Setting<unknown> {
  const withDefault = (help: string): string => `${help} (default: ${standard})`;
  switch (spec.kind) {
    case 'count':
      return count(withDefault(spec.help), spec.min, spec.max);
    case 'choice':
      return choice(withDefault(`${spec.help}: ${spec.choices.join(', ')}`), spec.choices);
    case 'switch':
      return toggle(`${spec.help}; ${flagOf(key).replace('--', '--no-')} turns a file's off`);
    case 'each':
      return {
        ...choiceList(`${spec.help}, such as ${spec.choices.slice(0, 2).join()}`, spec.choices),
        replaces: RULE_KEYS.filter((other) => isOneForAll(RULE_TABLE[other], spec.choices)),
      };
  }
}

const isOneForAll = (spec: RuleSpec, choices: readonly string[]): boolean =>
  spec.kind === 'choice' && spec.choices === choices;

/** `defaults` are for a command in which a rule that is left out does not have its standard value. */
export function ruleSettings(defaults: Partial<Record<RuleKey, string>> = {}): RuleSettings {
  const settings = RULE_KEYS.map((key) => [key, settingOf(key, RULE_TABLE[key], defaults[key] ?? ruleText({}, key))]);
  return inGroup('House rules:', Object.fromEntries(settings) as RuleSettings);
}

export const RULE_SETTINGS = ruleSettings();

/** Just the rules that a flag or the parameter file has set. */
export const givenRules = (values: Partial<Rules<number>>): Partial<Rules<number>> =>
  Object.fromEntries(RULE_KEYS.filter((key) => values[key] !== undefined).map((key) => [key, values[key]]));

export const rulesOf = (values: Partial<Rules<number>>): Rules<number> => resolveRules<number>(givenRules(values));

export const without = <Of extends object, Key extends keyof Of>(rules: Of, ...keys: Key[]): Omit<Of, Key> =>
  Object.fromEntries(Object.entries(rules).filter(([key]) => !keys.includes(key as Key))) as Omit<Of, Key>;

/** The flags that set these rules, leaving out the standard ones. */
export const ruleFlags = (rules: Partial<Rules<number>>): string[] =>
  changedRules(rules).map((key) =>
    RULE_TABLE[key].kind === 'switch' ? flagOf(key) : `${flagOf(key)} ${ruleText(rules, key)}`,
  );
