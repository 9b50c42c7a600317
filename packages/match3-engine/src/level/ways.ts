import type { Cell, Piece } from '../board';
import { cellOf, colOf, NOWHERE, placeAt, rowOf } from '../field/codes';
import type { Course } from './course';
import type { Travel, Waypoint } from './level-events';

interface Journey {
  readonly tile: Piece;
  readonly from: Cell;
  readonly isNew: boolean;
  readonly way: Waypoint[];
}

/** Joins the legs of each piece's way, and times them. The rules move one piece at a time; a view moves them together. */
export class Ways {
  readonly #course: Course;
  readonly #journeys = new Map<Piece, Journey>();
  /** For each place, the tick at which its latest piece has reached the next cell. */
  readonly #freeAt = new Map<number, number>();

  constructor(course: Course) {
    this.#course = course;
  }

  fell(tile: Piece, from: number, to: number): void {
    this.#follow(this.#journeyOf(tile, cellOf(from), false), from, to);
  }

  spawned(tile: Piece, place: number): void {
    const head = this.#course.paths.headOf(place);
    const journey = this.#journeyOf(tile, this.#course.cellBehind(head), true);
    this.#advance(journey, NOWHERE, head, 'flow');
    this.#follow(journey, head, place);
  }

  slid(tile: Piece, from: number, to: number): void {
    this.#advance(this.#journeyOf(tile, cellOf(from), false), from, to, 'slide');
  }

  /** Gives the ways so far, and starts afresh. */
  take(): { fallen: Travel[]; spawned: Travel[] } {
    const travels = { fallen: [] as Travel[], spawned: [] as Travel[] };
    for (const { tile, from, isNew, way } of this.#journeys.values()) {
      travels[isNew ? 'spawned' : 'fallen'].push({ tile, from, to: cellOf(placeAt(way.at(-1)!)), way });
    }
    this.#journeys.clear();
    this.#freeAt.clear();
    return travels;
  }

  #journeyOf(tile: Piece, from: Cell, isNew: boolean): Journey {
    if (!this.#journeys.has(tile)) this.#journeys.set(tile, { tile, from, isNew, way: [] });
    return this.#journeys.get(tile)!;
  }

  #follow(journey: Journey, from: number, to: number): void {
    const { paths, portals } = this.#course;
    const places = paths.between(from, to);
    for (let i = 1; i < places.length; i++) {
      this.#advance(journey, places[i - 1]!, places[i]!, portals.has(places[i - 1]!) ? 'portal' : 'flow');
    }
  }

  #advance({ way }: Journey, from: number, to: number, by: Waypoint['by']): void {
    const tick = Math.max((way.at(-1)?.tick ?? 0) + 1, this.#freeAt.get(to) ?? 0);
    way.push({ row: rowOf(to), col: colOf(to), by, tick });
    this.#freeAt.set(from, tick);
  }
}
