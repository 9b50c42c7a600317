import { bitOf, EMPTY, firstPlaceIn, HOLE, isLoose, rowOf } from '../field/codes';
import type { CompiledLevel } from '../level/compile/compiled-level';
import { indexOfPiece, type Entity } from '../level/compile/entities';
import type { CompiledGoal } from '../level/compile/goals';
import type { LevelPlay } from '../level/rules/level-play';

// In cells: what it costs to take a piece a cell off its path, and what it is worth to see it leave.
const SIDESTEP = 3;
const LEAVING = 2;

/** What a move is worth for bringing the pieces of one goal nearer to an exit. */
export class ExitProgress {
  /** Of the goal's 1, for a cell. */
  readonly share: number;
  readonly #goal: CompiledGoal;
  readonly #isWanted: (code: number) => boolean;
  /** For each place, how far a piece there is from leaving. */
  readonly #distances: readonly number[];

  /** `count` is how many are to leave. */
  constructor(compiled: CompiledLevel, goal: CompiledGoal, { index }: Entity, count: number) {
    this.share = 1 / (count * (Math.max(compiled.field.rows, compiled.field.cols) + LEAVING));
    this.#goal = goal;
    this.#isWanted = (code) => indexOfPiece(code) === index;
    this.#distances = distancesOf(compiled);
  }

  /** Before the swap is made. */
  worthOfSwap(state: LevelPlay, from: number, to: number): number {
    const { codes } = state.field;
    const moved = Number(this.#isWanted(codes[from]!)) - Number(this.#isWanted(codes[to]!));
    if (moved === 0 || this.#goal.leftIn(state) === 0) return 0;
    return this.share * ((this.#distances[from]! - this.#distances[to]!) * moved);
  }

  /** Shows `mark` the cells of the pieces, and those that they have still to pass. */
  markPaths({ field, compiled }: LevelPlay, mark: (place: number) => void): void {
    const { order, bounds, indexOf, pathOf } = compiled.rules.paths;
    for (let row = 0; row < field.rows; row++) {
      for (let rest = field.unusualIn(row, this.#isWanted); rest !== 0; rest &= rest - 1) {
        const piece = firstPlaceIn(row, rest);
        for (let i = bounds[pathOf[piece]!]!; i <= indexOf[piece]!; i++) mark(order[i]!);
      }
    }
  }

  worthOfStruck(state: LevelPlay): number {
    if (this.#goal.leftIn(state) === 0) return 0;
    const { rows, codes, struck } = state.field;
    const { order, bounds, indexOf, pathOf } = state.compiled.rules.paths;
    let gained = 0;
    for (let row = 0; row < rows; row++) {
      for (let rest = state.field.unusualIn(row, this.#isWanted); rest !== 0; rest &= rest - 1) {
        const piece = firstPlaceIn(row, rest);
        if (!isLoose(codes[piece]!)) {
          // A hit on what holds it is as good as a cell.
          gained += Number((struck[row]! & bitOf(piece)) !== 0);
          continue;
        }
        let landing = indexOf[piece]!;
        for (let i = landing - 1; i >= bounds[pathOf[piece]!]!; i--) {
          const place = order[i]!;
          const isStruck = (struck[rowOf(place)]! & bitOf(place)) !== 0;
          if (codes[place] !== EMPTY && !isLoose(codes[place]!)) {
            // A hit on what bars the way is as good as a cell.
            gained += Number(isStruck);
            break;
          }
          if (isStruck || codes[place] === EMPTY) landing--;
        }
        const distance = this.#distances[order[landing]!]!;
        gained += this.#distances[piece]! - distance + (distance === 0 ? LEAVING : 0);
      }
    }
    return this.share * gained;
  }
}

/** Spreads out from the exits, back along the paths and the belts, and sideways. */
function distancesOf({ field, belts, routes: { exits, paths } }: CompiledLevel): number[] {
  const beltFrom = new Map(Array.from(belts, ([from, to]) => [to, [from]]));
  const farthest = SIDESTEP * field.rows * field.cols;
  const distances = field.codes.map((_, place): number => (exits.includes(place) ? 0 : farthest));
  const reached = [...exits];
  // A place is listed again only when its distance shrinks, which bounds the list.
  for (const place of reached) {
    const feeder = paths.headOf(place) === place ? [] : [paths.order[paths.indexOf[place]! + 1]!];
    const feeders = [...feeder, ...(beltFrom.get(place) ?? [])];
    for (const other of [...feeders, ...field.neighbours(place)]) {
      const distance = distances[place]! + (feeders.includes(other) ? 1 : SIDESTEP);
      if (field.codes[other] === HOLE || distance >= distances[other]!) continue;
      distances[other] = distance;
      reached.push(other);
    }
  }
  return distances;
}
