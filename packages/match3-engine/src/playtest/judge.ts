// What a step is worth to the bots. Each goal is worth 1, in equal shares for each layer, hit, tile, point or cell of a
// relic's way. All else is worth less than the smallest share, so it only breaks ties.
import { doomBeyondRuns, NO_PLACES } from '../field/cascade';
import {
  bitOf,
  colorOf,
  EMPTY,
  firstPlaceIn,
  HOLE,
  isLocked,
  isLoose,
  NO_COLOR,
  NOWHERE,
  rowOf,
  takesHits,
} from '../field/codes';
import { zeros } from '../field/field';
import { groupRuns } from '../field/groups';
import { isCrate, MOSS, RELIC, STONE } from '../field/pieces';
import { findRuns } from '../field/runs';
import { mayLeaveSpecials, specialsLeftBy } from '../field/specials';
import { COLUMNS_WITH, countCells } from '../level/goals';
import type { Obstacle } from '../level/level';
import { POINTS, type LevelPlay } from '../level/level-play';
import type { Plan } from '../level/plan';

// In smallest shares.
const NEW_SPECIAL = 0.4;
const ANY_HIT = 0.04;
const ANY_TILE = 0.002;
// In cells of a relic's way: taking it a cell off its path, and seeing it leave.
const SIDESTEP = 3;
const LEAVING = 2;

export class Judge {
  /** The least that a goal can gain. */
  readonly smallestShare: number;
  readonly #shares = { jelly: 0, locks: 0, crates: 0, stones: 0, moss: 0, point: 0, relicCell: 0 };
  readonly #colorShares = zeros(NO_COLOR + 1);
  readonly #colorCounts = zeros(NO_COLOR + 1);
  /** The tiles of each wanted colour that the step at hand removes. */
  readonly #taken = zeros(NO_COLOR + 1);
  readonly #wantedColors: number[] = [];
  #wantedScore = 0;
  #wantedRelics = 0;
  /** For each place, how far a relic there is from leaving. */
  #distances: number[] = [];

  constructor(plan: Plan) {
    const shares = this.#shares;
    const smallest = plan.level.goals.map((goal) => {
      if ('clear' in goal) return (shares[goal.clear] = 1 / workOf(plan, goal.clear));
      if ('score' in goal) return POINTS.tile * (shares.point = 1 / (this.#wantedScore = goal.score));
      if (goal.collect === '$') {
        this.#wantedRelics = goal.count;
        this.#distances = distancesOf(plan);
        return (shares.relicCell = 1 / (goal.count * (Math.max(plan.field.rows, plan.field.cols) + LEAVING)));
      }
      const color = plan.field.palette.indexOf(goal.collect);
      this.#wantedColors.push(color);
      this.#colorCounts[color] = goal.count;
      return (this.#colorShares[color] = 1 / goal.count);
    });
    this.smallestShare = Math.min(...smallest);
  }

  /** The worth of a move's first step, which no new tile can change. It leaves the board as it was. */
  preview(state: LevelPlay, from: number, to: number): number {
    const { field } = state;
    let worth = this.worthOfSwap(state, from, to);
    field.swap(from, to);
    findRuns(field);
    if (from === to) doomBeyondRuns(field, NOWHERE, NOWHERE, [from], false);
    else doomBeyondRuns(field, from, to, NO_PLACES, false);
    worth += this.worthOfDoomed(state, 1);
    if (state.plan.rules.specials && mayLeaveSpecials(field)) {
      worth += NEW_SPECIAL * this.smallestShare * specialsLeftBy(field, groupRuns(field), from, to).length;
    }
    field.swap(from, to);
    return worth;
  }

  /** For the relics that a swap is about to move. */
  worthOfSwap({ field: { codes }, relicsCollected }: LevelPlay, from: number, to: number): number {
    if (relicsCollected >= this.#wantedRelics) return 0;
    const nearer = this.#distances[from]! - this.#distances[to]!;
    return this.#shares.relicCell * nearer * (Number(codes[from] === RELIC) - Number(codes[to] === RELIC));
  }

  /** For all that a step is about to strike. */
  worthOfDoomed(state: LevelPlay, step: number): number {
    const { rows, codes, doomed } = state.field;
    const shares = this.#shares;
    let worth = 0;
    let tiles = 0;
    let hits = 0;
    for (let row = 0; row < rows; row++) {
      for (let rest = doomed[row]!; rest !== 0; rest &= rest - 1) {
        const place = firstPlaceIn(row, rest);
        const code = codes[place]!;
        if (isLocked(code)) worth += shares.locks;
        else if (takesHits(code)) worth += code === STONE ? shares.stones : code === MOSS ? shares.moss : shares.crates;
        else {
          tiles++;
          if (this.#colorCounts[colorOf(code)]! > 0) this.#taken[colorOf(code)]!++;
          if (state.jelly.counts[place] === 0) continue;
          worth += shares.jelly;
        }
        hits++;
      }
    }
    for (const color of this.#wantedColors) {
      const missing = Math.max(0, this.#colorCounts[color]! - state.removed[color]!);
      worth += this.#colorShares[color]! * Math.min(missing, this.#taken[color]!);
      this.#taken[color] = 0;
    }
    const points = POINTS.tile * step * tiles + POINTS.hit * hits;
    worth += shares.point * Math.min(points, Math.max(0, this.#wantedScore - state.score));
    if (state.relicsCollected < this.#wantedRelics) worth += shares.relicCell * this.#cellsGainedByRelics(state);
    return worth + this.smallestShare * (ANY_HIT * hits + ANY_TILE * tiles);
  }

  #cellsGainedByRelics(state: LevelPlay): number {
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

/** How many layers or hits it takes to clear a level of something. */
function workOf(plan: Plan, obstacle: Obstacle): number {
  const { codes, pieces } = plan.field;
  if (obstacle === 'jelly' || obstacle === 'locks') return plan[obstacle].total;
  if (obstacle === 'crates') return codes.filter(isCrate).reduce((sum, code) => sum + pieces.typeOf(code).hits!, 0);
  return countCells(plan, COLUMNS_WITH[obstacle]);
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
