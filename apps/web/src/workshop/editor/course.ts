import { pathsOf, type Cell, type Gravity, type LevelPath } from '@campus/match3-engine';
import { cellsIn } from '../../board/scene.svelte';
import { markersOf, type Marker } from '../../levels/markers';
import type { Draft } from '../draft/draft';
import { hasSupply } from '../draft/file';
import type { Review } from '../draft/review';

export const ARROWS: Readonly<Record<string, Gravity>> = { v: 'down', '^': 'up', '<': 'left', '>': 'right' };

/** How pieces come and go in a draft, with the defaults that the engine chooses. */
export interface Course {
  readonly paths: readonly LevelPath[];
  readonly exits: readonly Cell[];
  readonly entries: readonly Cell[];
}

export function courseOf(draft: Draft, { nearest }: Review): Course {
  const paths = nearest ? pathsOf(nearest) : [];
  const tips = (index: number): Cell[] =>
    paths.flatMap(({ cells, hasExit }) => (hasExit ? { row: cells.at(index)!.row, col: cells.at(index)!.col } : []));
  return { paths, exits: draft.exits ?? tips(-1), entries: draft.entries ?? tips(0) };
}

/** Exits and entries that were never chosen are shown only where they matter, or to the tool that is `wanted` for them. */
export function designersMarkers(draft: Draft, course: Course, wanted: unknown): Marker[] {
  const signs = [...draft.tiles.flat(), ...draft.queues.map(({ tiles }) => tiles)];
  const leaving = ['$', ...draft.pieces.flatMap(({ mark, exits }) => (exits ? mark : []))];
  const hasRelics = hasSupply(draft) || signs.some((each) => leaving.some((mark) => each.includes(mark)));
  const isTurned = draft.gravity !== 'down';
  return markersOf({
    flowAt: ({ row, col }) => ARROWS[draft.flow[row]?.[col] ?? ''] ?? draft.gravity,
    arrows: cellsIn(draft.flow).filter(
      ({ row, col, value }) => value !== '.' || (isTurned && draft.tiles[row]![col] !== '#'),
    ),
    portals: draft.portals,
    queues: draft.queues,
    exits: hasRelics || draft.exits || wanted === 'exit' ? course.exits : [],
    entries: hasSupply(draft) || draft.entries || wanted === 'relic entry' ? course.entries : [],
  });
}
