import { Option, type Command } from 'commander';
import { check } from './failure';
import { encoding, type CommandValues } from './input/common-settings';
import { refuseSharedFiles } from './input/shared-files';
import { flagOf, LIST, type Setting, type Settings, type Values } from './input/setting';
import { expandWildcards } from './input/wildcards';

interface CommandSpec<Own extends Settings> {
  readonly name: string;
  readonly description: string;
  readonly examples: readonly string[];
  readonly settings: Own;
  /** The settings of the related commands, which may share a parameter file with this one. */
  readonly related?: Settings;
  /** The files that it takes, such as `<file...>`, and what they are. */
  readonly operand?: readonly [string, string];
  readonly run: (values: CommandValues<Own>, operands: readonly string[]) => Promise<void>;
}

export const examplesHelp = (examples: readonly string[]): string =>
  `\nExamples:\n${examples.map((example) => `  $ ${example}`).join('\n')}`;

/** Adds a command whose settings come from flags, then from `--config`. */
export function addCommand<Own extends Settings>(parent: Command, spec: CommandSpec<Own>): void {
  const command = parent.command(spec.name).description(spec.description);
  command.option(
    '--config <file>',
    'a JSON file of settings, named as the flags; a flag beats the file',
    oneValueOf('config', 'file'),
  );
  const settings: Settings = { encoding, ...spec.settings };
  for (const [key, setting] of Object.entries(settings)) {
    command.optionsGroup(setting.group ?? 'Options:');
    for (const option of optionsOf(key, setting)) command.addOption(option);
  }
  if (spec.operand) command.argument(...spec.operand);
  command.addHelpText('after', examplesHelp(spec.examples));
  command.action(async () => {
    const { config, ...flags } = command.opts<{ config?: string } & Record<string, string | boolean>>();
    const values: Record<string, unknown> = {};
    for (const [key, text] of Object.entries(flags)) values[key] = settings[key]!.parse(String(text), flagOf(key));
    refuseConflicts(values, settings);

    if (config !== undefined) {
      const { readParameterFile } = await import('./input/parameter-file');
      const name = parent.parent ? `${parent.name()} ${spec.name}` : spec.name;
      const known = { ...spec.related, ...settings };
      const flagged = keysInForce(values);
      const filed = await readParameterFile(config, known, values.encoding as string | undefined);
      const replaced = [...filed.keys()].flatMap((key) => settings[key]?.replaces ?? []);
      for (const [key, value] of filed) {
        const rival = flagged.find((flag) => conflicts(flag, key, settings));
        if (!(key in settings)) console.error(`Note: ${name} does not use "${key}".`);
        else if (rival) console.error(`Note: "${key}" is not used, since ${flagOf(rival)} is given.`);
        else if (!replaced.includes(key)) values[key] ??= value;
      }
      refuseConflicts(values, settings);
    }
    dropNeedless(values, Object.keys(flags), settings);
    const files = Object.keys(values).filter((key) => settings[key]!.isPath?.(String(values[key])));
    const paths = [config, ...files.map((key) => values[key])].filter((path) => typeof path === 'string');
    const operands = (await Promise.all(command.args.map(expandWildcards))).flat();
    refuseSharedFiles(paths, operands);
    await spec.run(values as Values<Own>, operands);
  });
}

/** A switch has a `--no-` form too, which beats a parameter file that turns it on. */
function optionsOf(key: string, { placeholder, help, isHidden = false }: Setting<unknown>): Option[] {
  const flag = flagOf(key);
  if (!placeholder) return [new Option(flag, help), new Option(flag.replace('--', '--no-')).hideHelp()];
  return [new Option(`${flag} <${placeholder}>`, help).argParser(oneValueOf(key, placeholder)).hideHelp(isHidden)];
}

/** A later number or name beats an earlier one, as is usual. Two of these, though, would be expected to add up. */
const ADDITIVE = ['file', 'cards', 'rule', LIST];

function oneValueOf(key: string, placeholder: string): (text: string, earlier: string | undefined) => string {
  return (text, earlier) => {
    // An empty variable in a script would otherwise make the next flag this one's value.
    if (/^(--[a-z]|-h$)/.test(text)) check.fail(`${flagOf(key)} needs a value before ${text}.`);
    if (earlier !== undefined && ADDITIVE.includes(placeholder)) check.fail(`${flagOf(key)} is given twice: keep one.`);
    return text;
  };
}

const rivalsOf = (setting?: Setting<unknown>): string[] => [
  ...(setting?.conflicts ?? []),
  ...(setting?.replaces ?? []),
];

const conflicts = (a: string, b: string, settings: Settings): boolean =>
  rivalsOf(settings[a]).includes(b) || rivalsOf(settings[b]).includes(a);

/** A switch that is off conflicts with nothing. */
const keysInForce = (values: Record<string, unknown>): string[] =>
  Object.keys(values).filter((key) => values[key] !== false);

/** Without the switch that it needs, a flag is refused. A parameter file may serve other runs too, so its key is not. */
function dropNeedless(values: Record<string, unknown>, flagged: readonly string[], settings: Settings): void {
  for (const key of Object.keys(values)) {
    const { needs } = settings[key]!;
    if (needs === undefined || values[needs]) continue;
    if (flagged.includes(key)) check.fail(`${flagOf(key)} needs ${flagOf(needs)}.`);
    console.error(`Note: "${key}" is not used without ${flagOf(needs)}.`);
    values[key] = undefined;
  }
}

function refuseConflicts(values: Record<string, unknown>, settings: Settings): void {
  const keys = keysInForce(values);
  for (const a of keys) {
    const b = keys.find((key) => conflicts(a, key, settings));
    if (b) check.fail(`${flagOf(a)} and ${flagOf(b)} cannot be used together: choose one.`);
  }
}
