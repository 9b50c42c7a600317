import { ruleText } from '@campus/reports';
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
import { choice, count, file, flagOf, inGroup, text, toggle, type Setting, type Values } from '../input/setting';
import { shardSetting } from './shard';

export const DEFAULT_GAMES = 1e6;
const RULE_KEYS = Object.keys(DEFAULT_RULES) as (keyof typeof RULE_SETTINGS)[];
const withDefault = (help: string, key: keyof Rules): string => `${help} (default: ${ruleText({}, key)})`;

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

const p1Holds = cards('give player 1 just these cards of the deck, such as "A A A A", and player 2 the rest');
const report = file('also write one self-contained HTML page with charts');

const LONG_RUN_SETTINGS = inGroup('Long runs:', {
  checkpoint: file('save progress here every two seconds; the same command carries on from it'),
  shard: shardSetting,
});

export const GAME_SETTINGS = {
  seed,
  game: count("which of the seed's games, counting from 0 (default: 0)", 0, LIMITS.games - 1),
  p1: cards('player 1\'s hand, top card first, such as "AS 10h K"'),
  p2: cards("player 2's hand"),
  deal: { ...file('a file with both hands, such as one on each line; - is stdin'), conflicts: ['p1', 'p2'] },
  p1Holds: { ...p1Holds, conflicts: ['p1', 'p2', 'deal'] },
  json,
  ...RULE_SETTINGS,
};

const BATCH_SETTINGS = {
  games: count('how many games: 500, 10k, 1M, 1e9 (default: 1M)', 1, LIMITS.games),
  seed,
  threads,
  p1Holds,
  cycles: toggle('count the capped games that are proved endless'),
  json,
  report,
};

export const SIM_SETTINGS = {
  ...BATCH_SETTINGS,
  csv: { ...file('also write a row for each game, in game order'), conflicts: ['checkpoint'] },
  ...LONG_RUN_SETTINGS,
  ...RULE_SETTINGS,
};

export const COMPARE_SETTINGS = {
  vary: text('rule', 'the rule to vary and its values, as in face-down=1,2,3; pickup and when-short need none'),
  ...BATCH_SETTINGS,
  ...RULE_SETTINGS,
};

export const ENUMERATE_SETTINGS = { threads, json, ...LONG_RUN_SETTINGS, ...RULE_SETTINGS };

export const MERGE_SETTINGS = { json, report };

export const WAR_SETTINGS = { ...GAME_SETTINGS, ...SIM_SETTINGS, ...COMPARE_SETTINGS };

export function rulesOf(values: Values<typeof RULE_SETTINGS>): Rules {
  return resolveRules(Object.fromEntries(RULE_KEYS.map((key) => [key, values[key]])));
}

/** The flags that set these rules, leaving out the standard ones. */
export function ruleFlags(rules: Rules<number>): string[] {
  return RULE_KEYS.filter((key) => rules[key] !== DEFAULT_RULES[key]).map((key) => `${flagOf(key)} ${rules[key]}`);
}
