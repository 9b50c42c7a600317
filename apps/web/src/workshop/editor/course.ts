import { pathsOf, type Cell, type LevelPath } from '@campus/match3-engine';
import { cellsIn, markersOf, type Marker } from '@campus/match3-view/board';
import { among, bare, flowAt } from '../draft/cells';
import type { Draft } from '../draft/draft';
import { hasSupply } from '../draft/file';
import type { Review } from '../draft/review';
import { signsIn } from '../draft/signs';

/** How pieces come and go in a draft, with the defaults that the engine chooses. */
export interface Course {
  readonly paths: readonly LevelPath[];
  /** Those that no wall shuts. */
  readonly heads: readonly Cell[];
  readonly exits: readonly Cell[];
  readonly entries: readonly Cell[];
}

export const courseOf = (draft: Draft, { nearest }: Review): Course =>
  courseAlong(draft, nearest ? pathsOf(nearest) : []);

export function courseAlong(draft: Draft, paths: readonly LevelPath[]): Course {
  const endOf = ({ cells }: LevelPath): Cell => bare(cells.at(-1)!);
  const headOf = ({ cells }: LevelPath): Cell => bare(cells[0]!);
  const exits = draft.exits ?? paths.filter(({ hasExit }) => hasExit).map(endOf);
  const open = paths.filter(({ hasEntry }) => hasEntry);
  const entries = draft.entries ?? open.filter((path) => among(exits)(endOf(path))).map(headOf);
  return { paths, heads: open.map(headOf), exits, entries };
}

/** Exits and entries that were never chosen are shown only where they matter, or to the tool that is `wanted` for them. */
export function designersMarkers(draft: Draft, course: Course, wanted: unknown): Marker[] {
  const signs = signsIn(draft);
  const leaving = ['$', ...draft.pieces.flatMap(({ mark, exits }) => (exits ? mark : []))];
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
      (_, i, all) => wanted === entryToolOf(i) || !all.some((_, j) => wanted === entryToolOf(j)),
    ),
    paths: course.paths,
    exits: hasRelics || draft.exits || wanted === 'Exit' ? course.exits : [],
    entries: hasSupply(draft) || draft.entries || wanted === 'Relic entry' ? course.entries : [],
  });
}

/** With it in hand, the entries of other drops are not shown. */
export const entryToolOf = (drop: number): string => `Entry of drop ${drop + 1}`;
