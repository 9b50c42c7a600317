import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { check } from './failure';
import { Flags, withParameterFile } from './input/flags';
import {
  encoding,
  inputFile,
  type CommandValues,
  type OpenSettings,
  type Settings,
  type Values,
} from './input/settings';
import { Output } from './output/output';
import { printable } from './output/terminal';

interface CommandSpec<Own extends Settings> {
  readonly name: string;
  readonly description: string;
  readonly examples: readonly string[];
  readonly settings: Own;
  readonly openSettings?: OpenSettings;
  /** The settings of the related commands, which may share a parameter file with this one. */
  readonly related?: Settings;
  /** The files or folders that it takes, such as `<file...>`, and what they are. */
  readonly operand?: readonly [string, string];
  readonly run: (values: CommandValues<Own>, operands: readonly string[]) => Promise<void>;
}

type GroupSpec = Pick<CommandSpec<Settings>, 'name' | 'description' | 'examples' | 'related'>;

const config = inputFile('a JSON file of settings, named as the flags; a flag beats the file');

export const examplesHelp = (examples: readonly string[]): string =>
  `\nExamples:\n${examples.map((example) => `  $ ${example}`).join('\n')}`;

/** Adds a group such as `campus war`, and returns the function that adds a command to it. */
export function addGroup(program: Command, { name, description, examples, related = {} }: GroupSpec) {
  const group = program.command(name).description(description).addHelpText('after', examplesHelp(examples));
  return <Own extends Settings>(spec: CommandSpec<Own>): void => addCommand(group, { related, ...spec });
}

/** Adds a command whose settings come from flags, then from `--config`. Its outputs are checked before it runs. */
export function addCommand<Own extends Settings>(parent: Command, spec: CommandSpec<Own>): void {
  const { openSettings: open, related } = spec;
  const command = parent.command(spec.name).description(spec.description);
  const flags = new Flags(command, { config, encoding, ...spec.settings });
  const takesFolders = spec.operand?.[0] === '<folder...>';
  parent.hook('preSubcommand', (_, chosen) => {
    if (chosen !== command) return;
    if (open) flags.addOpenFlags(parent.args, open);
    if (takesFolders) refuseFlagNames(parent.args);
  });
  if (spec.operand) command.argument(...spec.operand);
  command.addHelpText('after', examplesHelp(spec.examples));

  command.action(async () => {
    const name = parent.parent ? `${parent.name()} ${spec.name}` : spec.name;
    const values = await withParameterFile(flags.values(), { name, settings: flags.settings, related, open });
    const operands = (await Promise.all(command.args.map((operand) => expandWildcards(operand, takesFolders)))).flat();
    const inputs = Object.entries(values).flatMap(([key, value]) =>
      typeof value === 'string' && flags.settings[key]?.isPath?.(value) ? [value] : [],
    );
    const outputs = Object.values(values).filter((value) => value instanceof Output);
    refuseSharedFiles([...inputs, ...outputs.flatMap((output) => output.paths)], operands);
    for (const output of outputs) await output.check();
    await spec.run(values as Values<Own>, operands);
  });
}

/** The shell's `*` would turn somebody else's folder, named `--build=…`, into a command to run. */
function refuseFlagNames(args: readonly string[]): void {
  const name = args
    .slice(0, args.includes('--') ? args.indexOf('--') : undefined)
    .find((arg) => /^-./.test(arg) && existsSync(arg));
  if (name) {
    check.fail(
      `${printable(name)} is a name in this folder, but reads as a flag. Write ./* for *, or ./ before the name.`,
    );
  }
}

/**
 * The files, or folders, that `*` and `?` stand for, since Windows' shells leave them to the program. Letter case is
 * ignored on every system, so that a folder gives the same files wherever it is copied.
 */
async function expandWildcards(operand: string, onlyDirectories: boolean): Promise<string[]> {
  if (!/[*?]/.test(operand) || existsSync(operand)) return [operand];
  const { escapePath, glob } = await import('tinyglobby');
  // To a pattern, the backslash of `class\(A)` would be an escape.
  const path = process.platform === 'win32' ? operand.replaceAll('\\', '/') : operand;
  const [folder = ''] = /^[^*?]*\//.exec(path) ?? [];
  // Brackets, as in "* (1).txt", stay part of the name.
  const pattern = escapePath(path.slice(folder.length)).replace(/\\(?=[*?])/g, '');
  const names = await glob(pattern, {
    cwd: folder || '.',
    caseSensitiveMatch: false,
    expandDirectories: false,
    onlyDirectories,
  });
  return names.length > 0 ? names.sort().map((name) => folder + name) : [operand];
}

const identityOf = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

/** No two flags may name one file, nor a flag one of the operands, so an output never replaces an input. */
function refuseSharedFiles(flagged: readonly string[], operands: readonly string[]): void {
  const taken = new Set(operands.map(identityOf));
  for (const path of flagged.filter((each) => each !== '-' && each !== '')) {
    if (taken.has(identityOf(path))) check.fail(`${path} is named for two purposes: give each its own file.`);
    taken.add(identityOf(path));
  }
}
