// A level in a link.
import { grouped } from '@campus/input';
import { parseLevel, type Level } from '@campus/match3-engine';
import type { Query } from '../../ui/links';
import { LONGEST_LINK, compress, decompress } from '../../ui/compression';

export const SHARED = '/levels/shared';
const VERSION = '1';

/** Null if the level is too large for a link. */
export async function queryOf(file: object): Promise<Query | null> {
  const level = await compress(file);
  return level.length > LONGEST_LINK ? null : { v: VERSION, level };
}

/** Throws, and says why, unless the link holds a whole level. */
export async function levelOf({ v, level }: Query): Promise<Level> {
  if (Number(v) > Number(VERSION)) throw new Error('It is from a newer release. Update the game to open it.');
  if (v !== VERSION || !level) throw new Error('It holds no level: it has been cut short, or mistyped.');
  if (level.length > LONGEST_LINK) throw new Error(`It is longer than ${grouped(LONGEST_LINK)} characters.`);
  return parseLevel(await decompress(level));
}
