import type { Cell } from '../board';
import { cellOf, colOf, isFirstPart, rowOf } from '../field/codes';
import type { Gravity } from '../field/paths';
import { symbolOf } from '../notation';
import type { Attempt } from './attempt';
import type { Level } from './level';
import { openAttempt } from './open-attempt';
import { planOf } from './parse-level';

/**
 * An attempt's board as the rows of a level file, without spaces, and with `_` for a closed curtain. `layerMaps` is there if
 * the level defines a layer.
 */
export function formatLayers(attempt: Attempt): {
  tiles: string[];
  jelly: string[];
  locks: string[];
  layerMaps?: Record<string, string[]>;
} {
  const { field, plan } = openAttempt(attempt);
  const { layers } = plan.level;
  const rowsOf = (layer: Attempt['jelly']): string[] => layer.map((line) => line.map((count) => count || '.').join(''));
  const symbols = field.mapCells((place) =>
    symbolOf(field.pieces, attempt.board.grid[rowOf(place)]![colOf(place)]!, isFirstPart(field.codes[place]!)),
  );
  return {
    tiles: symbols.map((line) => line.join('')),
    jelly: rowsOf(attempt.jelly),
    locks: rowsOf(attempt.locks),
    ...(layers.length > 0 && {
      layerMaps: Object.fromEntries(layers.map(({ name }) => [name, rowsOf(attempt.layerMaps![name]!)])),
    }),
  };
}

/** A way along which pieces fall. */
export interface LevelPath {
  /** From its head, where new pieces enter, to its end, each with its gravity. */
  readonly cells: readonly (Cell & { readonly flow: Gravity })[];
  /** False if its head is behind a wall, so that nothing enters there. */
  readonly hasEntry: boolean;
  /** Whether relics and their like leave at its end. */
  readonly hasExit: boolean;
}

/** The paths of a level, for a view that marks entrances, exits and the flow. Every cell but a hole is on one. */
export function pathsOf(level: Level): LevelPath[] {
  const { course } = planOf(level);
  return course.paths.list().map((places) => ({
    cells: places.map((place) => ({ ...cellOf(place), flow: course.flowAt(place) })),
    hasEntry: !course.paths.isShutAt(places[0]!),
    hasExit: course.exits.includes(places.at(-1)!),
  }));
}
