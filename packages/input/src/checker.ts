import { grouped, listed, shown } from './phrases';

/** Turns unknown values into typed ones, or throws its owner's kind of error with the value and the fix. */
export class Checker {
  readonly #toError: (message: string) => Error;

  constructor(toError: (message: string) => Error) {
    this.#toError = toError;
  }

  fail(message: string): never {
    throw this.#toError(message);
  }

  integer(name: string, value: unknown, min: number, max = Number.MAX_SAFE_INTEGER): number {
    if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value + 0;
    const range = max === Number.MAX_SAFE_INTEGER ? 'up' : `to ${grouped(max)}`;
    this.fail(`${name} must be a whole number from ${grouped(min)} ${range}, not ${shown(value)}.`);
  }

  /** A whole number too large for JSON, written as text. */
  digits(name: string, value: unknown): bigint {
    if (typeof value === 'string' && /^\d{1,40}$/.test(value)) return BigInt(value);
    this.fail(`${name} must be a whole number in quotes, not ${shown(value)}.`);
  }

  positive(name: string, value: unknown): number {
    if (typeof value === 'number' && value > 0 && value < Infinity) return value;
    this.fail(`${name} must be a positive number, not ${shown(value)}.`);
  }

  nonNegative(name: string, value: unknown): number {
    if (typeof value === 'number' && value >= 0 && value < Infinity) return value + 0;
    this.fail(`${name} must be a number from 0 up, not ${shown(value)}.`);
  }

  /** A win rate, or the like. */
  share(name: string, value: unknown): number {
    if (typeof value === 'number' && value > 0 && value <= 1) return value;
    this.fail(`${name} must be above 0 and up to 1, such as 0.4 for 40%, not ${shown(value)}.`);
  }

  boolean(name: string, value: unknown): boolean {
    return typeof value === 'boolean' ? value : this.fail(`${name} must be true or false, not ${shown(value)}.`);
  }

  text(name: string, value: unknown): string {
    return typeof value === 'string' ? value : this.fail(`${name} must be text, not ${shown(value)}.`);
  }

  choice<Choice extends string>(name: string, value: unknown, choices: readonly Choice[]): Choice {
    if (choices.includes(value as Choice)) return value as Choice;
    this.fail(`${name} cannot be ${shown(value)}. ${suggestion(value, choices)}`);
  }

  list(name: string, value: unknown, length?: number): readonly unknown[] {
    // Spreading turns the gaps of a sparse list, which `map` would skip, into undefined.
    if (Array.isArray(value) && (length === undefined || value.length === length)) return [...(value as unknown[])];
    this.fail(`${name} must be a list${length === undefined ? '' : ` of ${length}`}, not ${shown(value)}.`);
  }

  /** With `keys`, any other key is refused, so that a misspelt option is never ignored. */
  record(name: string, value: unknown, keys?: readonly string[]): Readonly<Record<string, unknown>> {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      this.fail(`${name} must be an object, not ${shown(value)}.`);
    }
    const stray = keys && Object.keys(value).find((key) => !keys.includes(key));
    if (keys && stray !== undefined) this.fail(`${shown(stray)} is unknown in ${name}. ${suggestion(stray, keys)}`);
    return value as Record<string, unknown>;
  }

  /** A seed in its one canonical form, as text. */
  seed(value: unknown): string {
    if ((typeof value === 'string' && value !== '') || Number.isSafeInteger(value)) return String(value);
    if (value === undefined) this.fail('A seed is needed: give some text or a whole number, such as seed: 42.');
    this.fail(`The seed must be some text or a whole number, not ${shown(value)}.`);
  }

  /** A saved generator. One of all zeros would yield nothing but zeros. */
  randomState(name: string, value: unknown): readonly [number, number, number, number] {
    const words = this.list(name, value, 4);
    const word = (i: number): number => this.integer(`${name}[${i}]`, words[i], 0, 2 ** 32 - 1);
    if (words.every((each) => each === 0)) this.fail(`${name} cannot be all zeros.`);
    return [word(0), word(1), word(2), word(3)];
  }

  json(name: string, text: string): unknown {
    try {
      return JSON.parse(text.replace(/^\uFEFF/, ''));
    } catch {
      this.fail(`${name} is not whole JSON: it is cut short, damaged, or another kind of file.`);
    }
  }

  /** The `format` field of a stored document, which must have this name and no later version. Returns its version. */
  format(value: unknown, { name, version }: { name: string; version: number }): number {
    const found = (typeof value === 'object' && value !== null ? value : {}) as Record<string, unknown>;
    if (found.name !== name) {
      this.fail(`This is not a ${name}${typeof found.name === 'string' ? ` but a ${shown(found.name)}` : ''}.`);
    }
    const foundVersion = this.integer('format.version', found.version, 1);
    if (foundVersion > version) {
      this.fail(`This ${name} has version ${foundVersion}, from a newer release. Upgrade to open it.`);
    }
    return foundVersion;
  }
}

/** The keys and indexes that lead to a value in a JSON document. */
export type Path = readonly (string | number)[];

/** A place in a document, whose refusals carry its path. */
export class Place extends Checker {
  /** Such as `waves[1][0]`; the document's own name at its top. */
  readonly name: string;
  readonly #path: Path;
  readonly #toError: (message: string, path: Path) => Error;

  constructor(name: string, toError: (message: string, path: Path) => Error, path: Path = []) {
    super((message) => toError(message, path));
    this.name = name;
    this.#path = path;
    this.#toError = toError;
  }

  at(key: string | number): Place {
    const isWord = typeof key === 'string' && /^[\w$]{1,40}$/.test(key);
    const name = !isWord ? `${this.name}[${shown(key)}]` : this.#path.length > 0 ? `${this.name}.${key}` : key;
    return new Place(name, this.#toError, [...this.#path, key]);
  }
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + +(a[i] !== b[j])));
    row = next;
  }
  return row[b.length]!;
}

/** A sentence that offers the nearest choice if one is near, and else all of them. */
export function suggestion(given: unknown, choices: readonly string[]): string {
  const word = typeof given === 'string' ? given.slice(0, 64).toLowerCase() : '';
  const distances = choices.map((choice) => editDistance(word, choice.toLowerCase()));
  const least = Math.min(...distances);
  const nearest =
    least <= Math.max(word.length / 3, Math.min(2, word.length - 2))
      ? choices[distances.indexOf(least)]
      : choices.find((choice) => word.length > 2 && choice.toLowerCase().startsWith(word));
  return nearest === undefined ? `Use ${listed(choices)}.` : `Did you mean "${nearest}"?`;
}
