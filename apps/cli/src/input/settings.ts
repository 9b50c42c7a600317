import { availableParallelism } from 'node:os';
import { parseCount, shown } from '@campus/input';
import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { check } from '../failure';
import { printStderr } from '../output/terminal';

/** One thing that a flag or a parameter file can set. Both go through the same `parse`. */
export interface Setting<Value> {
  /** What the flag takes; a switch takes nothing. */
  readonly placeholder?: string;
  readonly help: string;
  /** The heading under which `--help` lists it. */
  readonly group?: string;
  readonly conflicts?: readonly string[];
  /** The settings whose place it takes. It conflicts with them, except that a parameter file may have both. */
  readonly replaces?: readonly string[];
  /** The switch without which it means nothing. */
  readonly needs?: string;
  /** Whether a later flag overrides an earlier one, as a script's default is overridden. Otherwise a second is refused. */
  readonly doesLastCount?: boolean;
  /** Whether `--vary` adds its values to this one's, and does not take its place. */
  readonly addsToVariation?: boolean;
  /** Whether `--help` leaves it out, since another's help stands for it. */
  readonly isHidden?: boolean;
  /** All its values, if they can be listed. */
  readonly choices?: readonly string[];
  /** Whether a value is the path of a file. */
  readonly isPath?: (text: string) => boolean;
  /** `name` is what to call the setting in a refusal. */
  readonly parse: (text: string, name: string) => Value;
}

export type Settings = Readonly<Record<string, Setting<unknown>>>;

/** Settings whose names are the user's own, so that they cannot be listed. */
export interface OpenSettings {
  /** The key of a flag or of a name in a parameter file, if it is one of these. */
  readonly keyOf: (name: string) => string | undefined;
  readonly setting: Setting<unknown>;
}

export type Values<Of extends Settings> = { [Key in keyof Of]?: ReturnType<Of[Key]['parse']> };

export const flagOf = (key: string): string =>
  `--${key.replace(/\s+|(?<=[^\s\p{Lu}-])(?=\p{Lu})/gu, '-').toLowerCase()}`;

/** Makes `maxRounds`, `max-rounds` and `MAX_ROUNDS` alike. */
export const squash = (name: string): string => name.replace(/[\s_-]/g, '').toLowerCase();

export const keyNamed = <Of extends Settings>(name: string, settings: Of): (keyof Of & string) | undefined =>
  Object.keys(settings).find((key) => squash(key) === squash(name));

export function count(help: string, min: number, max?: number): Setting<number> {
  return {
    placeholder: 'n',
    help,
    doesLastCount: true,
    parse: (text, name) => parseCount(check, name, text, min, max),
  };
}

export function choice<Choice extends string>(help: string, choices: readonly Choice[]): Setting<Choice> {
  return {
    placeholder: 'name',
    help,
    choices,
    doesLastCount: true,
    parse: (text, name) => choices.find((each) => squash(each) === squash(text)) ?? check.choice(name, text, choices),
  };
}

export const LIST = 'list';

/** Several choices, with commas between them. */
export function choiceList<Choice extends string>(help: string, choices: readonly Choice[]): Setting<Choice[]> {
  const { parse } = choice(help, choices);
  return {
    placeholder: LIST,
    help,
    parse: (text, name) =>
      text
        .trim()
        .split(/[,;]/.test(text) ? /\s*[,;]\s*/ : /\s+/)
        .map((each, i) => parse(each, `Item ${i + 1} of ${name}`)),
  };
}

/** Text that its command reads for itself. */
export const text = (placeholder: string, help: string): Setting<string> => ({ placeholder, help, parse: String });

export function toggle(help: string): Setting<boolean> {
  const choices = ['false', 'true'];
  return {
    help,
    choices,
    doesLastCount: true,
    parse: (text, name) => check.choice(name, text.toLowerCase(), choices) === 'true',
  };
}

/** A file to write is an `outputFile`. */
export function inputFile(help: string): Setting<string> {
  const parse = (text: string, name: string): string => {
    // In JSON, the `\n` of "out\new.csv" is a line break.
    if (/\p{Cc}/u.test(text)) {
      check.fail(`${name} cannot be ${shown(text)}. In a parameter file, write / between folders.`);
    }
    return text || check.fail(`${name} needs the name of a file.`);
  };
  return { placeholder: 'file', help, isPath: () => true, parse };
}

export function inGroup<Of extends Settings>(group: string, settings: Of): Of {
  return Object.fromEntries(
    Object.entries(settings).map(([key, setting]) => [key, { ...setting, group }]),
  ) as Settings as Of;
}

export const FACTOR = 'x';

export function factor(help: string): Setting<number> {
  return {
    placeholder: FACTOR,
    help,
    doesLastCount: true,
    parse: (text, name) =>
      /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim())
        ? check.positive(name, Number(text))
        : check.fail(`${name} cannot be ${shown(text)}: write a number with a point, such as 1.5.`),
  };
}

// The settings that many commands share.

const MAX_THREADS = 256;

export const seed: Setting<string> = {
  placeholder: 'text',
  help: 'any text or number; the same seed gives the same games (default: a new one, shown on stderr)',
  doesLastCount: true,
  parse: (text, name) => text || check.fail(`${name} is empty: give some text or a number, or leave it out.`),
};

export const encoding: Setting<string> = {
  placeholder: 'name',
  help: 'the encoding of input files that have no BOM, such as windows-1252 (default: utf-8)',
  doesLastCount: true,
  parse: (text, name) =>
    normalizeEncoding(text) ??
    check.fail(`${name} cannot be ${shown(text)}. Use a name such as utf-8, windows-1252 (ANSI) or utf-16le.`),
};

/** What a command is given: its own settings, and `--encoding`, which they all take. */
export type CommandValues<Own extends Settings> = Values<Own> & { encoding?: string };

export const json = toggle('print one JSON object');

export const threads = count('threads to use; they never change the result (default: all cores)', 1, MAX_THREADS);

export const allCores = (): number => Math.min(availableParallelism(), MAX_THREADS);

export function pickSeed(): string {
  // Nine digits, since a spreadsheet would round twelve.
  const picked = String(Math.floor(1e8 + 9e8 * Math.random()));
  printStderr(`Seed: ${picked}`);
  return picked;
}
