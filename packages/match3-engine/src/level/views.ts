import { isTile, type Cell } from '../board';
import { DEFAULT_SUPPLY, STANDARD_PIECES, type PieceDefinition } from '../definitions';
import { cellOf, colOf, isFirstPart, rowOf } from '../field/codes';
import type { Gravity } from '../field/paths';
import { symbolOf } from '../notation';
import type { Attempt } from './attempt';
import type { Boosters, Level } from './level';
import type { EndReason } from './level-events';
import { openAttempt } from './open-attempt';
import { compileLevel } from './parse-level';
import { signsIn } from './read-tiles';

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
  const { field, compiled } = openAttempt(attempt);
  const { layers } = compiled.level;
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
  const { routes } = compileLevel(level);
  return routes.paths.list().map((places) => ({
    cells: places.map((place) => ({ ...cellOf(place), flow: routes.flowAt(place) })),
    hasEntry: !routes.paths.isShutAt(places[0]!),
    hasExit: routes.exits.includes(places.at(-1)!),
  }));
}

/** The names of the pieces that may come to an exit of a level. If there are none, a view need not mark the exits. */
export function exitingPiecesOf(level: Level): string[] {
  const signs = signsIn(level);
  const supplied = level.relics && (level.relics.piece ?? DEFAULT_SUPPLY.name);
  // A level has all the pieces of its pack, and uses only some.
  const isUsed = ({ name, mark }: PieceDefinition): boolean =>
    name === supplied || signs.includes(mark) || level.pieces.some(({ spreads }) => spreads === name);
  return [...STANDARD_PIECES, ...level.pieces].flatMap((piece) => (piece.exits && isUsed(piece) ? piece.name : []));
}

/** The `reason` of the `end` event, for an attempt that was stored without its events. Null while it is being played. */
export function endReasonOf({ status, board, level, movesLeft, secondsLeft }: Attempt): EndReason | null {
  if (status !== 'lost') return status === 'won' ? 'goals' : null;
  if (board.grid.flat().some((content) => isTile(content) && content.countdown === 0)) return 'countdown';
  if (secondsLeft === 0) return 'time';
  return movesLeft === 0 && level.moves > 0 ? 'moves' : 'stuck';
}

/** Whether an attempt has had an action and is not over, so that to give it up would lose something. */
export function isUnderWay({ status, movesPlayed, boosters, level }: Attempt): boolean {
  const isUsed = (name: string): boolean => boosters[name as keyof Boosters] < level.boosters[name as keyof Boosters];
  return status === 'playing' && (movesPlayed > 0 || Object.keys(boosters).some(isUsed));
}
