import { LIMITS } from '@campus/war-engine';
import { json, seed, threads } from '../input/common-settings';
import { count, file, inGroup, text, toggle } from '../input/setting';
import { cards, HAND_SETTINGS } from './hands';
import { RULE_SETTINGS, ruleSettings } from './rule-settings';
import { shardSetting } from './shard';

export const DEFAULT_GAMES = 1e6;
export const DEFAULT_MATRIX_DEALS = 20_000;

const p1Holds = cards('give player 1 just these cards of the deck, such as "A A A A", and the others the rest');
const report = file('also write one self-contained HTML page with charts');

const LONG_RUN_SETTINGS = inGroup('Long runs:', {
  checkpoint: file('save progress here every two seconds; the same command carries on from it'),
  shard: shardSetting,
});

export const GAME_SETTINGS = {
  seed,
  game: count("which of the seed's games, counting from 0 (default: 0)", 0, LIMITS.games - 1),
  ...HAND_SETTINGS,
  p1Holds: { ...p1Holds, conflicts: Object.keys(HAND_SETTINGS) },
  json,
  ...RULE_SETTINGS,
};

const BATCH_SETTINGS = {
  games: count('how many games: 500, 10k, 1M, 1e9 (default: 1M)', 1, LIMITS.games),
  seed,
  threads,
  p1Holds,
  cycles: toggle('count the capped games that are proved endless, and name the first'),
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
  vary: text('rule', 'the rule to vary and its values, as in face-down=1,2,3; a switch or a rule of names needs none'),
  matrix: {
    ...toggle('play every pickup against every other, from both seats of each deal'),
    conflicts: ['vary', 'pickup', 'pickups', 'cycles'],
  },
  ...BATCH_SETTINGS,
  games: {
    ...BATCH_SETTINGS.games,
    help: 'how many games for each rule set (default: 1M), or deals for the matrix (default: 20k)',
  },
  csv: file('also write a row for each rule set, or for each pair of pickups'),
  ...RULE_SETTINGS,
};

export const ENUMERATE_SETTINGS = { threads, json, ...LONG_RUN_SETTINGS, ...RULE_SETTINGS };

export const CHECK_SETTINGS = {
  ...HAND_SETTINGS,
  json,
  csv: file('also write a row for each file'),
  ...ruleSettings({ pickup: 'any', maxRounds: 'any' }),
};

export const MERGE_SETTINGS = { json, report };

export const WAR_SETTINGS = { ...GAME_SETTINGS, ...SIM_SETTINGS, ...COMPARE_SETTINGS };
