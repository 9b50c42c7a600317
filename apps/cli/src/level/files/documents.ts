// One JSON file, which holds a level or a pack.
import type { Locate } from '@campus/input/json-file';
import { Match3Error, parseLevel, parsePack, type Level, type Pack, type PackLevel } from '@campus/match3-engine';
import { check, InputError } from '../../failure';
import { MEGABYTE, readFile, refuseLostBytes, type TextFile } from '../../input/read-file';

const PACK_MEGABYTES = 32;

export type Json = Readonly<Record<string, unknown>>;

interface Document {
  readonly path: string;
  readonly source: TextFile;
  /** As it is written, with no default filled in. */
  readonly json: Json;
}

export interface LevelDocument extends Document {
  readonly level: Level;
}

export interface PackDocument extends Document {
  readonly pack: Omit<Pack, 'levels'>;
  /** One for each that it lists. A `level` is null if it lies beside the pack, in a file of its own. */
  readonly entries: readonly (Omit<PackLevel, 'level'> & { readonly level: Level | Error | null })[];
}

export const withLineEndsOf = ({ source }: Document, text: string): string =>
  source.hasCrlf ? text.replaceAll('\n', '\r\n') : text;

/** In a play, rows and columns count from 1, so a mistake says how a file counts them. */
function withCountingNote(error: unknown): unknown {
  if (error instanceof Match3Error && error.cell) error.message += '\nRows and columns count from 0.';
  return error;
}

const isPack = ({ format, levels }: Json): boolean =>
  format === undefined ? levels !== undefined : (format as Json | null)?.name === 'campus-pack';

export async function readDocument(
  path: string,
  { encoding, isForRewriting }: { readonly encoding?: string | undefined; readonly isForRewriting?: boolean },
): Promise<LevelDocument | PackDocument> {
  const { parseDocument } = await import('../../input/json-file');
  // Only workers play what is rewritten, and a copy frees the form that `parseLevel` compiled for play.
  const levelIn = (json: Json): { level: Level } => ({
    level: isForRewriting ? structuredClone(parseLevel(json)) : parseLevel(json),
  });
  return readFile(path, { encoding, megabytes: PACK_MEGABYTES }, (source) => {
    if (source.text.length > MEGABYTE && !source.text.includes('"campus-pack"')) {
      check.fail('It is larger than the limit of 1 MB for a level.');
    }
    if (isForRewriting) refuseLostBytes(source);
    return parseDocument(source, 'A level has colors, moves, tiles and goals.', (given, locate) => {
      const json = given as Json;
      try {
        return { path, source, json, ...(isPack(json) ? packIn(json, locate) : levelIn(json)) };
      } catch (error) {
        throw withCountingNote(error);
      }
    });
  });
}

function packIn(json: Json, locate: Locate): Pick<PackDocument, 'pack' | 'entries'> {
  const mistakes = new Map<number, Match3Error>();
  const { levels, ...pack } = parsePack(json, { onMistake: (error, index) => mistakes.set(index, error) });
  let good = 0;
  const entries = (json.levels as (Omit<PackLevel, 'level'> & { level?: unknown })[]).map((entry, index) => {
    const mistake = mistakes.get(index);
    if (!mistake) return levels[good++]!;
    return {
      ...entry,
      level: entry.level === undefined ? null : new InputError(locate(withCountingNote(mistake) as Match3Error)),
    };
  });
  return { pack, entries };
}
