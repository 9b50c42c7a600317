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
import type { CompiledLevel } from '../level/compile/compiled-level';
import { indexOfPiece, type Entity } from '../level/compile/entities';
import type { CompiledGoal } from '../level/compile/goals';
import type { LevelPlay } from '../level/rules/level-play';
import { ExitProgress } from './exit-progress';
import { HALF_WAY, measureCollect, measureCover, type ProgressMeasure } from './progress';

export class GoalScorer {
  /** The least that a goal can gain. */
  readonly smallestShare: number;
  /** By entity: for making a special tile that is to be collected. */
  readonly madeShares: Float64Array;
  readonly #wantedColors: number[] = [];
  readonly exitProgress: ExitProgress[] = [];
  // Of the step that was weighed last: the tiles that it removes, and its hits on pieces and layers.
  tiles = 0;
  hits = 0;
  /** By entity: for a hit on a piece or a layer that is to be cleared, and for a tile of a wanted colour. */
  readonly #shares: Float64Array;
  readonly #colorCounts = zeros(NO_COLOR + 1);
  /** The tiles of each wanted colour that the step at hand removes. */
  readonly #taken = zeros(NO_COLOR + 1);
  readonly #measures: ProgressMeasure[] = [];
  #pointShare = 0;
  #wantedScore = 0;

  constructor(compiled: CompiledLevel, goals: readonly CompiledGoal[]) {
    this.#shares = new Float64Array(compiled.entities.count);
    this.madeShares = new Float64Array(compiled.entities.count);
    this.smallestShare = Math.min(1, ...goals.flatMap((goal) => this.#addGoal(compiled, goal)));
  }

  /** Returns the smallest share of each way to a goal. */
  #addGoal(compiled: CompiledLevel, goal: CompiledGoal): number[] {
    if (goal.verb === 'score') {
      this.#wantedScore = goal.count;
      return [(compiled.points.tile || compiled.points.hit || 1) * (this.#pointShare = 1 / goal.count)];
    }
    const { entity } = goal;
    const count = goal.verb === 'collect' ? goal.count : compiled.entities.all.countIn(compiled.layerGrid, entity) || 1;
    if (entity.is === 'color') {
      this.#wantedColors.push(entity.index);
      this.#colorCounts[entity.index] = count;
      return [(this.#shares[entity.index] = 1 / count)];
    }
    const smallest: number[] = [];
    if (entity.is === 'piece' && entity.type.exits) {
      const progress = new ExitProgress(compiled, goal, entity, count);
      this.exitProgress.push(progress);
      smallest.push(progress.share);
    }
    if (goal.verb !== 'clear') {
      const measure = goal.verb === 'collect' ? measureCollect(compiled, goal) : measureCover(entity, count);
      if (measure) this.#measures.push(measure);
      if (entity.is === 'piece' && entity.type.special) this.madeShares[entity.index] = HALF_WAY / count;
      return measure ? [...smallest, measure.smallestShare] : smallest;
    }
    if (entity.is === 'piece' && !entity.type.canBreak) return smallest;
    const share = (this.#shares[entity.index] = 1 / (workOf(compiled, entity) || 1));
    // What grows it is in the way too.
    for (const { code, canBreak } of compiled.field.pieces.types) {
      const { grows } = compiled.effects.of(code);
      if (canBreak && grows !== null && indexOfPiece(grows) === entity.index) {
        this.#shares[indexOfPiece(code)] ||= share;
      }
    }
    return [...smallest, share];
  }

  // The most that each part of a first step can add to `worthOfStruck`, the ways to exits aside.

  mostForTile({ points }: CompiledLevel, color: number): number {
    return this.#shares[color]! + this.#pointShare * points.tile;
  }

  mostForLayer({ points, entities, layerGrid }: CompiledLevel): number {
    const share = Math.max(...layerGrid.under.map(({ type }) => this.#shares[entities.firstLayer + type.index]!));
    return this.#measures.reduce((sum, measure) => sum + measure.mostForLayer, share + this.#pointShare * points.hit);
  }

  mostForHit(compiled: CompiledLevel, code: number): number {
    const own = this.#worthOfUnusual(compiled, code) + this.#pointShare * compiled.points.hit;
    return this.#measures.reduce((sum, measure) => sum + measure.mostForHit(code), own);
  }

  /** For the pieces that a swap is about to move towards an exit. */
  worthOfSwap(state: LevelPlay, from: number, to: number): number {
    let worth = 0;
    for (let i = 0; i < this.exitProgress.length; i++) worth += this.exitProgress[i]!.worthOfSwap(state, from, to);
    return worth;
  }

  /** For all that a step is about to strike. */
  worthOfStruck(state: LevelPlay, step: number): number {
    const { field } = state;
    const { codes, struck, unusual } = field;
    const { under } = state.layerGrid;
    const shares = this.#shares;
    const colors = this.#wantedColors;
    let worth = 0;
    let tiles = 0;
    let hits = 0;
    for (let rows = field.struckRows; rows !== 0; rows &= rows - 1) {
      const row = lowestBit(rows);
      let removed = struck[row]!;
      let layered = 0;
      for (let i = 0; i < under.length; i++) layered |= under[i]!.masks[row]!;
      for (let rest = removed & (unusual[row]! | layered); rest !== 0; rest &= rest - 1) {
        const place = firstPlaceIn(row, rest);
        const code = codes[place]!;
        if (isUnusual(code)) worth += this.#worthOfUnusual(state.compiled, code);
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
    const points = state.compiled.points.tile * step * tiles + state.compiled.points.hit * hits;
    worth += this.#pointShare * Math.min(points, Math.max(0, this.#wantedScore - state.score));
    for (let i = 0; i < this.exitProgress.length; i++) worth += this.exitProgress[i]!.worthOfStruck(state);
    for (let i = 0; i < this.#measures.length; i++) worth += this.#measures[i]!.worthOfStruck(state);
    this.tiles = tiles;
    this.hits = hits;
    return worth;
  }

  /** A layer that lies on a wanted one is as good as that. */
  #worthOfPeeling({ layerGrid: { under }, compiled }: LevelPlay, place: number): number {
    let best = 0;
    for (let i = 0; i < under.length; i++) {
      const share = this.#shares[compiled.entities.firstLayer + under[i]!.type.index]!;
      if (share > best && under[i]!.counts[place] !== 0) best = share;
    }
    return best;
  }

  #worthOfUnusual(compiled: CompiledLevel, code: number): number {
    const share = this.#shares[indexOfPiece(code)]!;
    return isCovered(code) ? this.#shares[compiled.entities.firstLayer + coverOf(code)]! + HALF_WAY * share : share;
  }
}

/** How many layers or hits it takes to clear a level of something. */
function workOf({ field: { codes }, layerGrid }: CompiledLevel, entity: Entity): number {
  if (entity.is === 'layer') return layerGrid.totalOf(entity.type);
  const pieces = codes.filter((code) => indexOfPiece(code) === entity.index && isFirstPart(code));
  return pieces.reduce(
    (sum, code) => sum + (entity.is === 'piece' && entity.type.counter === 'hits' ? countOf(code) : 1),
    0,
  );
}
