import {
  DEFAULT_RULES,
  LIMITS,
  parseCards,
  PICKUPS,
  resolveRules,
  WHEN_SHORT,
  type Card,
  type Rules,
} from '@campus/war-engine';
import { from } from '../failure';
import { json, seed, threads } from '../input/common-settings';
import { choice, count, file, flagOf, inGroup, type Setting, type Values } from '../input/setting';

const RULE_KEYS = Object.keys(DEFAULT_RULES) as (keyof Rules)[];
const withDefault = (help: string, key: keyof Rules): string => `${help} (default: ${DEFAULT_RULES[key]})`;

const cards = (help: string): Setting<Card[]> => ({
  placeholder: 'cards',
  help,
  parse: (text, name) => from(name, () => parseCards(text)),
});

export const RULE_SETTINGS = inGroup('House rules:', {
  maxRounds: count(withDefault('a game not over after so many rounds is a draw', 'maxRounds'), 1, LIMITS.rounds),
  faceDown: count(withDefault('cards laid face down in a war', 'faceDown'), 0),
  pickup: choice(withDefault(`the order of picking up the pot: ${PICKUPS.join(', ')}`, 'pickup'), PICKUPS),
  whenShort: choice(withDefault(`with too few cards for a war: ${WHEN_SHORT.join(', ')}`, 'whenShort'), WHEN_SHORT),
  ranks: count(withDefault('ranks in the deck', 'ranks'), 1, LIMITS.ranks),
  suits: count(withDefault('copies of each rank', 'suits'), 1, LIMITS.cards),
  jokers: count(withDefault('jokers, which beat every rank', 'jokers'), 0, LIMITS.cards),
});

export const GAME_SETTINGS = {
  seed,
  game: count("which of the seed's games, counting from 0 (default: 0)", 0, LIMITS.games - 1),
  p1: cards('player 1\'s hand, top card first, such as "AS 10h K"'),
  p2: cards("player 2's hand"),
  deal: { ...file('a file with both hands, one on each line; - is stdin'), conflicts: ['p1', 'p2'] },
  json,
  ...RULE_SETTINGS,
};

export const SIM_SETTINGS = {
  games: count('how many games: 500, 10k, 1M, 1e9 (default: 1M)', 1, LIMITS.games),
  seed,
  threads,
  json,
  ...RULE_SETTINGS,
};

export const WAR_SETTINGS = { ...GAME_SETTINGS, ...SIM_SETTINGS };

export function rulesOf(values: Values<typeof RULE_SETTINGS>): Rules {
  return resolveRules(Object.fromEntries(RULE_KEYS.map((key) => [key, values[key]])));
}

/** The flags that set these rules, leaving out the standard ones. */
export function ruleFlags(rules: Rules): string[] {
  return RULE_KEYS.filter((key) => rules[key] !== DEFAULT_RULES[key]).map((key) => `${flagOf(key)} ${rules[key]}`);
}
