import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { CLASSIC_STAGE, formatStage, readStage, STAGES, type Encounter, type Stage } from '@campus/battle';
import { shown, suggestion } from '@campus/input';
import { check } from '../failure';
import { nameOfFile, readFile } from '../input/read-file';
import { inputFile, squash, type Setting } from '../input/settings';
import { print } from '../output/print';
import { printStderr } from '../output/terminal';

const OWN_STAGES = new Map<string, readonly Stage[]>([
  ...[...STAGES, CLASSIC_STAGE].map((stage) => [stage.id, [stage]] as const),
  ['all', STAGES],
]);
const OWN_NAMES = [...OWN_STAGES.keys()];

export const STAGE_RANGE = `${STAGES[0]!.id} to ${STAGES.at(-1)!.id}`;

const ownNameOf = (text: string): string | undefined => OWN_NAMES.find((name) => squash(name) === squash(text));

export const stage: Setting<string> = {
  placeholder: 'stage',
  help: `a stage of the Campaign (${STAGE_RANGE}), all of them (all), or a stage file (default: classic)`,
  isPath: (text) => ownNameOf(text) === undefined,
  parse: (text, name) => ownNameOf(text) ?? inputFile('').parse(text, name),
};

/** What a refusal calls a stage that `--stage` has named. */
export const sourceOf = ({ id }: Stage, name = CLASSIC_STAGE.id): string =>
  OWN_STAGES.has(name) ? id : nameOfFile(name);

/** The stages that `--stage` names. */
export async function loadStages(name = CLASSIC_STAGE.id, encoding?: string): Promise<readonly Stage[]> {
  const own = OWN_STAGES.get(name);
  if (own) return own;
  if (name !== '-' && !basename(name).includes('.') && !existsSync(name)) {
    check.fail(`There is no stage or file ${shown(name)}. ${suggestion(basename(name), OWN_NAMES)}`);
  }
  const { parseDocument } = await import('../input/json-file');
  const advice = 'To start from a stage of ours, run: campus battle stage atlantis-1';
  const loaded = await readFile(name, { encoding }, (file) => parseDocument(file, advice, readStage));
  for (const unused of unusedIn(loaded.encounter)) {
    printStderr(`Note: the stage defines ${shown(unused)}, but does not use it.`);
  }
  return [loaded];
}

/** One that was renamed only where it is defined would otherwise give way to ours, unnoticed. */
function unusedIn({ waves, endless, enemies, characters, abilities }: Encounter): string[] {
  const used = [...waves.flat(), ...endless, ...[...enemies, ...characters].map(({ ability }) => ability)];
  return [...enemies, ...abilities].map(({ name }) => name).filter((name) => !used.includes(name));
}

/** `campus battle stage`. A file of the user's comes back checked, with all that it left out. */
export async function printStage(
  { encoding }: { encoding?: string },
  [text, ...more]: readonly string[],
): Promise<void> {
  const stages = await loadStages(stage.parse(text!, 'The stage'), encoding);
  if (stages.length > 1 || more.length > 0) check.fail(`Name one stage, from ${STAGE_RANGE}, or one file.`);
  await print(formatStage(stages[0]!));
}
