import { COMPARISON_HEADER, GRADES_HEADER, MATRIX_HEADER, titleOfPage } from '@campus/reports';
import { LIMITS } from '@campus/war-engine';
import { MEGABYTE } from '../input/read-file';
import { count, factor, inGroup, inputFile, json, seed, text, threads, toggle } from '../input/settings';
import { csvKind, outputFile, type OutputKind } from '../output/output';
import { CHECKPOINT } from './checkpoint';
import { cards, HAND_SETTINGS, RULE_SETTINGS, ruleSettings } from './game-settings';
import { shardSetting } from './job';
import { csvHeader } from './tasks';

export const DEFAULT_GAMES = 1e6;
export const DEFAULT_MATRIX_DEALS = 20_000;
export const GRADE_DEFAULTS = { runs: 20, timeLimit: 10, buildTimeLimit: 120, outputLimit: 20, keep: 'failed-games' };
export const CHECK_HEADER = 'file,valid,line,problem,pickups,status,rounds,games,cap,notes,cases';
/** As release 1.0 wrote it. */
const OLDER_CHECK_HEADER = 'file,valid,line,problem,pickups';
export const GRADES_TITLE = 'Grades of War programs';
/** A file of so many bytes has no more characters than the library takes. */
export const TRANSCRIPT_MEGABYTES = Math.floor(LIMITS.transcript / MEGABYTE);

const WAR_REPORT: OutputKind = {
  name: 'a report on War',
  matchesStart: (start) => /^(War|Which way of picking up)\b/.test(titleOfPage(start) ?? ''),
};

const GRADES_REPORT: OutputKind = {
  name: 'a report of "war grade"',
  matchesStart: (start) => titleOfPage(start)?.startsWith(GRADES_TITLE) ?? false,
};

const p1Holds = cards('give player 1 just these cards of the deck, such as "A A A A", and the others the rest');
const report = outputFile('also write one self-contained HTML page with charts', WAR_REPORT);

const LONG_RUN_SETTINGS = inGroup('Long runs:', {
  checkpoint: outputFile('save progress here every two seconds; the same command carries on from it', CHECKPOINT),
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
  csv: {
    ...outputFile(
      'also write a row for each game, in game order',
      csvKind('war sim', csvHeader(false), csvHeader(true)),
    ),
    conflicts: ['checkpoint'],
  },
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
  csv: outputFile(
    'also write a row for each rule set, or for each pair of pickups',
    csvKind('war compare', COMPARISON_HEADER, MATRIX_HEADER),
  ),
  ...RULE_SETTINGS,
};

export const ENUMERATE_SETTINGS = { threads, json, ...LONG_RUN_SETTINGS, ...RULE_SETTINGS };

/** What the checker may be told of a game. */
export const CHECKER_SETTINGS = { ...HAND_SETTINGS, ...ruleSettings({ pickup: 'any', maxRounds: 'any' }) };

export const CHECK_SETTINGS = {
  ...HAND_SETTINGS,
  json,
  csv: outputFile('also write a row for each file', {
    ...csvKind('war check', CHECK_HEADER, OLDER_CHECK_HEADER),
    isNeverPartial: true,
  }),
  ...CHECKER_SETTINGS,
};

const seconds = (help: string) => ({ ...factor(help), placeholder: 'seconds' });

export const GRADE_SETTINGS = {
  run: text('command', 'the shell command that plays one game, run in each folder'),
  build: text('command', 'a shell command to run once in each folder first'),
  input: text('lines', 'what is typed to the program, with \\n between lines (default: nothing)'),
  runs: count(`how often to run each program (default: ${GRADE_DEFAULTS.runs})`, 1, 10_000),
  threads: { ...threads, help: 'how many programs run at once (default: one for each core)' },
  json,
  csv: outputFile('also write a row for each folder', csvKind('war grade', GRADES_HEADER)),
  report: outputFile("also write one HTML page, with each program's first mistake among its lines", GRADES_REPORT),
  keep: {
    ...inputFile(`where the texts of failing games are kept (default: ${GRADE_DEFAULTS.keep})`),
    placeholder: 'folder',
  },
  ...inGroup('Limits:', {
    timeLimit: seconds(`the time for one run (default: ${GRADE_DEFAULTS.timeLimit})`),
    buildTimeLimit: seconds(`the time for a build (default: ${GRADE_DEFAULTS.buildTimeLimit})`),
    outputLimit: count(
      `the megabytes that a run or a build may print (default: ${GRADE_DEFAULTS.outputLimit})`,
      1,
      TRANSCRIPT_MEGABYTES,
    ),
  }),
  ...CHECKER_SETTINGS,
};

export const MERGE_SETTINGS = { json, report };

export const WAR_SETTINGS = { ...GRADE_SETTINGS, ...GAME_SETTINGS, ...SIM_SETTINGS, ...COMPARE_SETTINGS };
