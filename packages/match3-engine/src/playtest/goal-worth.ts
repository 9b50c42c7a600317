// What a step does for some goals. Each is worth 1, in equal shares for each layer, hit, tile, point or cell of a piece's way
// to an exit. Seeds depend on the order in which these are added up.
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
  lowestBit,
  NO_COLOR,
} from '../field/codes';
import { zeros } from '../field/field';
import type { Target } from '../level/goals';
import type { LevelPlay } from '../level/level-play';
import type { Plan } from '../level/plan';
import { indexOfPiece, type Thing } from '../level/things';
import { collecting, covering, HALF_WAY, type Aim } from './aims';
import { ExitWays } from './exit-ways';

export class GoalWorth {
  /** The least that a goal can gain. */
  readonly smallestShare: number;
  /** By thing: for making a special tile that is to be collected. */
  readonly madeShares: Float64Array;
  readonly #wantedColors: number[] = [];
  readonly exitWays: ExitWays[] = [];
  // Of the step that was weighed last: the tiles that it removes, and its blows to pieces and layers.
  tiles = 0;
  hits = 0;
  /** By thing: for a hit on a piece or a layer that is to be cleared, and for a tile of a wanted colour. */
  readonly #shares: Float64Array;
  readonly #colorCounts = zeros(NO_COLOR + 1);
  /** The tiles of each wanted colour that the step at hand removes. */
  readonly #taken = zeros(NO_COLOR + 1);
  readonly #aims: Aim[] = [];
  #pointShare = 0;
  #wantedScore = 0;

  constructor(plan: Plan, targets: readonly Target[]) {
    this.#shares = new Float64Array(plan.things.count);
    this.madeShares = new Float64Array(plan.things.count);
    this.smallestShare = Math.min(1, ...targets.flatMap((target) => this.#pursue(plan, target)));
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
      this.exitWays.push(ways);
      smallest.push(ways.share);
    }
    if (target.verb !== 'clear') {
      const aim = target.verb === 'cover' ? covering(thing, count) : collecting(plan, target, thing, count);
      if (aim) this.#aims.push(aim);
      if (thing.is === 'piece' && thing.type.special) this.madeShares[thing.index] = HALF_WAY / count;
      return aim ? [...smallest, aim.smallestShare] : smallest;
    }
    if (thing.is === 'piece' && !thing.type.canBreak) return smallest;
    const share = (this.#shares[thing.index] = 1 / (workOf(plan, thing) || 1));
    // What grows it is in the way too.
    for (const { code, canBreak } of plan.field.pieces.types) {
      const { grows } = plan.effects.of(code);
      if (canBreak && grows !== null && indexOfPiece(grows) === thing.index) this.#shares[indexOfPiece(code)] ||= share;
    }
    return [...smallest, share];
  }

  // The most that each part of a first step can add to `worthOfDoomed`, the ways to exits aside.

  mostForTile({ points }: Plan, color: number): number {
    return this.#shares[color]! + this.#pointShare * points.tile;
  }

  mostForLayer({ points, things, ground }: Plan): number {
    const share = Math.max(...ground.under.map(({ type }) => this.#shares[things.firstLayer + type.index]!));
    return this.#aims.reduce((sum, aim) => sum + aim.mostForLayer, share + this.#pointShare * points.hit);
  }

  mostForBlow(plan: Plan, code: number): number {
    const own = this.#worthOfUnusual(plan, code) + this.#pointShare * plan.points.hit;
    return this.#aims.reduce((sum, aim) => sum + aim.mostForBlow(code), own);
  }

  /** For the pieces that a swap is about to move towards an exit. */
  worthOfSwap(state: LevelPlay, from: number, to: number): number {
    let worth = 0;
    for (let i = 0; i < this.exitWays.length; i++) worth += this.exitWays[i]!.worthOfSwap(state, from, to);
    return worth;
  }

  /** For all that a step is about to strike. */
  worthOfDoomed(state: LevelPlay, step: number): number {
    const { field } = state;
    const { codes, doomed, unusual } = field;
    const { under } = state.ground;
    const shares = this.#shares;
    const colors = this.#wantedColors;
    let worth = 0;
    let tiles = 0;
    let hits = 0;
    for (let rows = field.doomedRows; rows !== 0; rows &= rows - 1) {
      const row = lowestBit(rows);
      let removed = doomed[row]!;
      let layered = 0;
      for (let i = 0; i < under.length; i++) layered |= under[i]!.masks[row]!;
      for (let rest = removed & (unusual[row]! | layered); rest !== 0; rest &= rest - 1) {
        const place = firstPlaceIn(row, rest);
        const code = codes[place]!;
        if (isUnusual(code)) worth += this.#worthOfUnusual(state.plan, code);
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
    for (let i = 0; i < this.exitWays.length; i++) worth += this.exitWays[i]!.worthOfDoomed(state);
    for (let i = 0; i < this.#aims.length; i++) worth += this.#aims[i]!.worthOfDoomed(state);
    this.tiles = tiles;
    this.hits = hits;
    return worth;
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

  #worthOfUnusual(plan: Plan, code: number): number {
    const share = this.#shares[indexOfPiece(code)]!;
    return isCovered(code) ? this.#shares[plan.things.firstLayer + coverOf(code)]! + HALF_WAY * share : share;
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
