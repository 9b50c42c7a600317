import { colOf, HOLE, NOWHERE, placeOf, ROW, rowOf } from './codes';
import { zeros, type Field } from './field';

export const GRAVITIES = ['down', 'up', 'left', 'right'] as const;
/** The way that tiles slide. New ones enter from the opposite edge. */
export type Gravity = 'down' | 'up' | 'left' | 'right';

export const DIRECTIONS: Readonly<Record<Gravity, readonly [rows: number, cols: number]>> = {
  down: [1, 0],
  up: [-1, 0],
  left: [0, -1],
  right: [0, 1],
};

export const CLOSED = ROW * ROW;

/** The ways along which pieces fall. Every cell but a hole, or one on a loop, is on exactly one. */
export class Paths {
  /** The places of one path after another, each from its end back to its head. */
  readonly order: number[];
  /** Path `p` is `order` from `bounds[p]` up to `bounds[p + 1]`. */
  readonly bounds: number[];
  /** For each place, its index in `order`, and its path. */
  readonly indexOf: number[];
  readonly pathOf: number[];
  readonly count: number;
  /** The places that lead off the board. */
  readonly outlets: readonly number[];
  /** The places that would lead through a wall. */
  readonly walled: readonly number[];
  /** For each path, whether a wall keeps all from entering at its head. */
  readonly isShut: readonly boolean[];

  // Within a step: for each path, the index in `order` from which it must fall, or `CLOSED`; and a bit for each path
  // that is open, which paths 32 apart share. All are closed between steps, so any number of plays may use them.
  readonly gaps: number[];
  opened = 0;

  /** `flows` has the cells with a gravity of their own, and `portals` leads from one place to another. */
  constructor(field: Field, gravity: Gravity, flows = new Map<number, Gravity>(), portals = new Map<number, number>()) {
    const flowAt = (place: number): Gravity => flows.get(place) ?? gravity;
    const places = field.placesWhere((code) => code !== HOLE);
    const nextOf = (place: number): number => nextCell(field, place, flowAt(place));
    const isWalled = (place: number): boolean =>
      !portals.has(place) && nextOf(place) !== NOWHERE && field.hasWallBetween(place, nextOf(place));
    const walled = new Set((this.walled = field.walls ? places.filter(isWalled) : []));
    const targetOf = (place: number): number => portals.get(place) ?? (walled.has(place) ? NOWHERE : nextOf(place));
    const claimOf = (place: number): number =>
      portals.has(place) ? 2 : Number(flowAt(place) === flowAt(targetOf(place)));
    const feeders = new Map<number, number>();
    for (const place of places.filter((each) => targetOf(each) !== NOWHERE)) {
      const rival = feeders.get(targetOf(place));
      if (rival === undefined || claimOf(place) > claimOf(rival)) feeders.set(targetOf(place), place);
    }

    // Paths are refilled in the order of their ends, across the board's gravity.
    const across = gravity === 'up' || gravity === 'down' ? colOf : rowOf;
    const ends = places.filter((place) => feeders.get(targetOf(place)) !== place).sort((a, b) => across(a) - across(b));
    this.count = ends.length;
    this.outlets = places.filter((place) => targetOf(place) === NOWHERE && !walled.has(place));
    this.order = zeros(places.length);
    this.bounds = [0, ...ends];
    this.gaps = zeros(ends.length).fill(CLOSED);
    this.indexOf = zeros(field.rows * ROW).fill(NOWHERE);
    this.pathOf = this.indexOf.slice();
    ends.forEach((end, path) => {
      let index = this.bounds[path]!;
      for (let place: number | undefined = end; place !== undefined; place = feeders.get(place)) {
        this.pathOf[place] = path;
        this.indexOf[place] = index;
        this.order[index++] = place;
      }
      this.bounds[path + 1] = index;
    });
    const behindWalls = this.walled.map(nextOf);
    this.isShut = Array.from(ends, (_, path) => behindWalls.includes(this.order[this.bounds[path + 1]! - 1]!));
  }

  /** Notes that a piece at rest has left a place. `settlePaths` must follow. */
  open(place: number): void {
    const path = this.pathOf[place]!;
    this.opened |= 1 << path;
    const nearer = this.indexOf[place]! - this.gaps[path]!;
    // The lesser of the two, with no branch to mispredict.
    this.gaps[path]! += nearer & (nearer >> 31);
  }

  /** Notes any other change at a place, which may have empty cells ahead of it. */
  openToEnd(place: number): void {
    this.open(this.endOf(place));
  }

  openAll(): void {
    for (let path = 0; path < this.count; path++) this.open(this.order[this.bounds[path]!]!);
  }

  /** Whether nothing enters the path of a place. */
  isShutAt(place: number): boolean {
    return this.isShut[this.pathOf[place]!]!;
  }

  headOf(place: number): number {
    return this.order[this.bounds[this.pathOf[place]! + 1]! - 1]!;
  }

  endOf(place: number): number {
    return this.order[this.bounds[this.pathOf[place]!]!]!;
  }

  /** Each path's places, from its head to its end. */
  list(): number[][] {
    return this.bounds.slice(1).map((bound, path) => this.order.slice(this.bounds[path], bound).reverse());
  }

  /** The places that a piece passes on its path, both ends included. */
  between(from: number, to: number): number[] {
    const places: number[] = [];
    for (let i = this.indexOf[from]!; i >= this.indexOf[to]!; i--) places.push(this.order[i]!);
    return places;
  }
}

/** Past any holes. */
function nextCell(field: Field, place: number, gravity: Gravity): number {
  const [down, right] = DIRECTIONS[gravity];
  for (let row = rowOf(place) + down, col = colOf(place) + right; field.contains(row, col); row += down, col += right) {
    if (field.codes[placeOf(row, col)] !== HOLE) return placeOf(row, col);
  }
  return NOWHERE;
}

const MAX_REMEMBERED = 64;
const remembered = new Map<string, Paths>();

/** The paths of a board with one gravity. Tracing them costs more than a move, so the latest are remembered. */
export function straightPaths(field: Field, gravity: Gravity): Paths {
  const outline = `${gravity} ${field.rows} ${field.cols} ${field.holes.join()}`;
  let paths = remembered.get(outline);
  if (!paths) {
    if (remembered.size === MAX_REMEMBERED) remembered.clear();
    remembered.set(outline, (paths = new Paths(field, gravity)));
  }
  return paths;
}
