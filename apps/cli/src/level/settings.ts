import { grouped, parseFigure, parsePercentage, parseSkill, shown } from '@campus/input';
import { BOTS, MECHANICS, USUAL_PACE } from '@campus/match3-engine';
import { MAX_BUDGET, PLAYTEST_HEADER, titleOfPage } from '@campus/reports';
import { check } from '../failure';
import { choice, count, inputFile, json, LIST, seed, threads, toggle, type Setting } from '../input/settings';
import { csvKind, outputFile } from '../output/output';
import { outFolder, replace } from './files/output-folder';

/** The quickest pace that a playtest takes. */
const QUICKEST_MOVE = 0.1;

/** Reads `5`, `0.5s` or `2 seconds`, and gives null for anything else. */
export function parseSeconds(text: string): number | null {
  const [, figure] = /^(\d+(?:\.\d*)?|\.\d+)\s*(?:s|seconds?)?$/i.exec(text.trim()) ?? [];
  return figure === undefined ? null : Number(figure);
}

function duration(help: string, least: number): Setting<number> {
  return {
    placeholder: 'seconds',
    help,
    doesLastCount: true,
    parse(text, name) {
      const seconds = parseSeconds(text);
      if (seconds !== null && seconds >= least && seconds <= MAX_BUDGET) return seconds;
      const range = `from ${least} to ${grouped(MAX_BUDGET)}`;
      return check.fail(`${name} cannot be ${shown(text)}: write a number of seconds ${range}, such as 1.5.`);
    },
  };
}

/** Names that only the levels can check. */
function nameList(help: string, example: string): Setting<string[]> {
  return {
    placeholder: LIST,
    help: `${help}, such as ${example}`,
    parse(text, name) {
      const names = text.trim().split(/\s*[,;]\s*/);
      return names.includes('')
        ? check.fail(`${name} cannot be ${shown(text)}: write names with commas between them, such as ${example}.`)
        : names;
    },
  };
}

const PACE_SETTINGS = {
  moveSeconds: duration(
    `against a time limit, what a bot takes for a move (default: ${USUAL_PACE.move})`,
    QUICKEST_MOVE,
  ),
  stepSeconds: duration(`and for each step of that move (default: ${USUAL_PACE.step})`, 0),
};

/** With the same values, `play` gives an attempt of `sim`. */
export const SHARED_SETTINGS = {
  moves: count(
    "play with this budget of moves in place of the level's, or put an end to an endless one",
    1,
    MAX_BUDGET,
  ),
  seconds: count("play with this time limit in place of the level's, or give an endless one a limit", 1, MAX_BUDGET),
  ...PACE_SETTINGS,
  starters: nameList('start with these special tiles too, as if a player had bought them', 'bomb,color-bomb'),
};

/** A share of the attempts, such as a win rate. */
function percentage(help: string): Setting<number> {
  return {
    placeholder: 'percent',
    help,
    doesLastCount: true,
    parse: (text, name) => parsePercentage(check, name, text),
  };
}

const bot = choice(`who plays: ${BOTS.join(', ')} (default: greedy)`, BOTS);
const skill: Setting<number> = {
  placeholder: 'skill',
  help: 'in place of a bot, a player from 0 (random) through 0.5 (greedy) to 1 (lookahead)',
  replaces: ['bot'],
  doesLastCount: true,
  parse: (text, name) => parseSkill(check, name, text),
};
const boosters = toggle("let the player use the level's boosters");

const PLAYER_SETTINGS = { bot, skill, boosters };
const BATCH_SETTINGS = { seed, threads, json };

const curve = inputFile('a CSV with the columns file and winRate: the win rate that each level should have');

/** As earlier versions wrote it. */
const OLDER_HEADERS = [/,countdownLosses.*/, /,seconds,.*/, /,skill,.*/].map((added) =>
  PLAYTEST_HEADER.replace(added, ''),
);

export const SIM_SETTINGS = {
  attempts: count('how many attempts at each level (default: 2k)', 1, 1e9),
  ...PLAYER_SETTINGS,
  winRate: percentage('find the fewest moves, or seconds, that give this win rate, such as 40%'),
  curve,
  ...SHARED_SETTINGS,
  ...BATCH_SETTINGS,
  csv: outputFile('write a row for each level', csvKind('level sim', PLAYTEST_HEADER, ...OLDER_HEADERS)),
  report: outputFile('write an HTML page with charts and heat maps', {
    name: 'a report on a playtest',
    matchesStart: (start) => /^Playtest\b/.test(titleOfPage(start) ?? ''),
  }),
};

export const PLAY_SETTINGS = {
  ...PLAYER_SETTINGS,
  bot: choice(`let a bot play for you: ${BOTS.join(', ')}`, BOTS),
  ...SHARED_SETTINGS,
  seed,
  index: count('play the attempt that has this number in a sim with the same seed (default: 0)', 0),
  json,
};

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
  ...BATCH_SETTINGS,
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
  ...BATCH_SETTINGS,
};

export const CALIBRATE_SETTINGS = {
  results: inputFile('a CSV with the columns file, attempts and wins: how real players did'),
  boosters,
  attempts: count('how many attempts at each level for each skill that is tried (default: 200 to 2k)', 1, 1e6),
  ...PACE_SETTINGS,
  ...BATCH_SETTINGS,
};

const tolerance = percentage('let a change of the win rate up to this pass, such as 5% (default: 0)');

export const CHECK_SETTINGS = {
  baseline: inputFile('what "level sim --json" printed when the levels were right'),
  tolerance: {
    ...tolerance,
    parse: (text: string, name: string) => (parseFigure(text)?.figure === 0 ? 0 : tolerance.parse(text, name)),
  },
  attempts: count('how many attempts an edited level gets at first (default: 2k)', 1, 1e6),
  ...PLAYER_SETTINGS,
  bot: { ...bot, help: "who plays, which must be the baseline's player (default: that one)" },
  ...BATCH_SETTINGS,
};

export const PACK_SETTINGS = { out: inputFile('the pack to write'), replace, curve };

export const UNPACK_SETTINGS = { out: outFolder('where the levels go, with a pack.jsonc for all else'), replace };
