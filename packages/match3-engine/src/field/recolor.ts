import { bitOf, colOf, firstPlaceIn, canMatch, rowOf } from './codes';
import { zeros } from './field';
import { hasMove } from './moves';
import { findOpenings } from './openings';
import type { Play } from './play';
import { findRuns, makesMatch } from './runs';

const MAX_DEALS = 20;
const MAX_REDRAWS = 200;

/**
 * Draws colours for some tiles until the board has no match and a move, and returns whether luck was enough. Redrawing
 * what matches gives the boards that play itself leads to. Avoiding runs cell by cell would not.
 */
export function redraw(play: Play, places: readonly number[]): boolean {
  const { field } = play;
  const free = zeros(field.rows);
  for (const place of places) free[rowOf(place)]! |= bitOf(place);
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    for (const place of places) field.paint(place, play.drawColor());
    for (let round = 0; round < MAX_REDRAWS && findRuns(field); round++) {
      for (let row = 0; row < field.rows; row++) {
        for (let rest = field.struck[row]! & free[row]!; rest !== 0; rest &= rest - 1) {
          field.paint(firstPlaceIn(row, rest), play.drawColor());
        }
      }
    }
    if (findRuns(field)) return false;
    if (hasMove(play)) return true;
  }
  return false;
}

/** Gives all coloured tiles new colours, with no match and at least one move. Their cells must hold an opening. */
export function recolor(play: Play): void {
  const { field, random } = play;
  const { colorCount } = play.rules;
  const places = field.placesWhere(canMatch);
  if (redraw(play, places)) return;

  // A chequerboard has no run, nor has an opening of a third colour laid over it. Each other tile then changes colour at
  // random wherever that keeps it so.
  const openings = findOpenings(field, canMatch);
  const opening = openings[random.below(openings.length)]!.places;
  const third = random.below(colorCount);
  for (const place of places) field.paint(place, (third + 1 + ((rowOf(place) + colOf(place)) % 2)) % colorCount);
  for (const place of opening) field.paint(place, third);
  for (const place of [...places, ...places, ...places]) {
    const color = random.below(colorCount);
    if (!opening.includes(place) && !makesMatch(field, place, color)) field.paint(place, color);
  }
}
