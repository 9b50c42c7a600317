import { COLOR, isColored, lowestBit, placeOf } from './codes';
import { findMoves } from './moves';
import { findOpenings } from './openings';
import type { Play } from './play';
import { findRuns, makesRun } from './runs';

const MAX_DEALS = 20;
const MAX_REDRAWS = 200;

/** Gives the coloured tiles new colours, with no match and at least one move. Their cells must hold an opening. */
export function recolor(play: Play): void {
  const { field, random, colorCount } = play;
  const places = field.placesWhere(isColored);
  const paint = (place: number, color: number): void => field.put(place, (field.codes[place]! & ~COLOR) | color);
  const redraw = (place: number): void => paint(place, random.below(colorCount));

  // Redrawing what matches gives the boards that play itself leads to. Avoiding runs cell by cell would not.
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    places.forEach(redraw);
    for (let round = 0; round < MAX_REDRAWS && findRuns(field); round++) {
      field.doomed.forEach((columns, row) => {
        for (let rest = columns; rest !== 0; rest &= rest - 1) redraw(placeOf(row, lowestBit(rest)));
      });
    }
    if (findRuns(field)) break;
    if (findMoves(field) > 0) return;
  }

  // Where luck is not enough: a chequerboard has no run, nor has an opening of a third colour laid over it. Each other
  // tile then changes colour at random wherever that keeps it so.
  const openings = findOpenings(field, isColored);
  const opening = openings[random.below(openings.length)]!;
  const third = random.below(colorCount);
  for (const place of places) paint(place, (third + 1 + (((place >> 5) + place) % 2)) % colorCount);
  for (const place of opening) paint(place, third);
  for (const place of [...places, ...places, ...places]) {
    const color = random.below(colorCount);
    if (!opening.includes(place) && !makesRun(field, place, color)) paint(place, color);
  }
}
