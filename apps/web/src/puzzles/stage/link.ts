// A stage in a link. Nothing is left out of its file, so it plays the same after the Campaign is balanced anew.
import { formatStage, readStage, type Stage } from '@campus/battle';
import { check } from '../../storage/store.svelte';
import { hashOf, type Query } from '../../ui/links';
import { compress, decompress } from '../../ui/compression';

const VERSION = 1;

/** The address holds the packed file, so it is also the link to share. */
export const briefingOf = (file: string): string => hashOf('/stages', { v: String(VERSION), file });

/** Asks for a new battle. `team` is a `teamField`. */
export const newBattleOf = (file: string, team: string): string =>
  hashOf('/stages/battle', { v: String(VERSION), team, file });

export const packStage = (stage: Stage): Promise<string> =>
  compress({ ...(JSON.parse(formatStage(stage)) as object), $schema: undefined });

export const unpackStage = async (file: string): Promise<Stage> =>
  readStage(check.json('Its stage', await decompress(file)));

export interface SharedStage {
  readonly stage: Stage;
  /** As links hold it. */
  readonly file: string;
}

/** Throws, and says why, unless the link holds a whole stage. */
export async function readLink({ v, file }: Query): Promise<SharedStage> {
  if (Number(v) > VERSION) check.fail('It is from a newer release. Update the game to open it.');
  if (v !== String(VERSION) || !file) return check.fail('It holds no stage: it has been cut short, or mistyped.');
  return { stage: await unpackStage(file), file };
}
