import { grouped, shown } from '@campus/input';
import { BOTS, USUAL_PACE } from '@campus/match3-engine';
import { MAX_BUDGET, PLAYTEST_HEADER, titleOfPage } from '@campus/reports';
import { check } from '../failure';
import { json, seed, threads } from '../input/common-settings';
import { choice, count, LIST, type Setting } from '../input/setting';
import { csvKind, outputFile } from '../output/output';
import { parseSeconds } from './clock';

/** The quickest pace that a playtest takes. */
const QUICKEST_MOVE = 0.1;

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

const starters: Setting<string[]> = {
  placeholder: LIST,
  help: 'start with these special tiles too, as if a player had bought them, such as bomb,color-bomb',
  parse(text, name) {
    const names = text.trim().split(/\s*[,;]\s*/);
    return names.includes('')
      ? check.fail(`${name} cannot be ${shown(text)}: write names with commas between them, such as bomb,color-bomb.`)
      : names;
  },
};

/** With the same values, `play` gives an attempt of `sim`. */
export const SHARED_SETTINGS = {
  moves: count(
    "play with this budget of moves in place of the level's, or put an end to an endless one",
    1,
    MAX_BUDGET,
  ),
  seconds: count("play with this time limit in place of the level's, or give an endless one a limit", 1, MAX_BUDGET),
  moveSeconds: duration(
    `against a time limit, what a bot takes for a move (default: ${USUAL_PACE.move})`,
    QUICKEST_MOVE,
  ),
  stepSeconds: duration(`and for each step of that move (default: ${USUAL_PACE.step})`, 0),
  starters,
};

const winRate: Setting<number> = {
  placeholder: 'percent',
  help: 'find the fewest moves, or seconds, that give this win rate, such as 40%',
  doesLastCount: true,
  parse(text, name) {
    const [, figure, sign] = /^\s*(\d+\.?\d*|\.\d+)\s*(%?)\s*$/.exec(text) ?? [];
    const percent = Number(figure);
    if (!(percent > 0 && percent <= 100)) {
      check.fail(`${name} cannot be ${shown(text)}: write a percentage above 0 and up to 100, such as 40%.`);
    }
    const share = (value: number): number => Number(value.toPrecision(12));
    if (percent <= 1 && !sign) {
      check.fail(`${name} ${figure} is ambiguous: write ${share(100 * percent)}% or ${figure}%.`);
    }
    return share(percent / 100);
  },
};

/** As earlier versions wrote it. */
const OLDER_HEADERS = [/,countdownLosses.*/, /,seconds,.*/].map((added) => PLAYTEST_HEADER.replace(added, ''));

export const SIM_SETTINGS = {
  attempts: count('how many attempts at each level (default: 2k)', 1, 1e9),
  bot: choice(`who plays: ${BOTS.join(', ')} (default: greedy)`, BOTS),
  winRate,
  ...SHARED_SETTINGS,
  seed,
  threads,
  json,
  csv: outputFile('write a row for each level', csvKind('level sim', PLAYTEST_HEADER, ...OLDER_HEADERS)),
  report: outputFile('write an HTML page with charts and heat maps', {
    name: 'a report on a playtest',
    startsSo: (start) => /^Playtest\b/.test(titleOfPage(start) ?? ''),
  }),
};

export const PLAY_SETTINGS = {
  bot: choice(`let a bot play for you: ${BOTS.join(', ')}`, BOTS),
  ...SHARED_SETTINGS,
  seed,
  index: count('play the attempt that has this number in a sim with the same seed (default: 0)', 0),
  json,
};
