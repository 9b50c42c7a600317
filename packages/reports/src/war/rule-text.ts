// House rules as text, for flags, links, forms and headings alike.
import { grouped, plural } from '@campus/input';
import { RULE_TABLE, type Rules, type Summary } from '@campus/war-engine';

export type RuleKey = keyof Rules;
type SomeRules = Partial<Rules<number>>;

export const RULE_KEYS = /* @__PURE__ */ Object.keys(RULE_TABLE) as RuleKey[];

/** A resolved pickup function is known by its digest, such as `function 1a2b3c4d`. */
const itemText = (item: unknown): string =>
  typeof item === 'function' ? ((item as { toJSON?: () => string }).toJSON?.() ?? 'function') : String(item);

/** A rule's value: `3`, `won-pile`, `true`, `high-first,as-laid`, or nothing for a list that is not set. */
export const ruleText = (rules: SomeRules, key: RuleKey): string =>
  [rules[key] ?? RULE_TABLE[key].standard ?? []].flat().map(itemText).join();

/** The rules that differ from the standard game. */
export const changedRules = (rules: SomeRules): RuleKey[] =>
  RULE_KEYS.filter((key) => ruleText(rules, key) !== ruleText({}, key));

/** Those rules as the fields of a link. */
export const ruleQuery = (rules: SomeRules): Record<string, string> =>
  Object.fromEntries(changedRules(rules).map((key) => [key, ruleText(rules, key)]));

/** The flag, and the field of a link, that gives a hand. Seats count from 0. */
export const handKey = (seat: number): `p${number}` => `p${seat + 1}`;

/** Whether a seed, a game's number and the rules as text are enough to play a summary's games again. */
export const isReplayable = ({ from, rules }: Summary<number>): boolean =>
  !from && !rules.pickups?.some((pickup) => typeof pickup === 'function');

export const deckText = ({ ranks, suits, jokers }: Pick<Rules, 'ranks' | 'suits' | 'jokers'>): string =>
  `${plural(ranks, 'rank')} in ${plural(suits, 'suit')}${jokers ? ` and ${plural(jokers, 'joker')}` : ''}`;

function phraseOf(rules: SomeRules, key: RuleKey): string {
  const [label, text] = [RULE_TABLE[key].label.toLowerCase(), ruleText(rules, key)];
  switch (RULE_TABLE[key].kind) {
    case 'count':
      return `${grouped(Number(text))} ${label}`;
    case 'choice':
      return `${label} ${text}`;
    case 'switch':
      return label;
    case 'each':
      return `${label} ${text.replaceAll(',', ' / ')}`;
  }
}

const TOLD_ELSEWHERE: readonly RuleKey[] = ['ranks', 'suits', 'jokers', 'maxRounds'];

/** A phrase for each resolved rule but the deck and the cap: `3 face down`, `pickup won-pile`, `ace low`. */
export const playPhrases = (rules: SomeRules): string[] =>
  RULE_KEYS.filter(
    (key) => rules[key] !== undefined && !TOLD_ELSEWHERE.includes(key) && !(key === 'pickup' && rules.pickups),
  ).map((key) => phraseOf(rules, key));

/** All the resolved rules in a sentence. */
export const rulesText = (rules: Omit<Rules<number>, 'pickup'>): string =>
  [deckText(rules), ...playPhrases(rules), `at most ${plural(rules.maxRounds, 'round')}`].join(', ');
