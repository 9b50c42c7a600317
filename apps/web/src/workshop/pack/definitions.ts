// The pieces, layers and special tiles that a pack's levels have among them.
import type { LayerDefinition, PieceDefinition, Shared } from '@campus/match3-engine';
import { isSame } from '../../storage/same';
import { BLANK, type Draft } from '../draft/draft';
import type { DraftPack } from './pack';

const MOST_LAYERS = 8;

type Definition = PieceDefinition | LayerDefinition;

const clash = (a: Definition, b: Definition): boolean => a.name === b.name || ('mark' in a && 'mark' in b && a.mark === b.mark);

/**
 * What a new level starts with: all that the pack shares, and the definitions of each level in turn unless one of them
 * clashes with an earlier one. A level's go together, since one may name another.
 */
export function sharedBy({ shared, levels }: DraftPack): Shared {
  let { pieces = [], layers = [] } = shared;
  for (const { draft } of levels) {
    const known = [...pieces, ...layers];
    const isNew = (each: Definition): boolean => !known.some(({ name }) => name === each.name);
    const [morePieces, moreLayers] = [draft.pieces.filter(isNew), draft.layers.filter(isNew)];
    const fits = !morePieces.some((each) => known.some((other) => clash(each, other)));
    if (fits && layers.length + moreLayers.length <= MOST_LAYERS) {
      [pieces, layers] = [[...pieces, ...morePieces], [...layers, ...moreLayers]];
    }
  }
  const lists = levels.map(({ draft }) => draft.specials).filter((each) => typeof each === 'object');
  const isUsual = (list: Draft['specials']) => 2 * lists.filter((each) => isSame(each, list)).length > levels.length;
  const specials = shared.specials ?? (lists.length > 0 && isUsual(lists.at(-1)!) ? lists.at(-1)! : true);
  return { ...shared, pieces, layers, specials };
}

export function blankFor(pack: DraftPack): Draft {
  const { pieces = [], layers = [], specials = true, scoring = {} } = sharedBy(pack);
  const points = Object.entries(scoring).map(([key, value]) => [key, String(value)] as const);
  return {
    ...BLANK,
    ...{ pieces, layers, specials },
    layerMaps: Object.fromEntries(layers.map(({ name }) => [name, BLANK.jelly])),
    scoring: { ...BLANK.scoring, ...Object.fromEntries(points) },
  };
}
