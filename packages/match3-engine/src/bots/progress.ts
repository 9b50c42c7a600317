// What a step does for a goal that collects something by name, or that lays a carpet.
import {
  bitOf,
  countBits,
  countOf,
  coverCountOf,
  coverOf,
  firstPlaceIn,
  isCovered,
  isFreeTile,
  kindOf,
  lowestBit,
  rowOf,
} from '../field/codes';
import type { Field } from '../field/field';
import type { CompiledLevel } from '../level/compile/compiled-level';
import { givenBy, successorsOf } from '../level/compile/effects';
import { indexOfPiece, type Entity } from '../level/compile/entities';
import type { CompiledGoal } from '../level/compile/goals';
import { carriedBy } from '../level/rules/damage';
import type { LevelPlay } from '../level/rules/level-play';

/** The part of an entity's worth that goes to what only brings it nearer: freeing it, making it, or leaving it behind. */
export const HALF_WAY = 0.5;

/** How far a piece is followed through all that it becomes. */
const GENERATIONS = 6;

type CollectGoal = Extract<CompiledGoal, { verb: 'collect' }>;

/** How much of one goal a step achieves. */
export interface ProgressMeasure {
  /** The least that a step can gain, of the goal's 1. */
  readonly smallestShare: number;
  /** The most that a hit on a piece can gain, and a layer that is lost under a tile. */
  mostForHit(code: number): number;
  readonly mostForLayer: number;
  /** For all that a step is about to strike. */
  worthOfStruck(state: LevelPlay): number;
}

/** The columns of a row whose tiles the step removes. */
const removedIn = (field: Field, row: number): number => field.struck[row]! & ~field.unusualIn(row, isNoFreeTile);

const isNoFreeTile = (code: number): boolean => !isFreeTile(code);

export function measureCover(entity: Entity, cells: number): ProgressMeasure {
  return {
    smallestShare: 1 / cells,
    mostForHit: () => 0,
    mostForLayer: 0,
    worthOfStruck(state) {
      const carpet = state.layerGrid.carpets.find(({ type }) => type.name === entity.name)!;
      const laidIn = (columns: number, row: number): number =>
        columns & ~carpet.masks[row]! & removedIn(state.field, row);
      return carriedBy(state, carpet).reduce((sum, columns, row) => sum + countBits(laidIn(columns, row)), 0) / cells;
    },
  };
}

/** Null if no strike can bring one. */
export function measureCollect(compiled: CompiledLevel, goal: CollectGoal): ProgressMeasure | null {
  const { entity, count, leftIn } = goal;
  const sources = [fromPieces, fromLayers, fromDigging].flatMap((from) => from(compiled, entity) ?? []);
  if (sources.length === 0) return null;
  return {
    smallestShare: Math.min(...sources.map(({ least }) => least)) / count,
    mostForHit: (code) => sources.reduce((sum, { mostForHit }) => sum + mostForHit(code), 0) / count,
    mostForLayer: sources.reduce((sum, { mostForLayer }) => sum + mostForLayer, 0) / count,
    worthOfStruck(state) {
      let gained = 0;
      for (let i = 0; i < sources.length; i++) gained += sources[i]!.gainOf(state);
      return gained === 0 ? 0 : Math.min(leftIn(state), gained) / count;
    },
  };
}

/** Sums over the struck pieces that are not plain. */
export function sumOfStruck(field: Field, gainOf: (code: number, place: number) => number): number {
  const { codes, struck, unusual } = field;
  let sum = 0;
  for (let rows = field.struckRows; rows !== 0; rows &= rows - 1) {
    const row = lowestBit(rows);
    for (let rest = struck[row]! & unusual[row]!; rest !== 0; rest &= rest - 1) {
      const place = firstPlaceIn(row, rest);
      sum += gainOf(codes[place]!, place);
    }
  }
  return sum;
}

/** One way to come by an entity. A part of the work counts as that part of one. */
interface Source extends Pick<ProgressMeasure, 'mostForLayer'> {
  readonly mostForHit: (code: number) => number;
  readonly least: number;
  readonly gainOf: (state: LevelPlay) => number;
}

/** Pieces that are the entity, give it, or become one that is or does. */
function fromPieces({ field, effects }: CompiledLevel, entity: Entity): Source | null {
  const { types } = field.pieces;
  const perHit = types.map(({ code, hitBy }) => (hitBy === 0 ? 0 : givenBy(effects.of(code).onHit, entity)));
  const own = types.map(
    ({ code }) => Number(indexOfPiece(code) === entity.index) + givenBy(effects.of(code).onBreak, entity),
  );
  let perBreak = types.map(() => 0);
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const worthOfLater = (code: number): number =>
      perHit[kindOf(code)]! + Math.max(own[kindOf(code)]!, perBreak[kindOf(code)]!);
    perBreak = types.map(({ code, canBreak }, kind) => {
      const next = successorsOf(effects.of(code));
      const later = next.reduce((sum, each) => sum + worthOfLater(each) / next.length, 0);
      return canBreak ? own[kind]! + HALF_WAY * later : 0;
    });
  }
  const gainOfHit = (code: number): number => {
    const kind = kindOf(code);
    return perHit[kind]! + perBreak[kind]! / (types[kind]!.counter === 'hits' ? countOf(code) : 1);
  };
  const gains = types.map(({ code }) => gainOfHit(code)).filter((gain) => gain > 0);
  if (gains.length === 0) return null;
  const gainOf = (code: number): number => gainOfHit(code) * (isCovered(code) ? HALF_WAY / coverCountOf(code) : 1);
  return {
    least: Math.min(...gains),
    mostForHit: gainOf,
    mostForLayer: 0,
    gainOf: (state) => sumOfStruck(state.field, gainOf),
  };
}

function fromLayers({ field: { rows } }: CompiledLevel, entity: Entity): Source | null {
  if (entity.is !== 'layer') return null;
  const { type } = entity;
  const isIt = (code: number): number => Number(coverOf(code) === type.index);
  if (type.role === 'cover') {
    return { least: 1, mostForHit: isIt, mostForLayer: 0, gainOf: ({ field }) => sumOfStruck(field, isIt) };
  }
  return {
    least: 1,
    mostForHit: () => 0,
    mostForLayer: 1,
    gainOf({ field, layerGrid }) {
      let cells = 0;
      for (let row = 0; row < rows; row++) cells += countBits(layerGrid.columnsWith(type, row) & removedIn(field, row));
      return cells;
    },
  };
}

function fromDigging(compiled: CompiledLevel, entity: Entity): Source | null {
  const isIt = ({ index }: { index: number }): boolean => compiled.level.buried[index]!.name === entity.name;
  const depthAt = ({ layerGrid }: Pick<CompiledLevel, 'layerGrid'>, place: number): number =>
    layerGrid.under.reduce((sum, { counts }) => sum + counts[place]!, 0);
  const workOf = (state: Pick<CompiledLevel, 'layerGrid'>, places: readonly number[]): number =>
    places.reduce((sum, place) => sum + depthAt(state, place), 0) || 1;
  const works = compiled.layerGrid.buried.filter(isIt).map(({ places }) => workOf(compiled, places));
  if (works.length === 0) return null;
  return {
    least: 1 / Math.max(...works),
    mostForHit: () => 0,
    mostForLayer: works.length,
    gainOf(state) {
      const { codes, struck } = state.field;
      const isPeeled = (place: number): boolean =>
        (struck[rowOf(place)]! & bitOf(place)) !== 0 && isFreeTile(codes[place]!) && depthAt(state, place) > 0;
      return state.layerGrid.buried
        .filter(isIt)
        .reduce((sum, { places }) => sum + places.filter(isPeeled).length / workOf(state, places), 0);
    },
  };
}
