import { cellOf } from '../field/codes';
import type { Gravity } from '../field/paths';
import type { Cell } from '../model/board';
import { DEFAULT_SUPPLY, STANDARD_PIECES, type PieceDefinition } from '../model/definitions';
import { signsIn } from './compile/read-tiles';
import type { Level } from './format/level';
import { compileLevel } from './parse-level';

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
