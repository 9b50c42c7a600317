// A format is described once, and gives both its reader and its JSON Schema, so the two cannot drift apart.
// This is an entry point of its own: a namespace exported from the index would stay whole in every bundle.
import { suggestion, type Place } from './checker';
import { grouped, shown } from './phrases';

export type Schema = Readonly<Record<string, unknown>>;

export interface Shape<Value> {
  readonly schema: Schema;
  /** Gives a checked copy, or refuses the value at its place. */
  readonly read: (value: unknown, place: Place) => Value;
}

export type Fields<Value> = { readonly [Key in keyof Value]-?: Shape<Value[Key]> };

/** With a description, which editors show. */
export const about = <Value>(description: string, { schema, read }: Shape<Value>): Shape<Value> => ({
  schema: { description, ...schema },
  read,
});

export const boolean: Shape<boolean> = {
  schema: { type: 'boolean' },
  read: (value, place) => place.boolean(place.name, value),
};

export const integer = (minimum: number, maximum: number): Shape<number> => ({
  schema: { type: 'integer', minimum, maximum },
  read: (value, place) => place.integer(place.name, value, minimum, maximum),
});

export const number = (minimum: number, maximum: number): Shape<number> => ({
  schema: { type: 'number', minimum, maximum },
  read: (value, place) =>
    typeof value === 'number' && value >= minimum && value <= maximum
      ? value + 0
      : place.fail(`${place.name} must be a number from ${minimum} to ${maximum}, not ${shown(value)}.`),
});

/** `wanted` says in words what the pattern takes. */
export const matching = (pattern: RegExp, wanted: string): Shape<string> => ({
  schema: { type: 'string', pattern: pattern.source },
  read: (value, place) =>
    typeof value === 'string' && pattern.test(value)
      ? value
      : place.fail(`${place.name} must be ${wanted}, not ${shown(value)}.`),
});

/** Text that is safe to print: it has no line break or other control character. */
export const line = (longest: number): Shape<string> =>
  matching(
    new RegExp(`^(?=\\s*\\S)[^\\u0000-\\u001f\\u007f-\\u009f]{1,${longest}}$`, 'u'),
    `a line of 1 to ${longest} characters`,
  );

export const choice = <Choice extends string>(choices: readonly Choice[]): Shape<Choice> => ({
  schema: { enum: choices },
  read: (value, place) => place.choice(place.name, value, choices),
});

export const orNull = <Value>({ schema, read }: Shape<Value>): Shape<Value | null> => ({
  schema: { anyOf: [schema, { type: 'null' }] },
  read: (value, place) => (value === null ? null : read(value, place)),
});

export const list = <Item>(item: Shape<Item>, minItems: number, maxItems: number): Shape<readonly Item[]> => ({
  schema: { type: 'array', items: item.schema, minItems, maxItems },
  read(value, place) {
    const items = place.list(place.name, value);
    if (items.length < minItems || items.length > maxItems) {
      const range = minItems === maxItems ? minItems : `${minItems} to ${maxItems}`;
      place.fail(`${place.name} must be a list of ${range}, not of ${items.length}.`);
    }
    return items.map((each, i) => item.read(each, place.at(i)));
  },
});

/** An object with keys of the writer's choice. */
export const dictionary = <Item>(item: Shape<Item>): Shape<Readonly<Record<string, Item>>> => ({
  schema: { type: 'object', additionalProperties: item.schema },
  read: (value, place) =>
    Object.fromEntries(
      Object.entries(place.record(place.name, value)).map(([key, each]) => [key, item.read(each, place.at(key))]),
    ),
});

/** A key of `defaults` may be left out. If its default is undefined, it then stays out. Any other key is refused. */
export function record<Value>(fields: Fields<Value>, defaults: Partial<Value> = {}): Shape<Value> {
  const keys = Object.keys(fields) as (keyof Value & string)[];
  return {
    schema: {
      type: 'object',
      properties: Object.fromEntries(keys.map((key) => [key, fields[key].schema])),
      required: keys.filter((key) => !(key in defaults)),
      additionalProperties: false,
    },
    read(value, place) {
      const given = place.record(place.name, value);
      for (const key of Object.keys(given).filter((each) => !Object.hasOwn(fields, each))) {
        place.at(key).fail(`${shown(key)} is unknown in ${place.name}. ${suggestion(key, keys)}`);
      }
      const read: Partial<Value> = {};
      for (const key of keys) {
        if (given[key] !== undefined) read[key] = fields[key].read(given[key], place.at(key));
        else if (!(key in defaults)) place.fail(`${place.at(key).name} is missing.`);
        else if (defaults[key] !== undefined) read[key] = defaults[key];
      }
      return read as Value;
    },
  };
}

/** One of several records, told apart by the value of a key that they all have. */
export const tagged = <Value>(key: string, kinds: Readonly<Record<string, Shape<Value>>>): Shape<Value> => ({
  schema: { oneOf: Object.values(kinds).map(({ schema }) => schema) },
  read(value, place) {
    const kind = choice(Object.keys(kinds)).read(place.record(place.name, value)[key], place.at(key));
    return kinds[kind]!.read(value, place);
  },
});

/** One of several shapes, which `pick` tells apart by looking at the value. */
export const either = <Value>(
  kinds: readonly Shape<Value>[],
  pick: (value: unknown, place: Place) => number,
): Shape<Value> => ({
  schema: { anyOf: kinds.map(({ schema }) => schema) },
  read: (value, place) => kinds[pick(value, place)]!.read(value, place),
});

const MAX_JSON_DEPTH = 64;
const MAX_JSON_VALUES = 100_000;

/** Any JSON. The limits also end the copying of an object that holds itself. */
export const anyJson: Shape<unknown> = {
  schema: {},
  read(whole, place) {
    let values = 0;
    function copy(value: unknown, depth: number): unknown {
      if (depth > MAX_JSON_DEPTH || ++values > MAX_JSON_VALUES) {
        place.fail(`${place.name} may hold ${grouped(MAX_JSON_VALUES)} values, nested ${MAX_JSON_DEPTH} deep.`);
      }
      if (value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value)) return value;
      if (Array.isArray(value)) return Array.from(value, (each) => copy(each, depth + 1));
      if (Object.prototype.toString.call(value) !== '[object Object]') {
        place.fail(`${place.name} must be JSON, which cannot hold such a value: ${shown(value)}.`);
      }
      const entries = Object.entries(value as object).filter(([, each]) => each !== undefined);
      return Object.fromEntries(entries.map(([key, each]) => [key, copy(each, depth + 1)]));
    }
    return copy(whole, 1);
  },
};
