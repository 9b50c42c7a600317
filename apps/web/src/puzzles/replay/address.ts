import { parseCount } from '@campus/input';
import { check } from '../../storage/store.svelte';
import { hashOf, type Query } from '../../ui/links';
import { readReplay, type Recording } from './recording';

export const watchHash = ({ query }: Recording): string => hashOf('/replay', query);

export const takeoverHash = (hash: string, from: number): string => hash.replace('?', `?from=${from}&`);

/** `from` is null for watching. */
export function readAddress({
  from,
  ...link
}: Query): { recording: Recording; from: number | null } | { problem: string } {
  try {
    const recording = readReplay(link);
    const lastOpen = recording.frames.findLastIndex(({ battle }) => battle.turn);
    return {
      recording,
      from: from === undefined ? null : parseCount(check, 'The move to take over at', from, 0, lastOpen),
    };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}
