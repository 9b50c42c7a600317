import { shown } from '@campus/input';
import { BOTS } from '@campus/match3-engine';
import { MAX_BUDGET, PLAYTEST_HEADER, titleOfPage } from '@campus/reports';
import { check } from '../failure';
import { json, seed, threads } from '../input/common-settings';
import { choice, count, type Setting } from '../input/setting';
import { csvKind, outputFile } from '../output/output';

const moves = count(
  "play with this budget of moves in place of the level's, or put an end to an endless one",
  1,
  MAX_BUDGET,
);

const winRate: Setting<number> = {
  placeholder: 'percent',
  help: 'find the fewest moves that give this win rate, such as 40%',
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
  moves,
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
  moves,
  seed,
  index: count('play the attempt that has this number in a sim with the same seed (default: 0)', 0),
  json,
};
