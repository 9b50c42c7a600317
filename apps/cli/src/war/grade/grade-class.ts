import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { grouped, plural } from '@campus/input';
import {
  CASE_HEADINGS,
  casesLegend,
  gradesCsv,
  gradesPage,
  gradeTotals,
  rightRunsText,
  RULE_KEYS,
  ruleText,
  type Grade,
} from '@campus/reports';
import { GAME_CASES, type CheckOptions, type Rules } from '@campus/war-engine';
import { causeOf, check, EXIT } from '../../failure';
import { allCores, flagOf, type CommandValues } from '../../input/settings';
import { onInterruption } from '../../interruption';
import { markPartial, writeIfWanted } from '../../output/output-file';
import { printResult, Progress } from '../../output/progress';
import { table } from '../../output/table';
import { printable, printStderr, style } from '../../output/terminal';
import { checkOptionsOf, excerptText, noteText, paintedResult } from '../check';
import { GRADE_DEFAULTS, GRADES_TITLE, type GRADE_SETTINGS } from '../settings';
import { FailedGames, holdsFailedGames } from './failed-games';
import { findingOf, outcomeOfBuild, outcomeOfRun } from './outcome';
import { runCommand, type ShellCommand } from './run-command';
import { Submission } from './submission';

const FORMAT = { name: 'campus-war-grades', version: 1 };

type GradeValues = CommandValues<typeof GRADE_SETTINGS>;

/** What is done in each folder. */
interface GradingJob {
  readonly build: ShellCommand | null;
  readonly run: ShellCommand;
  readonly runs: number;
  readonly options: CheckOptions;
  readonly encoding: string | undefined;
}

export async function gradeClass(values: GradeValues, operands: readonly string[]): Promise<void> {
  const job = await gradingJobOf(values);
  const folders = foldersOf(operands);
  const present = folders.filter((folder) => whyNoFolder(folder) === null);
  if (present.length === 0) {
    const [first = ''] = operands;
    check.fail(`There is no folder to grade. ${whyNoFolder(first) ?? ''}`.trimEnd());
  }
  const failedGames = new FailedGames(values.keep, present);
  const submissions = folders.map((folder) => new Submission(folder, failedGames));

  const progress = new Progress('run', submissions.length * job.runs);
  await runAll(submissions, job, values.threads ?? allCores(), progress);
  const isPartial = progress.shortfall !== null;
  const grades = submissions
    .filter(({ runs, isGivenUp }) => runs > 0 || isGivenUp)
    .map((submission) => submission.grade(job.options.hands !== undefined));
  if (!grades.every(({ valid }) => valid)) process.exitCode ||= EXIT.failure;
  if (grades.length === 0) return progress.finish();

  const shown = grades.map((grade): Grade => ({ ...grade, folder: printable(grade.folder) }));
  await writeIfWanted(values.csv, () => gradesCsv(shown), isPartial);
  await writeIfWanted(
    values.report,
    () => gradesPage(shown, markPartial(GRADES_TITLE, isPartial), jobText(job)),
    isPartial,
  );
  const { run, build, runs, options } = job;
  const described = { run: run.command, build: build?.command ?? null, input: run.input, runs, rules: options.rules };
  await printResult(progress, { format: FORMAT, ...described, folders: grades }, values.json, () => gradesText(shown));
}

async function gradingJobOf(values: GradeValues): Promise<GradingJob> {
  const { run, build, input, runs, timeLimit, buildTimeLimit, outputLimit, encoding } = {
    ...GRADE_DEFAULTS,
    ...values,
  };
  if (!run?.trim()) check.fail('--run is missing: give the command that plays a game, such as --run "python3 war.py".');
  const typed = input === undefined ? '' : input.replace(/\\n|\r\n/g, '\n').replace(/\n?$/, '\n');
  return {
    build: build?.trim() ? { command: build, input: '', seconds: buildTimeLimit, megabytes: outputLimit } : null,
    run: { command: run, input: typed, seconds: timeLimit, megabytes: outputLimit },
    runs,
    options: await checkOptionsOf(values),
    encoding,
  };
}

/** What the report says was run. */
function jobText({ build, run, runs, options }: GradingJob): string[] {
  const given = (options.rules ?? {}) as Partial<Rules<number>>;
  const rules = RULE_KEYS.filter((key) => key in given).map((key) => `${flagOf(key)} ${ruleText(given, key)}`);
  const lines = [
    build && `Built with: ${build.command}`,
    `Run ${plural(runs, 'time')} with: ${run.command}`,
    run.input && `Input: ${JSON.stringify(run.input)}`,
    `Rules: ${rules.join(' ') || 'the standard game'}${options.hands ? ', from the given deal' : ''}`,
  ];
  return lines.flatMap((line) => (line ? printable(line) : []));
}

/** Null for a folder that a command can run in. */
function whyNoFolder(path: string): string | null {
  try {
    if (!statSync(path).isDirectory()) throw new Error('it is a file, not a folder');
    accessSync(path, constants.X_OK);
    return null;
  } catch (error) {
    return printable(`Cannot open ${path || '""'}: ${causeOf(error)}.`);
  }
}

/** Each folder once, by whatever names it is given. */
function foldersOf(operands: readonly string[]): string[] {
  const folders = new Map<string, string>();
  for (const operand of operands) {
    const folder = operand.replace(/(?<=[^/:])\/+$/, '');
    const isFolder = whyNoFolder(folder) === null;
    const identity = isFolder ? realpathSync.native(folder) : folder;
    const first = folders.get(identity);
    if (first !== undefined) printStderr(printable(`Note: ${first} is given again as ${operand}, and is graded once.`));
    else if (isFolder && holdsFailedGames(folder)) {
      printStderr(`Note: ${folder} holds earlier failing games, and is not graded.`);
    } else folders.set(identity, folder);
  }
  return [...folders.values()];
}

/**
 * The folders take turns. So no program runs beside itself, to share the files that it writes, and its runs are spread
 * over time, which gives more games to one that seeds its shuffle from the clock.
 */
async function runAll(
  submissions: readonly Submission[],
  job: GradingJob,
  threads: number,
  progress: Progress,
): Promise<void> {
  const stop = new AbortController();
  onInterruption(() => stop.abort());
  const queue = [...submissions];

  async function work(): Promise<void> {
    for (let next = queue.shift(); next && !stop.signal.aborted; next = queue.shift()) {
      const before = next.runs;
      await takeTurn(next, job, stop.signal);
      if (next.isGivenUp) progress.extend(next.runs - job.runs);
      else if (next.runs < job.runs) queue.push(next);
      if (next.runs > before) progress.advance(1);
    }
  }
  const workers = Array.from({ length: threads }, work);
  // A failure of our own ends the other programs before it is reported.
  await Promise.all(workers.map((worker) => worker.catch(() => stop.abort())));
  await Promise.all(workers);
}

/** Builds the program, or runs it once. */
async function takeTurn(submission: Submission, job: GradingJob, signal: AbortSignal): Promise<void> {
  const { folder } = submission;
  const missing = whyNoFolder(folder);
  if (missing !== null) return submission.giveUp({ finding: findingOf('no-folder', missing), text: '' });

  const build = submission.isBuilt ? null : job.build;
  const run = await runCommand(folder, build ?? job.run, signal);
  if (signal.aborted) return;
  if (!build) return submission.add(await outcomeOfRun(run, job.run, job.options, job.encoding));
  const failure = await outcomeOfBuild(run, build, job.encoding);
  if (failure) submission.giveUp(failure);
  else submission.isBuilt = true;
}

/** What there is to say of each program, and then the table, which so stays on the screen. */
function gradesText(grades: readonly Grade[]): string {
  const headings = ['Folder', 'result', 'right runs', 'distinct', ...GAME_CASES.map((each) => CASE_HEADINGS[each])];
  const rows = grades.map((grade) => {
    const seen = GAME_CASES.map((each) => (grade.cases.includes(each) ? 'yes' : '-'));
    const figures = [rightRunsText(grade), grouped(grade.distinctGames), ...seen];
    return [grade.folder, paintedResult(grade), ...(grade.runs > 0 ? figures : [])];
  });
  const sections = [
    ...grades
      .filter(({ valid, notes }) => !valid || notes.length > 0)
      .map((each) => detailsOf(each, grades.length === 1)),
    table(`llrr${'l'.repeat(GAME_CASES.length)}`, headings, rows, 2),
    `${style.dim(casesLegend())}\n${gradeTotals(grades)}`,
  ];
  return `${sections.join('\n\n')}\n`;
}

function detailsOf(grade: Grade, hasLines: boolean): string {
  const { folder, status, problem, excerpt, line, notes, kept } = grade;
  const lines = [
    problem,
    status === 'unreadable' && 'This is no verdict on the program.',
    ...(hasLines ? excerptText(excerpt, line) : []),
    ...notes.map(noteText),
    kept && `The whole text is in ${kept}`,
  ];
  return [`${style.bold(folder)}: ${paintedResult(grade)}`, ...lines.filter(Boolean)].join('\n  ');
}
