// A pack: levels in order, what they share, and the win rate that each should have.
import { shown, type Path, type Place } from '@campus/input';
import { about, boolean, choice, integer, line, list, matching, record, type Shape } from '@campus/input/shape';
import { metaShape, partialRecord } from '../level/format/definition-shapes';
import type { Level, Scoring } from '../level/format/level';
import { levelShape, sharedFields, textUpTo } from '../level/format/level-shape';
import { deepFreeze, openFile, parseForLater } from '../level/parse-level';
import type { LayerDefinition, PieceDefinition } from '../model/definitions';
import { checker, Match3Error } from '../model/errors';

const PACK_FORMAT = { name: 'campus-pack', version: 1 } as const;
const MAX_LEVELS = 10_000;

/** What the levels of a pack share. */
export interface Shared {
  /** They follow a level's own, but for those whose name or mark it uses itself. */
  readonly pieces?: readonly PieceDefinition[];
  /** Likewise. */
  readonly layers?: readonly LayerDefinition[];
  /** For a level that has no `specials`. */
  readonly specials?: Level['specials'];
  /** For each key that a level's `scoring` leaves out. */
  readonly scoring?: Partial<Scoring>;
}

/** A level in a pack. */
export interface PackLevel {
  /** The name of its file in a folder, by which curves, results and baselines know it. */
  readonly file: string;
  /** The share of attempts that should win it. */
  readonly winRate?: number;
  /** If true, it takes nothing that the pack shares. */
  readonly standalone?: boolean;
  /** Whole, with all that it takes from the pack. */
  readonly level: Level;
}

/** A pack that `parsePack` has checked. It is a pack file too. */
export interface Pack extends Shared {
  /** Where an editor finds the JSON Schema. */
  readonly $schema?: string;
  /** The file's format and version. */
  readonly format: { readonly name: 'campus-pack'; readonly version: number };
  /** For people. */
  readonly name?: string;
  /** In the order of play. */
  readonly levels: readonly PackLevel[];
  /** Any JSON of the game's own. */
  readonly meta?: unknown;
}

/** How a pack is read. @inline */
interface PackOptions {
  /** Is told of each level with a mistake, and of its place in the file. The level is then left out, and nothing thrown. */
  readonly onMistake?: ((error: Match3Error, index: number) => void) | undefined;
}

type Entry = Omit<PackLevel, 'level'> & { readonly level?: unknown };
type PackFile = Omit<Pack, 'levels'> & { readonly levels: readonly Entry[] };

export function packShape(): Shape<PackFile> {
  const { specials, pieces, layers, scoring } = sharedFields();
  const winRate: Shape<number> = {
    schema: { type: 'number', exclusiveMinimum: 0, maximum: 1 },
    read: (value, place) => place.share(place.name, value),
  };
  const entry = partialRecord<Entry>(
    {
      file: about(
        'The name of its file in a folder, by which curves, results and baselines know it.',
        matching(
          // eslint-disable-next-line no-control-regex -- no name may hold one
          /^[^./\\\u0000-\u001f][^/\\\u0000-\u001f]{0,249}\.[jJ][sS][oO][nN][cC]?$/,
          'a name with no folder, such as "01-lawn.json"',
        ),
      ),
      winRate: about('The share of attempts that should win it, such as 0.4.', winRate),
      standalone: about('If true, it takes nothing that the pack shares.', boolean),
      level: { schema: levelShape().schema, read: (value) => value },
    },
    ['file'],
  );
  return partialRecord<PackFile>(
    {
      $schema: textUpTo(2000),
      format: record({ name: choice([PACK_FORMAT.name]), version: integer(1, PACK_FORMAT.version) }),
      name: line(100),
      specials,
      pieces,
      layers,
      scoring: partialRecord<Partial<Scoring>>(scoring, []),
      levels: about('In the order of play.', list(entry, 0, MAX_LEVELS)),
      meta: metaShape(),
    },
    ['format', 'levels'],
  );
}

/**
 * Checks a pack, given as JSON text or as an object, and gives each level whole. A mistake throws a {@link Match3Error}
 * whose `path` says where in the pack it is.
 */
export function parsePack(json: unknown, options: PackOptions = {}): Pack {
  const { onMistake } = checker('invalid-option').record('the options', options, ['onMistake']) as PackOptions;
  const { top, given } = openFile('the pack', 'invalid-pack', json);
  if (given.format === undefined) top.fail(`A pack must begin with "format": ${JSON.stringify(PACK_FORMAT)}.`);
  top.at('format').format(given.format, PACK_FORMAT);
  const pack = packShape().read(given, top);
  checkFiles(pack, top.at('levels'));
  const levels = pack.levels.flatMap((entry, index) => {
    try {
      return { ...entry, level: levelOf(pack, entry, index) };
    } catch (error) {
      if (!onMistake || !(error instanceof Match3Error)) throw error;
      onMistake(error, index);
      return [];
    }
  });
  return deepFreeze({ ...pack, levels });
}

/** Some systems take two names that differ in letter case for one. */
function checkFiles({ levels }: PackFile, place: Place): void {
  const seen = new Map<string, number>();
  levels.forEach(({ file }, i) => {
    const first = seen.get(file.toLowerCase());
    const at = place.at(i).at('file');
    if (first !== undefined) at.fail(`levels[${first}] and levels[${i}] are both ${shown(file)}.`);
    seen.set(file.toLowerCase(), i);
  });
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function levelOf(pack: Shared, { file, standalone, level }: Entry, index: number): Level {
  const at = ['levels', index, 'level'];
  if (!isRecord(level)) {
    const problem = level === undefined ? 'is missing' : `must be an object, not ${shown(level)}`;
    throw new Match3Error('invalid-pack', `${file}: its level ${problem}.`, at);
  }
  const whole = standalone ? level : withShared(pack, level);
  try {
    return parseForLater(whole);
  } catch (error) {
    if (!(error instanceof Match3Error)) throw error;
    const path = sharedPath(pack, whole, error.path) ?? [...at, ...error.path];
    throw new Match3Error(error.code, `${file}: ${error.message}`, path, error.cell);
  }
}

/** What is no list or no object is left as it is, for `parseLevel` to refuse. */
function withShared({ pieces, layers, specials, scoring }: Shared, level: Record<string, unknown>): typeof level {
  function joined(shared: readonly { name: string; mark?: string }[] = [], own: unknown = []): unknown {
    if (!Array.isArray(own)) return own;
    const isReplaced = ({ name, mark }: (typeof shared)[number]): boolean =>
      own.some((each) => isRecord(each) && (each.name === name || (mark !== undefined && each.mark === mark)));
    return [...(own as unknown[]), ...shared.filter((each) => !isReplaced(each))];
  }
  const { specials: ownSpecials = specials, scoring: ownScoring = {} } = level;
  return {
    ...level,
    specials: ownSpecials,
    pieces: joined(pieces, level.pieces),
    layers: joined(layers, level.layers),
    scoring: isRecord(ownScoring) ? { ...scoring, ...ownScoring } : ownScoring,
  };
}

/** Where a mistake is, if it is in a definition that the level took from the pack. */
function sharedPath(pack: Shared, whole: Record<string, unknown>, [key, index, ...rest]: Path): Path | null {
  if ((key !== 'pieces' && key !== 'layers' && key !== 'specials') || typeof index !== 'number') return null;
  const shared: unknown = pack[key];
  const place = Array.isArray(shared) ? shared.indexOf((whole[key] as unknown[])[index]) : -1;
  return place < 0 ? null : [key, place, ...rest];
}
