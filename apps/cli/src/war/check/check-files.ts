import { linesAround } from '@campus/reports';
import { checkTranscript, type CheckOptions } from '@campus/war-engine';
import { EXIT, isBadInput } from '../../failure';
import type { CommandValues } from '../../input/common-settings';
import { readFile, withEncodingAdvice } from '../../input/read-file';
import { print, printJson } from '../../output/print';
import { writeBeside } from '../../output/write-beside';
import { givenHands } from '../hands';
import { givenRules } from '../rule-settings';
import { TRANSCRIPT_MEGABYTES, type CHECK_SETTINGS, type CHECKER_SETTINGS } from '../settings';
import { excerptText, verdictsCsv, verdictsText, verdictText, type FileVerdict } from './verdicts';

const FORMAT = { name: 'campus-war-check', version: 1 };
const NOT_OPENED = {
  valid: false,
  status: 'not-opened',
  line: null,
  problem: null,
  pickups: [],
  rounds: 0,
  games: 0,
  cap: null,
  notes: [],
  cases: [],
} as const;
const LINES_BEFORE = 4;

export async function checkOptionsOf(values: CommandValues<typeof CHECKER_SETTINGS>): Promise<CheckOptions> {
  const options = { hands: await givenHands(values), rules: givenRules(values) };
  // Rules that do not fit together are the command's fault, and no file's.
  checkTranscript('', options);
  return options;
}

export async function checkFiles(
  values: CommandValues<typeof CHECK_SETTINGS>,
  paths: readonly string[],
): Promise<void> {
  const { json, csv, encoding } = values;
  const options = await checkOptionsOf(values);

  const checked = [];
  for (const path of paths) checked.push(await checkFile(path, options, encoding));
  const files = checked.map(({ verdict }) => verdict);
  if (!files.every(({ valid }) => valid)) process.exitCode = EXIT.failure;

  await writeBeside(csv, () => verdictsCsv(files));
  if (json) await printJson({ format: FORMAT, rules: options.rules, files });
  else await print(files.length > 1 ? verdictsText(files) : verdictText(checked[0]!.verdict, checked[0]!.excerpt));
}

/** A file that cannot be opened is not valid, and has no line. */
async function checkFile(
  path: string,
  options: CheckOptions,
  encoding: string | undefined,
): Promise<{ verdict: FileVerdict; excerpt: string[] }> {
  try {
    return await readFile(path, { encoding, megabytes: TRANSCRIPT_MEGABYTES }, (file) => {
      const verdict = checkTranscript(file.text, options);
      const { line, problem } = verdict;
      return {
        verdict: { file: path, ...verdict, problem: problem && withEncodingAdvice(problem, file, encoding) },
        excerpt: line === null ? [] : excerptText(linesAround(file.text, line, LINES_BEFORE), line),
      };
    });
  } catch (error) {
    if (!isBadInput(error)) throw error;
    return { verdict: { file: path, ...NOT_OPENED, problem: error.message }, excerpt: [] };
  }
}
