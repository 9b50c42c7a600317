// The flags that set up a game: one for each row of the engine's table of house rules, and those that give the hands.
import { plural, shown } from '@campus/input';
import { changedRules, handKey, RULE_KEYS, ruleText, type RuleKey } from '@campus/reports';
import {
  LIMITS,
  parseCards,
  parseDeal,
  resolveRules,
  RULE_TABLE,
  type Card,
  type Hands,
  type Rules,
  type RuleSpec,
} from '@campus/war-engine';
import { check, from } from '../failure';
import { readFile, type TextFile } from '../input/read-file';
import {
  choice,
  choiceList,
  count,
  flagOf,
  inGroup,
  inputFile,
  toggle,
  type CommandValues,
  type Setting,
} from '../input/settings';
import { printStderr } from '../output/terminal';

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

const MAX_TITLE_NOTES = 10;

const HAND_KEYS = Array.from({ length: LIMITS.players }, (_, seat) => handKey(seat));
const HAND_HELP = [
  'player 1\'s hand, top card first, such as "AS 10h K"',
  "player 2's hand; --p3, --p4 and so on seat more players",
];

export const cards = (help: string): Setting<Card[]> => ({
  placeholder: 'cards',
  help,
  parse: (text, name) => from(name, () => parseCards(text)),
});

const handSetting = (seat: number): Setting<Card[]> => ({
  ...cards(HAND_HELP[seat] ?? ''),
  isHidden: !HAND_HELP[seat],
});

export const HAND_SETTINGS = {
  ...Object.fromEntries(HAND_KEYS.map((key, seat) => [key, handSetting(seat)])),
  deal: { ...inputFile('a file with two hands, or as many as --players; - is stdin'), conflicts: HAND_KEYS },
};

type HandValues = CommandValues<typeof HAND_SETTINGS> & { players?: number };

export async function givenHands(values: HandValues): Promise<Hands<number> | undefined> {
  const { deal, encoding, players } = values;
  if (deal !== undefined) return readFile(deal, { encoding }, (dealFile) => handsIn(dealFile, players));
  const hands = HAND_KEYS.map((key) => (values as Record<`p${number}`, Card[] | undefined>)[key]);
  const given = hands.findLastIndex(Boolean) + 1;
  if (given === 0) return undefined;
  if (players && given > players) {
    check.fail(`--${handKey(given - 1)} is given, but there are only ${players} players.`);
  }
  return hands
    .slice(0, Math.max(given, players ?? 2))
    .map(
      (hand, seat) => hand ?? check.fail(`--${handKey(seat)} is missing: give a hand for every player, or for none.`),
    );
}

function handsIn({ name, text }: TextFile, players: number | undefined): Hands<number> {
  const titleLines: number[] = [];
  const hands = parseDeal(text, { players, onTitle: (line) => titleLines.push(line) });
  const lines = text.split('\n');
  for (const number of titleLines.slice(0, MAX_TITLE_NOTES)) {
    printStderr(`Note: ${name}, line ${number}: ${shown(lines[number - 1])} is skipped as a title.`);
  }
  const more = titleLines.length - MAX_TITLE_NOTES;
  if (more > 0) printStderr(`Note: ${name} has ${plural(more, 'more title')}, up to line ${titleLines.at(-1)}.`);
  return hands;
}
