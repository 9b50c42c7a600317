import { bitOf, EMPTY, firstPlaceIn, HOLE, isLoose, rowOf } from '../field/codes';
import { RELIC } from '../field/pieces';
import { COLUMNS_WITH } from '../level/goals';
import type { LevelPlay } from '../level/level-play';
import type { Plan } from '../level/plan';

// In cells: what it costs to take a relic a cell off its path, and what it is worth to see it leave.
const SIDESTEP = 3;
const LEAVING = 2;

/** How many cells nearer to an exit a move brings the relics. */
export class RelicWays {
  /** About what a relic has to gain in all. */
  readonly length: number;
  /** For each place, how far a relic there is from leaving. */
  readonly #distances: readonly number[];

  constructor(plan: Plan) {
    this.length = Math.max(plan.field.rows, plan.field.cols) + LEAVING;
    this.#distances = distancesOf(plan);
  }

  /** Before the swap is made. */
  gainOfSwap({ field: { codes } }: LevelPlay, from: number, to: number): number {
    const nearer = this.#distances[from]! - this.#distances[to]!;
    return nearer * (Number(codes[from] === RELIC) - Number(codes[to] === RELIC));
  }

  gainOfDoomed(state: LevelPlay): number {
    const { rows, codes, doomed } = state.field;
    const { order, bounds, indexOf, pathOf } = state.plan.rules.paths;
    let gained = 0;
    for (let row = 0; row < rows; row++) {
      for (let rest = COLUMNS_WITH.relics(state, row); rest !== 0; rest &= rest - 1) {
        const relic = firstPlaceIn(row, rest);
        let landing = indexOf[relic]!;
        for (let i = landing - 1; i >= bounds[pathOf[relic]!]!; i--) {
          const place = order[i]!;
          const isStruck = (doomed[rowOf(place)]! & bitOf(place)) !== 0;
          if (codes[place] !== EMPTY && !isLoose(codes[place]!)) {
            // A blow to what bars the way is as good as a cell.
            gained += Number(isStruck);
            break;
          }
          if (isStruck || codes[place] === EMPTY) landing--;
        }
        const distance = this.#distances[order[landing]!]!;
        gained += this.#distances[relic]! - distance + (distance === 0 ? LEAVING : 0);
      }
    }
    return gained;
  }
}

/** Spreads out from the exits, back along the paths and sideways. */
function distancesOf({ field, course: { exits, paths } }: Plan): number[] {
  const farthest = SIDESTEP * field.rows * field.cols;
  const distances = field.codes.map((_, place): number => (exits.includes(place) ? 0 : farthest));
  const reached = [...exits];
  // A place is listed again only when its distance shrinks, which bounds the list.
  for (const place of reached) {
    const feeder = paths.headOf(place) === place ? [] : [paths.order[paths.indexOf[place]! + 1]!];
    for (const other of [...feeder, ...field.neighbours(place)]) {
      const distance = distances[place]! + (other === feeder[0] ? 1 : SIDESTEP);
      if (field.codes[other] === HOLE || distance >= distances[other]!) continue;
      distances[other] = distance;
      reached.push(other);
    }
  }
  return distances;
}
