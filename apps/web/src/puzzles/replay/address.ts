import type { Stage } from '@campus/battle';
import { parseCount } from '@campus/input';
import { check } from '../../storage/store.svelte';
import { hashOf, type Query } from '../../ui/links';
import { FILE } from './link';
import { checkLink, readReplay, type Recording } from './recording';

export const watchHash = ({ query }: Recording): string => hashOf('/replay', query);

export const takeoverHash = (hash: string, from: number): string => hash.replace('?', `?from=${from}&`);

/** The stage file that a link holds, if it holds one. */
async function stageIn(link: Query): Promise<Stage | undefined> {
  if (link.stage !== FILE) return undefined;
  checkLink(link);
  return (await import('../stage/link')).unpackStage(link.file ?? '');
}

/** `from` is null for watching. */
export async function readAddress({
  from,
  ...link
}: Query): Promise<{ recording: Recording; from: number | null } | { problem: string }> {
  try {
    const recording = readReplay(link, await stageIn(link));
    const lastOpen = recording.frames.findLastIndex(({ battle }) => battle.turn);
    return {
      recording,
      from: from === undefined ? null : parseCount(check, 'The move to take over at', from, 0, lastOpen),
    };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}
