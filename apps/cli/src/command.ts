import type { Command } from 'commander';
import { check } from './failure';
import { refuseSharedFiles } from './input/shared-files';
import { flagOf, type Settings, type Values } from './input/setting';

interface CommandSpec<Own extends Settings> {
  readonly name: string;
  readonly description: string;
  readonly examples: readonly string[];
  readonly settings: Own;
  /** The settings of the related commands, which may share a parameter file with this one. */
  readonly related?: Settings;
  /** Such as `<file...>`, and what it is. */
  readonly operand?: readonly [string, string];
  readonly run: (values: Values<Own>, operands: readonly string[]) => Promise<void>;
}

export const examplesHelp = (examples: readonly string[]): string =>
  `\nExamples:\n${examples.map((example) => `  $ ${example}`).join('\n')}`;

/** Adds a command whose settings come from flags, then from `--config`. */
export function addCommand<Own extends Settings>(parent: Command, spec: CommandSpec<Own>): void {
  const command = parent.command(spec.name).description(spec.description);
  command.option('--config <file>', 'a JSON file of settings, named as the flags; a flag beats the file');
  for (const [key, { placeholder, help, group = 'Options:' }] of Object.entries(spec.settings)) {
    command.optionsGroup(group).option(placeholder ? `${flagOf(key)} <${placeholder}>` : flagOf(key), help);
  }
  if (spec.operand) command.argument(...spec.operand);
  command.addHelpText('after', examplesHelp(spec.examples));
  command.action(async () => {
    const { config, ...flags } = command.opts<Record<string, string | boolean>>();
    const values: Record<string, unknown> = {};
    for (const [key, text] of Object.entries({ config, ...flags })) {
      // An empty variable in a script would otherwise make the next flag this one's value.
      if (command.options.some(({ long }) => long === String(text).split('=')[0])) {
        check.fail(`${flagOf(key)} needs a value before ${text}.`);
      }
    }
    for (const [key, text] of Object.entries(flags)) values[key] = spec.settings[key]!.parse(String(text), flagOf(key));
    refuseConflicts(values, spec.settings);

    if (config !== undefined) {
      const { readParameterFile } = await import('./input/parameter-file');
      for (const [key, value] of await readParameterFile(String(config), { ...spec.related, ...spec.settings })) {
        if (!(key in spec.settings)) {
          console.error(`Note: ${parent.parent ? `${parent.name()} ` : ''}${spec.name} does not use "${key}".`);
        } else if (!Object.keys(flags).some((flag) => flag === key || conflicts(flag, key, spec.settings))) {
          values[key] = value;
        }
      }
      refuseConflicts(values, spec.settings);
    }
    const files = Object.keys(values).filter((key) => spec.settings[key]!.placeholder === 'file');
    refuseSharedFiles(
      [config, ...files.map((key) => values[key])].filter((path) => typeof path === 'string'),
      command.args,
    );
    await spec.run(values as Values<Own>, command.args);
  });
}

const conflicts = (a: string, b: string, settings: Settings): boolean =>
  [settings[a]?.conflicts?.includes(b), settings[b]?.conflicts?.includes(a)].includes(true);

function refuseConflicts(values: Record<string, unknown>, settings: Settings): void {
  for (const a of Object.keys(values)) {
    const b = Object.keys(values).find((key) => conflicts(a, key, settings));
    if (b) check.fail(`${flagOf(a)} and ${flagOf(b)} cannot be used together: choose one.`);
  }
}
