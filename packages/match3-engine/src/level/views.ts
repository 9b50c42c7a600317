import type { Cell } from '../board';
import { cellOf } from '../field/codes';
import type { Gravity } from '../field/paths';
import { symbolOf } from '../notation';
import type { Attempt } from './attempt';
import type { Level } from './level';
import { openAttempt } from './open-attempt';
import { planOf } from './parse-level';

/** An attempt's board as the rows of a level file, without spaces. */
export function formatLayers(attempt: Attempt): { tiles: string[]; jelly: string[]; locks: string[] } {
  const { pieces } = openAttempt(attempt).field;
  const rowsOf = (layer: Attempt['jelly']): string[] => layer.map((line) => line.map((count) => count || '.').join(''));
  return {
    tiles: attempt.board.grid.map((line) => line.map((content) => symbolOf(pieces, content)).join('')),
    jelly: rowsOf(attempt.jelly),
    locks: rowsOf(attempt.locks),
  };
}

/** A way along which pieces fall. */
export interface LevelPath {
  /** From its head, where new pieces enter, to its end, each with its gravity. */
  readonly cells: readonly (Cell & { readonly flow: Gravity })[];
  /** Whether relics leave at its end. */
  readonly hasExit: boolean;
}

/** The paths of a level, for a view that marks entrances, exits and the flow. Every cell but a hole is on one. */
export function pathsOf(level: Level): LevelPath[] {
  const { course } = planOf(level);
  return course.paths.list().map((places) => ({
    cells: places.map((place) => ({ ...cellOf(place), flow: course.flowAt(place) })),
    hasExit: course.exits.includes(places.at(-1)!),
  }));
}
