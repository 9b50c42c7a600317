import { shown } from '@campus/input';
import { Option, type Command } from 'commander';
import { check } from '../failure';
import { tell } from '../output/tell';
import { flagOf, keyNamed, type OpenSettings, type Setting, type Settings } from './setting';

export class Flag extends Option {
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
  admit(args: readonly string[], { keyOf, setting }: OpenSettings): void {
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
      if (new Set(texts).size > 1) tell(`Note: ${flag} is given more than once, and the last counts: ${shown(last)}.`);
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
