// What one run, or a build, says about a program.
import { createHash } from 'node:crypto';
import { constants } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { grouped, plural } from '@campus/input';
import { linesAround, type Finding, type GradeStatus, type NumberedLine } from '@campus/reports';
import { checkTranscript, type CheckOptions, type Verdict } from '@campus/war-engine';
import { decode, withEncodingAdvice } from '../../input/read-file';
import { printable } from '../../output/terminal';
import type { Run, ShellCommand } from './run-command';

const LINES_BEFORE = 10;
const LINES_AFTER = 4;
const LINE_WIDTH = 200;
const ERROR_LINES = 20;
/** How much of stderr is searched for the cause. */
const ERROR_CHARACTERS = 2 ** 16;
/** A text that was cut off stops early somewhere in so many last lines, through no fault of the game. */
const LINES_AT_CUT = 20;
/** Hardly any game that ends has more rounds. */
const LONG_GAME = 5000;

const NAMES_AN_ERROR = /^(?!\s).*(error|exception|panicked)\b/i;
/** What Python and Java say when they read past the end of the input. */
const WANTS_INPUT = /EOFError|NoSuchElementException[^]*Scanner/;
/** A text that stops at a question, which has no line end. */
const ENDS_IN_PROMPT = /[?:>] *$/;

export interface Outcome {
  readonly finding: Finding;
  /** All that was printed: stdout, and then stderr. */
  readonly text: string;
}

export interface RunOutcome extends Outcome {
  readonly verdict: Verdict;
  /** Equal for runs that printed the same. Null if it printed nothing. */
  readonly digest: string | null;
}

export const findingOf = (status: GradeStatus, problem: string | null): Finding => ({
  status,
  problem,
  line: null,
  excerpt: [],
  stderr: [],
});

/** Null for a build that went well. */
export async function outcomeOfBuild(
  run: Run,
  shell: ShellCommand,
  encoding: string | undefined,
): Promise<Outcome | null> {
  if (!run.limit && run.exit === 0) return null;
  const [stdout, stderr] = [await decode('', run.stdout, encoding), await decode('', run.stderr, encoding)];
  // A compiler's first error is the one to mend, and some print it on stdout.
  const errors = linesOf(stderr.text.slice(0, ERROR_CHARACTERS));
  const printed = linesOf(stdout.text.slice(0, ERROR_CHARACTERS));
  const cause = [...errors, ...printed].find((line) => NAMES_AN_ERROR.test(line)) ?? errors[0];
  const finding = {
    ...findingOf('build-failed', `The build ${endingOf(run, shell, cause)}`),
    excerpt: excerptOf(stdout.text, null),
    stderr: errors.slice(0, ERROR_LINES),
  };
  return { finding, text: joined(stdout.text, stderr.text) };
}

export async function outcomeOfRun(
  run: Run,
  shell: ShellCommand,
  options: CheckOptions,
  encoding: string | undefined,
): Promise<RunOutcome> {
  const [stdout, stderr] = [await decode('', run.stdout, encoding), await decode('', run.stderr, encoding)];
  const verdict = checkTranscript(stdout.text, options);
  const isSilent = !/\S/.test(stdout.text);
  const problem =
    verdict.problem && printable(withEncodingAdvice(verdict.problem, stdout, encoding).replaceAll('\n', ' '));
  const errors = linesOf(stderr.text.slice(-ERROR_CHARACTERS));

  let finding: Finding = { ...findingOf(verdict.status, problem), line: verdict.line };
  if (run.limit || run.exit !== 0) {
    const status = run.limit ? ({ time: 'timed-out', output: 'endless-output' } as const)[run.limit] : 'crashed';
    const line = isSilent || isAtCut(verdict, stdout.text, run) ? null : verdict.line;
    const sentences = [
      `It ${endingOf(run, shell, errors.findLast((each) => NAMES_AN_ERROR.test(each)) ?? errors.at(-1))}`,
      line === null ? gameSoFar(verdict) : problem,
      WANTS_INPUT.test(errors.join()) && 'It wants more input than --input gives.',
    ];
    finding = { ...findingOf(status, sentences.filter(Boolean).join(' ')), line };
  } else if (isSilent) {
    const advice = errors.length > 0 ? 'If its game is on stderr, end --run with 2>&1.' : 'Does it need --input?';
    finding = findingOf('no-output', `It printed nothing on stdout. ${advice}`);
  } else if (problem && ENDS_IN_PROMPT.test(stdout.text.slice(-LINE_WIDTH))) {
    finding = { ...finding, problem: `${problem} It stops at a prompt, so it may need more --input.` };
  }
  if (finding.status !== 'valid') {
    finding = { ...finding, excerpt: excerptOf(stdout.text, finding.line), stderr: errors.slice(-ERROR_LINES) };
  }
  const digest = isSilent ? null : createHash('sha256').update(run.stdout).digest('base64');
  return { finding, verdict, digest, text: joined(stdout.text, stderr.text) };
}

/** The rest of a sentence on how a command failed. `cause` is a line that it printed. */
function endingOf({ limit, exit }: Run, { seconds, megabytes }: ShellCommand, cause: string | undefined): string {
  if (limit === 'time') return `had not ended at the time limit of ${plural(seconds, 'second')}.`;
  if (limit === 'output') return `printed more than the limit of ${grouped(megabytes)} MB.`;
  // A shell tells of a signal by its exit code.
  const signal = Object.entries(constants.signals).find(([name, number]) => exit === name || exit === 128 + number);
  return `${signal ? `was ended by ${signal[0]}` : `exited with code ${exit}`}${cause ? `: "${cause.trim()}"` : ''}.`;
}

function gameSoFar({ valid, rounds }: Verdict): string {
  if (valid) return 'The game that it printed before that is right.';
  if (rounds === 0) return '';
  return `It had played ${plural(rounds, 'round')} by then${rounds > LONG_GAME ? ', so it may lack a round cap' : ''}.`;
}

/** Whether the checker objects only to where the text was cut off: at a limit, or within a line by a crash. */
function isAtCut({ line }: Verdict, text: string, { limit }: Run): boolean {
  if (line === null) return false;
  const last = lineCountOf(text);
  return limit ? line > last - LINES_AT_CUT : line >= last && !text.endsWith('\n');
}

function lineCountOf(text: string): number {
  let count = 0;
  for (let start = 0; start < text.length; start = text.indexOf('\n', start) + 1 || text.length) count++;
  return count;
}

/** A line of a program's as plain text, without its colours. */
function plain(line: string): string {
  const text = stripVTControlCharacters(line.slice(0, 10 * LINE_WIDTH)).replaceAll('\t', ' ');
  return printable(text.length > LINE_WIDTH ? `${text.slice(0, LINE_WIDTH)}…` : text);
}

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .filter((line) => line.trim())
    .map(plain);

/** The lines around one, or else the last. */
function excerptOf(whole: string, line: number | null): NumberedLine[] {
  const lines = linesAround(whole, line ?? lineCountOf(whole), LINES_BEFORE, line === null ? 0 : LINES_AFTER);
  return lines.map(({ number, text }) => ({ number, text: plain(text) }));
}

const joined = (stdout: string, stderr: string): string =>
  stdout && stderr && !stdout.endsWith('\n') ? `${stdout}\n${stderr}` : stdout + stderr;
