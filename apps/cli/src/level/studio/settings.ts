import { parseFigure } from '@campus/input';
import { MECHANICS } from '@campus/match3-engine';
import { MAX_BUDGET } from '@campus/reports';
import { json, seed, threads } from '../../input/common-settings';
import { count, inputFile } from '../../input/setting';
import { outFolder, replace } from '../../output/output-folder';
import { curve, nameList, PACE_SETTINGS, percentage, PLAYER_SETTINGS } from '../settings';

const { bot, skill, boosters } = PLAYER_SETTINGS;
const tolerance = percentage('let a change of the win rate up to this pass, such as 5% (default: 0)');
const BATCH = { seed, threads, json };

export const TUNE_SETTINGS = {
  curve: { ...curve, replaces: ['winRate'] },
  winRate: percentage("one win rate for all, such as 40% (default: the pack's own for each)"),
  out: outFolder('where the tuned files go; they keep their names'),
  replace,
  ...PLAYER_SETTINGS,
  minMoves: count('the fewest moves that a level may get (default: 1)', 1, MAX_BUDGET),
  maxMoves: count('the most (default: four times its own, and at least 100)', 1, MAX_BUDGET),
  attempts: count(
    'how many attempts confirm each level; four times as many halve the tolerance (default: 2k)',
    100,
    1e6,
  ),
  ...PACE_SETTINGS,
  ...BATCH,
};

export const GENERATE_SETTINGS = {
  count: count('how many levels (default: 10)', 1, 10_000),
  winRate: percentage('the win rate of all, such as 40%'),
  curve: {
    ...curve,
    help: 'a CSV with the columns file and winRate: a level for each row',
    replaces: ['count', 'winRate'],
  },
  out: outFolder('where the levels go, as 001.json and so on'),
  replace,
  first: count('the number of the first level, to go on from an earlier run (default: 1)', 1, 1e6),
  rows: count('the height of the boards, from 5 to 16 (default: 7 to 9)', 5, 16),
  cols: count('their width', 5, 16),
  mechanics: nameList(
    `what the levels are made of: ${MECHANICS.join(', ')}, or pieces and layers of --like`,
    'jelly,crates',
  ),
  like: inputFile('a pack, a folder or a level, whose pieces, layers, specials, scoring and colours to use'),
  bot,
  skill,
  ...BATCH,
};

export const CALIBRATE_SETTINGS = {
  results: inputFile('a CSV with the columns file, attempts and wins: how real players did'),
  boosters,
  attempts: count('how many attempts at each level for each skill that is tried (default: 200 to 2k)', 1, 1e6),
  ...PACE_SETTINGS,
  ...BATCH,
};

export const CHECK_SETTINGS = {
  baseline: inputFile('what "level sim --json" printed when the levels were right'),
  tolerance: {
    ...tolerance,
    parse: (text: string, name: string) => (parseFigure(text)?.figure === 0 ? 0 : tolerance.parse(text, name)),
  },
  attempts: count('how many attempts an edited level gets at first (default: 2k)', 1, 1e6),
  ...PLAYER_SETTINGS,
  bot: { ...bot, help: "who plays, which must be the baseline's player (default: that one)" },
  ...BATCH,
};

export const PACK_SETTINGS = {
  out: inputFile('the pack to write'),
  replace,
  curve,
};

export const UNPACK_SETTINGS = { out: outFolder('where the levels go, with a pack.jsonc for all else'), replace };
