import { Checker, parseCount } from '@campus/input';
import { RULE_KEYS, ruleText, type RuleKey } from '@campus/reports';
import { resolveRules, RULE_TABLE, type Rules } from '@campus/war-engine';

/** The house rules as typed into a form, or as they stand in a link. */
export type RuleTexts = Record<RuleKey, string>;

/** What was typed, read; or why it cannot be. */
type Reading<Value> =
  { readonly value: Value; readonly error?: undefined } | { readonly value?: undefined; readonly error: string };

/** The rules, unless a field has an error. */
interface RulesReading<Read> {
  readonly rules?: Read;
  readonly errors: Partial<RuleTexts>;
}

const check = new Checker((message) => new Error(message));

export function tryReading<Value>(read: () => Value): Reading<Value> {
  try {
    return { value: read() };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

export const readCount = (label: string, text: string, min: number, max?: number): Reading<number> =>
  tryReading(() => parseCount(check, label, text, min, max));

/** The texts of some rules, or of a link's query. Where it has none, an `open` rule is empty and any other standard. */
export const ruleTexts = (
  given: Partial<Record<RuleKey, string | number>> = {},
  open: readonly RuleKey[] = [],
): RuleTexts =>
  Object.fromEntries(
    RULE_KEYS.map((key) => [key, String(given[key] ?? (open.includes(key) ? '' : ruleText({}, key)))]),
  ) as RuleTexts;

/** The entries of a rule that has one for each player. */
export const entriesOf = (text: string): string[] => (text ? text.split(',').map((entry) => entry.trim()) : []);

function readRule(key: RuleKey, text: string): unknown {
  const spec = RULE_TABLE[key];
  switch (spec.kind) {
    case 'count':
      return parseCount(check, spec.label, text, spec.min, spec.max);
    case 'choice':
      return check.choice(spec.label, text, spec.choices);
    case 'switch':
      return check.choice(spec.label, text, ['true', 'false']) === 'true';
    case 'each':
      return text
        ? entriesOf(text).map((entry, i) => check.choice(`Player ${i + 1}’s pickup`, entry, spec.choices))
        : undefined;
  }
}

/** Undefined while the field has an error. */
export const playersIn = (texts: RuleTexts): number | undefined =>
  tryReading(() => readRule('players', texts.players) as number).value;

/** Cuts a rule's entries to so many players, or repeats the last. */
export function fitEntries(text: string, players: number): string {
  const entries = entriesOf(text);
  return text && Array.from({ length: players }, (_, i) => entries[i] ?? entries.at(-1)).join();
}

/** For each form, the pickups of all the seats that it has had. */
const seatsHad = new WeakMap<RuleTexts, string[]>();

/** The pickups follow the players. A seat that comes back has its own again, since typing 24 passes through 2. */
export function typePlayers(texts: RuleTexts, typed: string): void {
  texts.players = typed;
  const players = playersIn(texts);
  if (!players || !texts.pickups) return;
  const seated = entriesOf(texts.pickups);
  const all = [...seated, ...(seatsHad.get(texts) ?? []).slice(seated.length)];
  seatsHad.set(texts, all);
  texts.pickups = fitEntries(all.join(), players);
}

export function readRules(texts: RuleTexts): RulesReading<Rules<number>>;
/** An `open` rule may be empty, and is then left out. */
export function readRules(texts: RuleTexts, open: readonly RuleKey[]): RulesReading<Partial<Rules<number>>>;
export function readRules(texts: RuleTexts, open: readonly RuleKey[] = []): RulesReading<Partial<Rules<number>>> {
  const isGiven = (key: RuleKey): boolean => !open.includes(key) || texts[key].trim() !== '';
  const values: Record<string, unknown> = {};
  const errors: Partial<RuleTexts> = {};
  for (const key of RULE_KEYS.filter(isGiven)) {
    const { value, error } = tryReading(() => readRule(key, texts[key]));
    values[key] = value;
    if (error) errors[key] = error;
  }
  if (Object.keys(errors).length > 0) return { errors };

  // What is left to be wrong is the deck's size, or else the number of pickups.
  const deck = tryReading(() => resolveRules<number>({ ...values, pickups: undefined }));
  if (deck.error) return { errors: { suits: deck.error } };
  const { value, error } = tryReading(() => resolveRules<number>(values));
  if (!value) return { errors: { pickups: error } };
  return { rules: Object.fromEntries(Object.entries(value).filter(([key]) => isGiven(key as RuleKey))), errors };
}
