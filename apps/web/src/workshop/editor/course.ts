import { pathsOf, type Cell, type Gravity, type LevelPath } from '@campus/match3-engine';
import { cellsIn, markersOf, type Marker } from '@campus/match3-view/board';
import type { Draft } from '../draft/draft';
import { hasSupply } from '../draft/file';
import type { Review } from '../draft/review';
import { signsIn } from '../draft/signs';

export const ARROWS: Readonly<Record<string, Gravity>> = { v: 'down', '^': 'up', '<': 'left', '>': 'right' };

/** How pieces come and go in a draft, with the defaults that the engine chooses. */
export interface Course {
  readonly paths: readonly LevelPath[];
  readonly exits: readonly Cell[];
  readonly entries: readonly Cell[];
}

const bare = ({ row, col }: Cell): Cell => ({ row, col });

export function courseOf(draft: Draft, { nearest }: Review): Course {
  const paths = nearest ? pathsOf(nearest) : [];
  const leaving = paths.filter(({ hasExit }) => hasExit);
  const exits = leaving.map(({ cells }) => bare(cells.at(-1)!));
  const entries = leaving.filter(({ hasEntry }) => hasEntry).map(({ cells }) => bare(cells[0]!));
  return { paths, exits: draft.exits ?? exits, entries: draft.entries ?? entries };
}

/** Exits and entries that were never chosen are shown only where they matter, or to the tool that is `wanted` for them. */
export function designersMarkers(draft: Draft, course: Course, wanted: unknown): Marker[] {
  const signs = signsIn(draft);
  const leaving = ['$', ...draft.pieces.flatMap(({ mark, exits }) => (exits ? mark : []))];
  const hasRelics = hasSupply(draft) || leaving.some((mark) => signs.includes(mark));
  const isTurned = draft.gravity !== 'down';
  return markersOf({
    flowAt: ({ row, col }) => ARROWS[draft.flow[row]?.[col] ?? ''] ?? draft.gravity,
    arrows: cellsIn(draft.flow).filter(
      ({ row, col, value }) => value !== '.' || (isTurned && draft.tiles[row]![col] !== '#'),
    ),
    portals: draft.portals,
    queues: draft.queues,
    walls: draft.walls,
    belts: draft.belts,
    drops: draft.drops,
    paths: course.paths,
    exits: hasRelics || draft.exits || wanted === 'exit' ? course.exits : [],
    entries: hasSupply(draft) || draft.entries || wanted === 'relic entry' ? course.entries : [],
  });
}
