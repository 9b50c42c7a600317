import { canMatch, isCovered, isSwappable, placeOf, ROW } from './codes';
import type { Field } from './field';

/** Room for a move. One colour on its `places` is a move into its `gap`. */
interface MovePattern {
  /** Two places of a line of three, and one beside its third. */
  readonly places: readonly [number, number, number];
  readonly gap: number;
}

/** Shows `found` the move patterns among the cells whose codes pass the test, until it returns true. */
function searchPatterns(
  field: Field,
  isUsable: (code: number) => boolean,
  found: (pattern: MovePattern) => boolean,
): boolean {
  const usable = (place: number): boolean => isUsable(field.codes[place]!);
  const searchLine = (start: number, step: number): boolean => {
    const line = [start, start + step, start + 2 * step];
    return (
      line.every(usable) &&
      line.some((gap, i) =>
        field
          .neighbours(gap)
          .some(
            (mover) =>
              usable(mover) &&
              !line.includes(mover) &&
              found({ places: [line[(i + 1) % 3]!, line[(i + 2) % 3]!, mover], gap }),
          ),
      )
    );
  };
  for (let row = 0; row < field.rows; row++) {
    for (let col = 0; col < field.cols; col++) {
      if (col + 2 < field.cols && searchLine(placeOf(row, col), 1)) return true;
      if (row + 2 < field.rows && searchLine(placeOf(row, col), ROW)) return true;
    }
  }
  return false;
}

/** If not, those cells can never have a move. */
export const hasRoomForMove = (field: Field, isUsable: (code: number) => boolean): boolean =>
  searchPatterns(field, isUsable, () => true);

const takesPartInMoves = (code: number): boolean => canMatch(code) || isSwappable(code);

/** Those whose swap no cover forbids. A line's other two may be covered. */
export function findMovePatterns(field: Field, isUsable = takesPartInMoves): MovePattern[] {
  const patterns: MovePattern[] = [];
  searchPatterns(field, isUsable, (pattern) => {
    if (!isCovered(field.codes[pattern.places[2]]!) && !isCovered(field.codes[pattern.gap]!)) patterns.push(pattern);
    return false;
  });
  return patterns;
}
