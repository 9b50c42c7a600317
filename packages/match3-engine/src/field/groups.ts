import type { Match, Shape } from '../events';
import { cellOf, COLOR, lowestBit, placeOf, ROW } from './codes';
import type { Field } from './field';

/** A match, with what the rules need to know of it. */
export interface Group {
  /** In reading order. */
  readonly places: number[];
  readonly shape: Shape;
  readonly longestRun: number;
  /** The first place that is in two runs, or the middle of a line. */
  readonly heart: number;
}

/** Joins the runs that `findRuns` found into matches, in the reading order of their first tiles. */
export function groupRuns(field: Field): Group[] {
  const groups: Group[] = [];
  const left = field.inRowRun.map((across, row) => across | field.inColumnRun[row]!);
  for (let row = 0; row < field.rows; row++) {
    while (left[row] !== 0) groups.push(takeGroup(field, left, placeOf(row, lowestBit(left[row]!))));
  }
  return groups;
}

export const toMatch = (field: Field, { places, shape }: Group): Match => ({
  color: field.palette[field.codes[places[0]!]! & COLOR]!,
  shape,
  cells: places.map(cellOf),
});

/** Whether the run through `place` goes on by one `step`. */
function goesOn({ codes }: Field, place: number, step: number): boolean {
  const next = place + step;
  const isInside = step === 1 || step === -1 ? next >> 5 === place >> 5 : next >= 0 && next < codes.length;
  return isInside && ((codes[next]! ^ codes[place]!) & COLOR) === 0;
}

function takeGroup(field: Field, left: number[], first: number): Group {
  const places = [first];
  left[first >> 5]! ^= 1 << first;
  const take = (place: number): void => {
    if (((left[place >> 5]! >> place) & 1) === 0) return;
    left[place >> 5]! ^= 1 << place;
    places.push(place);
  };

  let runs = 0;
  let longestRun = 0;
  let crossing = -1;
  let arms = 0;
  for (let i = 0; i < places.length; i++) {
    const place = places[i]!;
    let ways = 0;
    let axes = 0;
    for (let step = 1; step <= ROW; step *= ROW) {
      if ((((step === 1 ? field.inRowRun : field.inColumnRun)[place >> 5]! >> place) & 1) === 0) continue;
      const back = goesOn(field, place, -step);
      const on = goesOn(field, place, step);
      if (back) take(place - step);
      if (on) take(place + step);
      if (on && !back) {
        let length = 2;
        while (goesOn(field, place + (length - 1) * step, step)) length++;
        longestRun = Math.max(longestRun, length);
        runs++;
      }
      ways += (back ? 1 : 0) + (on ? 1 : 0);
      axes++;
    }
    if (axes === 2 && (crossing < 0 || place < crossing)) {
      crossing = place;
      arms = ways;
    }
  }

  // A line is found in order.
  if (runs === 1) return { places, shape: 'line', longestRun, heart: places[(places.length - 1) >> 1]! };
  const shape = runs > 2 ? 'other' : arms === 2 ? 'L' : arms === 3 ? 'T' : 'cross';
  return { places: places.sort((a, b) => a - b), shape, longestRun, heart: crossing };
}
