import { Place, plainJson } from '@campus/input';
import type { Shape } from '@campus/input/shape';
import { STANDARD_PIECES } from '../model/definitions';
import { Match3Error, type Match3ErrorCode } from '../model/errors';
import { STANDARD_SPECIALS, type SpecialTile } from '../model/special-tiles';
import { checkGoals } from './check-goals';
import { checkLesson } from './check-lesson';
import { CompiledLevel } from './compile/compiled-level';
import { signsIn } from './compile/read-tiles';
import { LEVEL_FORMAT, MOVE_LEFT_POINTS, SECOND_LEFT_POINTS, type Level } from './format/level';
import { levelShape, type LevelFile } from './format/level-shape';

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

/** Takes what `parseLevel` takes. A level that it gave is not read again. */
export function compileLevel(json: unknown): CompiledLevel {
  const known = compiledLevels.get(json as object);
  if (known) return known;
  if (known === null) return compiledLevels.set(json as Level, new CompiledLevel(json as Level)).get(json as Level)!;
  const { top, given } = openFile('the level', 'invalid-level', json);
  const version = given.format === undefined ? 1 : top.at('format').format(given.format, LEVEL_FORMAT);
  const { read } = (fileShape ??= levelShape());
  const file = read(given, top);
  // Read once more, its keys are in their usual order, so a level has the same JSON however often it is stored and parsed.
  const compiled = new CompiledLevel(read(completed(version === 1 ? fromVersion1(file) : file), top) as Level);
  checkGoals(compiled);
  checkLesson(compiled);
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

/** A file's keys, from JSON text or an object, and the place at which its mistakes are reported. */
export function openFile(
  name: string,
  code: Match3ErrorCode,
  json: unknown,
): { top: Place; given: Record<string, unknown> } {
  const top = new Place(name, (message, path) => new Match3Error(code, message.replace(/^the /, 'The '), path));
  return { top, given: top.record(name, typeof json === 'string' ? top.json(name, plainJson(json)) : json) };
}

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
