// Reads a command's flags, and joins them with its parameter file.
import { shown } from '@campus/input';
import { Option, type Command } from 'commander';
import { check, from } from '../failure';
import { printStderr } from '../output/terminal';
import { nameOfFile } from './read-file';
import { flagOf, keyNamed, type OpenSettings, type Setting, type Settings } from './settings';
import { variedName } from './variation';

class Flag extends Option {
  readonly setting: Setting<unknown>;

  constructor(name: string, setting: Setting<unknown>) {
    super(setting.placeholder ? `${name} <${setting.placeholder}>` : name, setting.help);
    this.setting = setting;
    this.hideHelp(setting.isHidden === true || this.negate);
  }
}

/** A command's flags, and all that was typed for them. Commander would keep only the last of each. */
export class Flags {
  readonly settings: Record<string, Setting<unknown>> = {};
  readonly #command: Command;
  readonly #typed = new Map<string, string[]>();

  constructor(command: Command, settings: Settings) {
    this.#command = command;
    for (const [key, setting] of Object.entries(settings)) {
      command.optionsGroup(setting.group ?? 'Options:');
      this.#add(flagOf(key), key, setting);
      // It beats a parameter file that turns the switch on.
      if (!setting.placeholder) this.#add(flagOf(key).replace('--', '--no-'), key, setting);
    }
  }

  /** Adds the flags among `args` that no list could have named beforehand. */
  addOpenFlags(args: readonly string[], { keyOf, setting }: OpenSettings): void {
    const listed = { ...this.settings };
    for (const name of new Set(args.flatMap((arg) => /^--[^\s|,<[=]+(?==|$)/.exec(arg) ?? []))) {
      const key = keyOf(name);
      if (key && !keyNamed(name, listed)) this.#add(name, key, setting);
    }
  }

  values(): Record<string, unknown> {
    const values: Record<string, unknown> = {};
    for (const [key, texts] of this.#typed) {
      const [setting, flag, last] = [this.settings[key]!, flagOf(key), texts.at(-1)!];
      if (texts.length > 1 && !setting.doesLastCount) check.fail(`${flag} is given twice: keep one.`);
      values[key] = setting.parse(last, flag);
      if (new Set(texts).size > 1) {
        printStderr(`Note: ${flag} is given more than once, and the last counts: ${shown(last)}.`);
      }
    }
    return values;
  }

  #add(name: string, key: string, setting: Setting<unknown>): void {
    const flag = new Flag(name, setting);
    this.settings[key] = setting;
    this.#command.addOption(flag).on(`option:${flag.name()}`, (text = String(!flag.negate)) => {
      // An empty variable in a script would otherwise make the next flag this one's value.
      if (/^(--[a-z]|-h$)/.test(String(text))) check.fail(`${name} needs a value before ${String(text)}.`);
      this.#typed.set(key, [...(this.#typed.get(key) ?? []), String(text)]);
    });
  }
}

type Given = Record<string, unknown>;

interface CommandContext {
  /** The command's. */
  readonly name: string;
  readonly settings: Settings;
  readonly related: Settings | undefined;
  readonly open: OpenSettings | undefined;
}

/**
 * A flag that cannot be used is refused. A parameter file may serve other runs too, so a key of it that is not used only
 * gets a note.
 */
export async function withParameterFile(flagged: Readonly<Given>, context: CommandContext): Promise<Given> {
  const { config, ...listed } = context.settings;
  const settings: Record<string, Setting<unknown>> = { ...listed };
  const values = { ...flagged };
  refuseConflicts(values, settings);

  if (config && typeof flagged.config === 'string') {
    const { readParameterFile } = await import('./json-file');
    const { name, related, open } = context;
    const known = { ...related, ...settings };
    const fromFile = await readParameterFile(flagged.config, known, open, flagged.encoding as string | undefined);
    for (const key of fromFile.keys()) if (open && !(key in known)) settings[key] = open.setting;
    const replaced = [...fromFile.keys()].flatMap((key) => settings[key]?.replaces ?? []);
    for (const [key, value] of fromFile) {
      const conflicting = keysInForce(flagged).find((flag) => conflicts(flag, key, settings));
      if (!(key in settings)) printStderr(`Note: ${name} does not use "${key}".`);
      else if (conflicting) printStderr(`Note: "${key}" is not used, since ${flagOf(conflicting)} is given.`);
      else if (!replaced.includes(key)) values[key] ??= value;
    }
    from(nameOfFile(flagged.config), () => refuseConflicts(values, settings));
  }

  const drop = (key: string, refusal: string, why: string): void => {
    if (key in flagged) check.fail(refusal);
    printStderr(`Note: "${key}" is not used${why}.`);
    delete values[key];
  };
  const varied = typeof values.vary === 'string' ? keyNamed(variedName(values.vary), settings) : undefined;
  for (const key of Object.keys(values)) {
    const { needs, addsToVariation } = settings[key] ?? {};
    if (needs && !values[needs]) {
      drop(key, `${flagOf(key)} needs ${flagOf(needs)}.`, ` without ${flagOf(needs)}`);
    } else if (varied && !addsToVariation && (key === varied || replaces(key, varied, settings))) {
      const name = flagOf(varied).slice(2);
      drop(key, `${flagOf(key)} and --vary ${name} cannot be used together: choose one.`, `, since ${name} is varied`);
    }
  }
  return values;
}

const eitherLists = (field: 'conflicts' | 'replaces') => (a: string, b: string, settings: Settings) =>
  Boolean(settings[a]?.[field]?.includes(b) || settings[b]?.[field]?.includes(a));

const replaces = eitherLists('replaces');

const conflicts = (a: string, b: string, settings: Settings): boolean =>
  eitherLists('conflicts')(a, b, settings) || replaces(a, b, settings);

/** A switch that is off conflicts with nothing. */
const keysInForce = (values: Given): string[] => Object.keys(values).filter((key) => values[key] !== false);

function refuseConflicts(values: Given, settings: Settings): void {
  const keys = keysInForce(values);
  for (const a of keys) {
    const b = keys.find((key) => conflicts(a, key, settings));
    if (b) check.fail(`${flagOf(a)} and ${flagOf(b)} cannot be used together: choose one.`);
  }
}
