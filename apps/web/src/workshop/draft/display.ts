// What a board is given to show a draft, valid or not.
import { pathsOf } from '@campus/match3-engine';
import { cellsIn, markersOf, type BoardState, type Marker } from '@campus/match3-view/board';
import { cellsOf, flowAt, idAt } from './cells';
import { sizeOf, type Draft, type Signs } from './draft';
import { hasSupply } from './file';
import { pathInfoOf, type PathInfo } from './paths';
import type { Review } from './review';
import { blocksOf, lookOfSign, signsIn } from './signs';

export function positionOf(draft: Draft): BoardState {
  const grid = draft.tiles.map((line, row) =>
    line.map((sign, col) =>
      sign === '#' ? 'hole' : sign === '.' ? null : { id: idAt({ row, col }), ...lookOfSign(sign, draft) },
    ),
  );
  for (const block of blocksOf(draft)) {
    for (const { row, col } of cellsOf(block)) grid[row]![col] = grid[block.row]![block.col]!;
  }
  const counts = (layer: Signs): number[][] => layer.map((line) => line.map((sign) => Number(sign) || 0));
  const layerMaps = Object.fromEntries(Object.entries(draft.layerMaps).map(([name, signs]) => [name, counts(signs)]));
  return {
    board: { ...sizeOf(draft), grid },
    jelly: counts(draft.jelly),
    locks: counts(draft.locks),
    layerMaps,
    level: draft,
  };
}

/** Those of the level without its mistakes. */
export const shownPathsOf = (draft: Draft, { nearest }: Review): PathInfo =>
  pathInfoOf(draft, nearest ? pathsOf(nearest) : []);

/** Exits and entries that were never chosen are shown only where they matter, or while their own tool is in hand. */
export function markersOfDraft(draft: Draft, { paths, exits, entries }: PathInfo, toolName?: string): Marker[] {
  const signs = signsIn(draft);
  const leaving = ['$', ...draft.pieces.flatMap((piece) => (piece.exits ? piece.mark : []))];
  const hasRelics = hasSupply(draft) || leaving.some((mark) => signs.includes(mark));
  const isTurned = draft.gravity !== 'down';
  return markersOf({
    flowAt: (cell) => flowAt(draft, cell),
    arrows: cellsIn(draft.flow).filter(
      ({ row, col, value }) => value !== '.' || (isTurned && draft.tiles[row]![col] !== '#'),
    ),
    portals: draft.portals,
    queues: draft.queues,
    walls: draft.walls,
    belts: draft.belts,
    drops: draft.drops.filter(
      (_, i, all) => toolName === entryToolOf(i) || !all.some((_, j) => toolName === entryToolOf(j)),
    ),
    paths,
    exits: hasRelics || draft.exits || toolName === 'Exit' ? exits : [],
    entries: hasSupply(draft) || draft.entries || toolName === 'Relic entry' ? entries : [],
  });
}

/** With it in hand, the entries of other drops are not shown. */
export const entryToolOf = (drop: number): string => `Entry of drop ${drop + 1}`;
