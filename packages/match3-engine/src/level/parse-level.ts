import { plainJson, Place } from '@campus/input';
import type { Shape } from '@campus/input/shape';
import { STANDARD_PIECES } from '../definitions';
import { Match3Error } from '../errors';
import { STANDARD_SPECIALS, type SpecialTile } from '../special-tiles';
import { LEVEL_FORMAT, MOVE_LEFT_POINTS, SECOND_LEFT_POINTS, type Level } from './level';
import { levelShape, type LevelFile } from './level-file';
import { CompiledLevel } from './plan';
import { signsIn } from './read-tiles';

let fileShape: Shape<LevelFile> | undefined;
/** Of the levels that `parseLevel` gave. They are frozen, so what is compiled stays true. Null until one of a pack is played. */
const compiledLevels = /* @__PURE__ */ new WeakMap<object, CompiledLevel | null>();

/**
 * Checks a level file, given as JSON text or as an object, brings it to the newest version and fills in its defaults. A
 * mistake throws a {@link Match3Error} whose `path` and `cell` say where it is.
 */
export function parseLevel(json: unknown): Level {
  return compileLevel(json).level;
}

/** For one of many. A compiled level takes 20 times the memory of its file, so it is made again when it is needed. */
export function parseForLater(json: object): Level {
  const { level } = compileLevel(json);
  compiledLevels.set(level, null);
  return level;
}

export function isValidLevel(json: unknown): boolean {
  try {
    return Boolean(compileLevel(json));
  } catch (error) {
    if (error instanceof Match3Error) return false;
    throw error;
  }
}

export function compileLevel(json: unknown): CompiledLevel {
  const known = compiledLevels.get(json as object);
  if (known) return known;
  if (known === null) return compiledLevels.set(json as Level, new CompiledLevel(json as Level)).get(json as Level)!;
  const top = new Place('the level', (message, path) => new Match3Error('invalid-level', capitalized(message), path));
  const given = top.record(top.name, typeof json === 'string' ? top.json(top.name, plainJson(json)) : json);
  const version = given.format === undefined ? 1 : top.at('format').format(given.format, LEVEL_FORMAT);
  const { read } = (fileShape ??= levelShape());
  const file = read(given, top);
  // Read once more, its keys are in their usual order, so a level has the same JSON however often it is stored and parsed.
  const compiled = new CompiledLevel(read(completed(version === 1 ? fromVersion1(file) : file), top) as Level);
  compiledLevels.set(deepFreeze(compiled.level), compiled);
  return compiled;
}

/** Says what version 1, and a file with no format, mean without saying. */
function fromVersion1(file: LevelFile): LevelFile {
  const spreaders = STANDARD_PIECES.flatMap(({ name, spreads }) => (spreads ? name : []));
  return {
    ...file,
    format: LEVEL_FORMAT,
    scoring: { ...file.scoring, moveLeft: file.scoring.moveLeft ?? 0 },
    spreadOnlyIfDrawn: file.spreadOnlyIfDrawn ?? spreaders,
    ...(file.refill === 'none' && file.pieces.length === 0 && { longCascades: file.longCascades ?? true }),
  };
}

function completed(file: LevelFile): Level {
  const signs = signsIn(file);
  const isUsed = ({ name, mark }: SpecialTile): boolean =>
    signs.includes(mark) ||
    (!file.pieces.some((each) => each.name === name) && file.pieces.some(({ spreads }) => spreads === name));
  return {
    ...file,
    specials: file.specials ?? STANDARD_SPECIALS.some(isUsed),
    scoring: { moveLeft: MOVE_LEFT_POINTS, ...(file.seconds && { secondLeft: SECOND_LEFT_POINTS }), ...file.scoring },
  };
}

export const capitalized = (message: string): string => message.replace(/^the /, 'The ');

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
