import { checkTranscript, LIMITS, type CheckOptions } from '@campus/war-engine';
import { EXIT, isBadInput } from '../../failure';
import type { CommandValues } from '../../input/common-settings';
import { MEGABYTE, readFile, withEncodingAdvice } from '../../input/read-file';
import { print, printJson } from '../../output/print';
import { writeBeside } from '../../output/write-beside';
import { givenHands } from '../hands';
import { givenRules } from '../rule-settings';
import type { CHECK_SETTINGS } from '../settings';
import { excerptOf, verdictsCsv, verdictsText, verdictText, type FileVerdict } from './verdicts';

const FORMAT = { name: 'campus-war-check', version: 1 };
/** A file of so many bytes has no more characters than the library takes. */
const MEGABYTES = Math.floor(LIMITS.transcript / MEGABYTE);

export async function checkFiles(
  values: CommandValues<typeof CHECK_SETTINGS>,
  paths: readonly string[],
): Promise<void> {
  const { json, csv, encoding } = values;
  const options = { hands: await givenHands(values), rules: givenRules(values) };
  // Rules that do not fit together are the command's fault, and no file's.
  checkTranscript('', options);

  const checked = [];
  for (const path of paths) checked.push(await checkFile(path, options, encoding));
  const files = checked.map(({ verdict }) => verdict);
  if (!files.every(({ valid }) => valid)) process.exitCode = EXIT.failure;

  await writeBeside(csv, () => verdictsCsv(files));
  if (json) await printJson({ format: FORMAT, rules: options.rules, files });
  else await print(files.length > 1 ? verdictsText(files) : verdictText(checked[0]!.verdict, checked[0]!.excerpt));
}

/** A file that cannot be read is not valid, and has no line. */
async function checkFile(
  path: string,
  options: CheckOptions,
  encoding: string | undefined,
): Promise<{ verdict: FileVerdict; excerpt: string[] }> {
  try {
    return await readFile(path, { encoding, megabytes: MEGABYTES }, (file) => {
      const { valid, line, problem, pickups } = checkTranscript(file.text, options);
      return {
        verdict: { file: path, valid, line, problem: problem && withEncodingAdvice(problem, file, encoding), pickups },
        excerpt: line === null ? [] : excerptOf(file.text, line),
      };
    });
  } catch (error) {
    if (!isBadInput(error)) throw error;
    return { verdict: { file: path, valid: false, line: null, problem: error.message, pickups: [] }, excerpt: [] };
  }
}
