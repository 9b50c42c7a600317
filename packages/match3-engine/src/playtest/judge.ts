// What a step is worth to the bots. Each goal is worth 1, in equal shares for each layer, hit, tile, point or cell of a
// piece's way to an exit. All else is worth less than the smallest share, and only breaks ties; but a countdown that is
// about to run out is worth a whole goal.
import { tryMove } from '../field/cascade';
import {
  bitOf,
  countBits,
  countOf,
  coverOf,
  firstPlaceIn,
  isCovered,
  isFirstPart,
  isFreeTile,
  isUnusual,
  NO_COLOR,
} from '../field/codes';
import { zeros } from '../field/field';
import { groupRuns } from '../field/groups';
import { mayLeaveSpecials, specialsLeftBy } from '../field/specials';
import type { Target } from '../level/goals';
import type { LevelPlay } from '../level/level-play';
import type { Plan } from '../level/plan';
import { indexOfPiece, type Thing } from '../level/things';
import { collecting, covering, HALF_WAY, type Aim } from './aims';
import { ExitWays } from './exit-ways';

// In smallest shares.
const NEW_SPECIAL = 0.4;
const ANY_HIT = 0.04;
const ANY_TILE = 0.002;

export class Judge {
  /** The least that a goal can gain. */
  readonly smallestShare: number;
  /** By thing: for a hit on a piece or a layer that is to be cleared, and for a tile of a wanted colour. */
  readonly #shares: number[];
  /** By thing: for making a special tile that is to be collected. */
  readonly #madeShares: number[];
  readonly #colorCounts = zeros(NO_COLOR + 1);
  /** The tiles of each wanted colour that the step at hand removes. */
  readonly #taken = zeros(NO_COLOR + 1);
  readonly #wantedColors: number[] = [];
  readonly #exitWays: ExitWays[] = [];
  readonly #aims: Aim[] = [];
  #pointShare = 0;
  #wantedScore = 0;

  constructor(plan: Plan) {
    this.#shares = zeros(plan.things.count);
    this.#madeShares = zeros(plan.things.count);
    this.smallestShare = Math.min(1, ...plan.targets.flatMap((target) => this.#pursue(plan, target)));
  }

  /** Returns the smallest share of each way to a goal. */
  #pursue(plan: Plan, target: Target): number[] {
    if (target.verb === 'score') {
      this.#wantedScore = target.count;
      return [(plan.points.tile || plan.points.hit || 1) * (this.#pointShare = 1 / target.count)];
    }
    const { thing } = target;
    const count = target.verb === 'collect' ? target.count : plan.things.all.countIn(plan.ground, thing) || 1;
    if (thing.is === 'color') {
      this.#wantedColors.push(thing.index);
      this.#colorCounts[thing.index] = count;
      return [(this.#shares[thing.index] = 1 / count)];
    }
    const smallest: number[] = [];
    if (thing.is === 'piece' && thing.type.exits) {
      const ways = new ExitWays(plan, target, thing, count);
      this.#exitWays.push(ways);
      smallest.push(ways.share);
    }
    if (target.verb !== 'clear') {
      const aim = target.verb === 'cover' ? covering(thing, count) : collecting(plan, target, thing, count);
      if (aim) this.#aims.push(aim);
      if (thing.is === 'piece' && thing.type.special) this.#madeShares[thing.index] = HALF_WAY / count;
      return aim ? [...smallest, aim.smallestShare] : smallest;
    }
    if (thing.is === 'piece' && !thing.type.canBreak) return smallest;
    return [...smallest, (this.#shares[thing.index] = 1 / (workOf(plan, thing) || 1))];
  }

  /** The worth of a move's first step, which no new tile can change. It leaves the board as it was. */
  preview(state: LevelPlay, from: number, to: number): number {
    const { field } = state;
    let worth = this.worthOfSwap(state, from, to);
    tryMove(state.play, from, to, null);
    worth += this.worthOfDoomed(state, 1);
    if (state.plan.rules.specials && mayLeaveSpecials(field)) {
      const left = specialsLeftBy(field, groupRuns(field), from, to);
      worth += NEW_SPECIAL * this.smallestShare * left.length;
      for (let i = 0; i < left.length; i++) worth += this.#madeShares[indexOfPiece(left[i]!.code)]!;
    }
    field.swap(from, to);
    return worth;
  }

  /** For the pieces that a swap is about to move towards an exit. */
  worthOfSwap(state: LevelPlay, from: number, to: number): number {
    let worth = 0;
    for (let i = 0; i < this.#exitWays.length; i++) worth += this.#exitWays[i]!.worthOfSwap(state, from, to);
    return worth;
  }

  /** For all that a step is about to strike. */
  worthOfDoomed(state: LevelPlay, step: number): number {
    const { field } = state;
    const { rows, codes, doomed, unusual } = field;
    const { under } = state.ground;
    const shares = this.#shares;
    const colors = this.#wantedColors;
    let worth = 0;
    let tiles = 0;
    let hits = 0;
    for (let row = 0; row < rows; row++) {
      let removed = doomed[row]!;
      if (removed === 0) continue;
      let layered = 0;
      for (let i = 0; i < under.length; i++) layered |= under[i]!.masks[row]!;
      for (let rest = removed & (unusual[row]! | layered); rest !== 0; rest &= rest - 1) {
        const place = firstPlaceIn(row, rest);
        const code = codes[place]!;
        if (isUnusual(code)) worth += this.#worthOfUnusual(state, code);
        if (!isFreeTile(code)) removed &= ~bitOf(place);
        else if (layered & bitOf(place)) worth += this.#worthOfPeeling(state, place);
        else continue;
        hits++;
      }
      tiles += countBits(removed);
      for (let i = 0; i < colors.length; i++) {
        this.#taken[colors[i]!]! += countBits(removed & field.columnsOf(colors[i]!, row));
      }
    }
    for (let i = 0; i < colors.length; i++) {
      const color = colors[i]!;
      const missing = Math.max(0, this.#colorCounts[color]! - state.collected[color]!);
      worth += shares[color]! * Math.min(missing, this.#taken[color]!);
      this.#taken[color] = 0;
    }
    const points = state.plan.points.tile * step * tiles + state.plan.points.hit * hits;
    worth += this.#pointShare * Math.min(points, Math.max(0, this.#wantedScore - state.score));
    for (let i = 0; i < this.#exitWays.length; i++) worth += this.#exitWays[i]!.worthOfDoomed(state);
    for (let i = 0; i < this.#aims.length; i++) worth += this.#aims[i]!.worthOfDoomed(state);
    return worth + this.smallestShare * (ANY_HIT * hits + ANY_TILE * tiles);
  }

  /** A layer that lies on a wanted one is as good as that. */
  #worthOfPeeling({ ground: { under }, plan }: LevelPlay, place: number): number {
    let best = 0;
    for (let i = 0; i < under.length; i++) {
      const share = this.#shares[plan.things.firstLayer + under[i]!.type.index]!;
      if (share > best && under[i]!.counts[place] !== 0) best = share;
    }
    return best;
  }

  #worthOfUnusual({ plan }: LevelPlay, code: number): number {
    const share = this.#shares[indexOfPiece(code)]!;
    if (isCovered(code)) return this.#shares[plan.things.firstLayer + coverOf(code)]! + HALF_WAY * share;
    const isTicking = plan.hasCountdowns && plan.field.pieces.typeOf(code).counter === 'countdown';
    return isTicking ? share + 1 / Math.max(1, countOf(code)) ** 2 : share;
  }
}

/** How many layers or hits it takes to clear a level of something. */
function workOf({ field: { codes }, ground }: Plan, thing: Thing): number {
  if (thing.is === 'layer') return ground.totalOf(thing.type);
  const pieces = codes.filter((code) => indexOfPiece(code) === thing.index && isFirstPart(code));
  return pieces.reduce(
    (sum, code) => sum + (thing.is === 'piece' && thing.type.counter === 'hits' ? countOf(code) : 1),
    0,
  );
}
