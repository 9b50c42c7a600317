// The pieces, layers and special tiles that a pack's levels have among them.
import type { Shared } from '@campus/match3-engine';
import { isSame } from '../../storage/same';
import { definitionsIn, problemOfDefinitions, withDefinitions } from '../draft/definitions';
import { BLANK, type Draft } from '../draft/draft';
import type { DraftPack } from './pack';

const blankWith = (shared: Shared): Draft => withDefinitions(BLANK, definitionsIn({ ...BLANK, ...shared }));

export const areValid = (shared: Shared): boolean => problemOfDefinitions(blankWith(shared)) === null;

/** Those that the pack's file shares, or else those of most of its levels. */
function specialsOf({ shared, levels }: DraftPack): Draft['specials'] {
  const all = levels.map(({ draft }) => draft.specials);
  const isUsual = (specials: Draft['specials']) => 2 * all.filter((each) => isSame(each, specials)).length > all.length;
  const last = all.findLast((each) => typeof each === 'object');
  return shared.specials ?? (last && isUsual(last) && areValid({ specials: last }) ? last : true);
}

/**
 * What a new level starts with: all that the pack shares, and the further definitions of each level in turn, if they fit
 * with the earlier ones. A level's go together, since one may name another.
 */
export function sharedBy(pack: DraftPack): Shared {
  let all = { pieces: [], layers: [], ...pack.shared, specials: specialsOf(pack) };
  for (const { draft } of pack.levels) {
    const known = [...all.pieces, ...all.layers].map(({ name }) => name);
    const isNew = ({ name }: { name: string }): boolean => !known.includes(name);
    const [pieces, layers] = [draft.pieces.filter(isNew), draft.layers.filter(isNew)];
    const next = { ...all, pieces: [...all.pieces, ...pieces], layers: [...all.layers, ...layers] };
    if (pieces.length + layers.length > 0 && areValid(next)) all = next;
  }
  return all;
}

export function blankFor(pack: DraftPack): Draft {
  const shared = sharedBy(pack);
  const points = Object.entries(shared.scoring ?? {}).map(([key, value]) => [key, String(value)] as const);
  return { ...blankWith(shared), scoring: { ...BLANK.scoring, ...Object.fromEntries(points) } };
}
