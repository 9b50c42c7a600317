import { Place } from '@campus/input';
import type { Shape } from '@campus/input/shape';
import { Match3Error } from '../errors';
import { LEVEL_FORMAT, type Level } from './level';
import { levelShape, type LevelFile } from './level-file';
import { Plan } from './plan';

let fileShape: Shape<LevelFile> | undefined;
/** Of the levels that `parseLevel` gave. They are frozen, so their plans stay true. */
const plans = /* @__PURE__ */ new WeakMap<object, Plan>();

/**
 * Checks a level file, given as JSON text or as an object, and fills in its defaults. A mistake throws a
 * {@link Match3Error} whose `path` and `cell` say where it is.
 */
export function parseLevel(json: unknown): Level {
  return planOf(json).level;
}

export function planOf(json: unknown): Plan {
  const known = plans.get(json as object);
  if (known) return known;
  const top = new Place('the level', (message, path) => new Match3Error('invalid-level', capitalized(message), path));
  const given = top.record(top.name, typeof json === 'string' ? top.json(top.name, json) : json);
  if (given.format !== undefined) top.at('format').format(given.format, LEVEL_FORMAT);
  const plan = new Plan((fileShape ??= levelShape()).read(given, top));
  plans.set(frozen(plan.level), plan);
  return plan;
}

const capitalized = (message: string): string => message.replace(/^the level/, 'The level');

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
