import { EMPTY, HOLE, lowestBit, ROW } from './codes';
import type { Play } from './play';
import { makesRun } from './runs';

// Under the calm refill a tile gets this many draws to avoid a run, and keeps the last.
const CALM_DRAWS = 3;

// Where each line's tiles ended once they had fallen.
const gaps = new Int32Array(ROW);

/** Lets the tiles of some lines fall, and refills them. `lines` is a mask of columns, or of rows if tiles fall sideways. */
export function settleLines(play: Play, lines: number): void {
  const { field, gravity, refill } = play;
  const isVertical = gravity === 'up' || gravity === 'down';
  const along = isVertical ? ROW : 1;
  const across = isVertical ? 1 : ROW;
  const length = isVertical ? field.rows : field.cols;
  // A line is walked from its floor, the edge that tiles fall to.
  const step = gravity === 'up' || gravity === 'left' ? along : -along;
  const firstFloor = step > 0 ? 0 : (length - 1) * along;
  const chosen = field.mayHaveGaps ? (-1 >>> (32 - (isVertical ? field.cols : field.rows))) | 0 : lines;

  for (let rest = chosen; rest !== 0; rest &= rest - 1) {
    const floor = firstFloor + lowestBit(rest) * across;
    const end = floor + length * step;
    const gap = fall(play, floor, end, step);
    if (refill === 'uniform') fill(play, gap, end, step);
    else gaps[lowestBit(rest)] = gap;
  }
  // A calm tile must see its neighbours where they come to rest.
  for (let rest = chosen; refill === 'calm' && rest !== 0; rest &= rest - 1) {
    const floor = firstFloor + lowestBit(rest) * across;
    fill(play, gaps[lowestBit(rest)]!, floor + length * step, step);
  }
  field.mayHaveGaps = false;
}

/** Returns the first empty place, or `end`. */
function fall({ field, tracker }: Play, floor: number, end: number, step: number): number {
  const { codes } = field;
  let to = floor;
  while (to !== end && codes[to] !== EMPTY) to += step;
  for (let from = to; from !== end; from += step) {
    const code = codes[from]!;
    if (code >= EMPTY) continue;
    field.slide(from, to, code);
    tracker?.fell(from, to);
    do to += step;
    while (codes[to] === HOLE);
  }
  return to;
}

function fill({ field, tracker, random, colorCount, refill }: Play, start: number, end: number, step: number): void {
  const { codes } = field;
  let distance = 0;
  for (let place = start; place !== end; place += step) {
    if (codes[place] !== EMPTY) continue;
    let color = random.below(colorCount);
    if (refill === 'calm') {
      for (let draws = 1; draws < CALM_DRAWS && makesRun(field, place, color); draws++) {
        color = random.below(colorCount);
      }
    }
    field.fill(place, color);
    tracker?.spawned(place, (distance ||= (end - place) / step));
  }
}
