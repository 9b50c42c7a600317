// An attempt, opened for an action with events.
import { cellOf, colOf, coverOf, NOWHERE, placeAt, ROW, rowOf } from '../field/codes';
import { zeros, type Field } from '../field/field';
import { DIRECTIONS } from '../field/paths';
import type { Routes } from '../level/compile/routes';
import type { Leg, LevelEvent, Travel } from '../level/rules/events';
import type { LevelPlay } from '../level/rules/level-play';
import type { Cell, Piece } from '../model/board';
import { Recorder, type Movements } from '../play/recorder';
import { toAttempt, type Attempt } from './attempt';

export function recordAttempt({ board, nextId }: Attempt, state: LevelPlay): void {
  const { field, play, compiled } = state;
  const recorder = (play.recorder = new Recorder(field, board, nextId, new Travels(compiled.routes, field)));
  recorder.progress = new ProgressReporter(state, recorder);
  play.reaches = [];
}

/** Sees that there is a move, and gives the next attempt. */
export function finishAttempt(
  { seed, index, boosters }: Attempt,
  state: LevelPlay,
): { attempt: Attempt; events: LevelEvent[] } {
  const recorder = state.play.recorder!;
  state.ensureMove();
  recorder.flush();
  const attempt = toAttempt(state, { seed, index, boosters, board: recorder.board, nextId: recorder.nextId });
  const { status, stars } = attempt;
  if (status !== 'playing') recorder.emit({ type: 'end', status, stars, reason: state.endReason });
  return { attempt, events: recorder.events as LevelEvent[] };
}

/** Emits the score, the goals and the curtains' goals, where they have changed since they were last emitted. */
class ProgressReporter {
  readonly #state: LevelPlay;
  readonly #recorder: Recorder;
  #score: number;
  readonly #watched: { readonly type: string; readonly index: number; readonly leftNow: () => number; left: number }[];

  constructor(state: LevelPlay, recorder: Recorder) {
    this.#state = state;
    this.#recorder = recorder;
    this.#score = state.score;
    const { goals, curtains } = state.compiled;
    const watch = (type: string, index: number, leftNow: () => number) => ({ type, index, leftNow, left: leftNow() });
    this.#watched = [
      ...goals.map((goal, index) => watch('goal', index, () => state.leftOf(goal))),
      ...curtains.map(({ goal, index }) => watch('curtain', index, () => goal.leftIn(state))),
    ];
  }

  emit(): void {
    const { score } = this.#state;
    if (score !== this.#score) this.#recorder.emit({ type: 'score', points: score - this.#score, score });
    this.#score = score;
    for (const watched of this.#watched) {
      const left = watched.leftNow();
      if (left !== watched.left) this.#recorder.emit({ type: watched.type, index: watched.index, left });
      watched.left = left;
    }
  }
}

interface Journey {
  readonly tile: Piece;
  readonly from: Cell;
  readonly isNew: boolean;
  readonly way: { -readonly [Key in keyof Leg]: Leg[Key] }[];
  /** The difference between places along its last leg; 0 if that was a jump. */
  heading: number;
}

/** Joins the moves of each piece into a way, and times it. The rules move one piece at a time; a view moves them together. */
class Travels implements Movements {
  readonly #routes: Routes;
  readonly #field: Field;
  readonly #journeys = new Map<Piece, Journey>();
  /** For each place, the tick at which its latest piece has reached the next cell. */
  readonly #freeAt: number[];

  constructor(routes: Routes, field: Field) {
    this.#routes = routes;
    this.#field = field;
    this.#freeAt = zeros(routes.paths.pathOf.length);
  }

  fell(tile: Piece, from: number, to: number): void {
    this.#follow(this.#journeyOf(tile, cellOf(from), false), from, to);
  }

  spawned(tile: Piece, place: number): void {
    const head = this.#routes.paths.headOf(place);
    const journey = this.#journeyOf(tile, this.#routes.cellBehind(head), true);
    const [down, right] = DIRECTIONS[this.#routes.flowAt(head)];
    this.#advance(journey, NOWHERE, head, 'flow', down * ROW + right);
    this.#follow(journey, head, place);
  }

  slid(tile: Piece, from: number, to: number): void {
    this.#advance(this.#journeyOf(tile, cellOf(from), false), from, to, 'slide', 0);
  }

  take(): { fallen: Travel[]; spawned: Travel[] } {
    const { codes, pieces } = this.#field;
    const travels = { fallen: [] as Travel[], spawned: [] as Travel[] };
    if (this.#journeys.size > 0) this.#freeAt.fill(0);
    for (const { tile, from, isNew, way } of this.#journeys.values()) {
      const place = placeAt(way.at(-1)!);
      const cover = coverOf(codes[place]!);
      // A list that has grown by pushes keeps room for more, and a copy has none.
      const travel = { tile, from, to: cellOf(place), way: way.slice() };
      travels[isNew ? 'spawned' : 'fallen'].push(
        cover === 0 ? travel : { ...travel, cover: pieces.layers[cover]!.name },
      );
    }
    this.#journeys.clear();
    return travels;
  }

  #journeyOf(tile: Piece, from: Cell, isNew: boolean): Journey {
    let journey = this.#journeys.get(tile);
    if (!journey) this.#journeys.set(tile, (journey = { tile, from, isNew, way: [], heading: 0 }));
    return journey;
  }

  #follow(journey: Journey, first: number, last: number): void {
    const routes = this.#routes;
    const { order, indexOf } = routes.paths;
    for (let i = indexOf[first]!; i > indexOf[last]!; i--) {
      const heading = routes.headings[i]!;
      const by = heading === 0 && routes.portals.has(order[i]!) ? 'portal' : 'flow';
      this.#advance(journey, order[i]!, order[i - 1]!, by, heading);
    }
  }

  #advance(journey: Journey, from: number, to: number, by: Leg['by'], heading: number): void {
    const { way } = journey;
    const leg = way.length > 0 ? way[way.length - 1] : undefined;
    const start = Math.max(leg?.end ?? 0, this.#freeAt[to]! - 1);
    if (leg?.end === start && heading !== 0 && heading === journey.heading) {
      leg.row = rowOf(to);
      leg.col = colOf(to);
      leg.end++;
    } else way.push({ row: rowOf(to), col: colOf(to), by, start, end: start + 1 });
    journey.heading = heading;
    if (from !== NOWHERE) this.#freeAt[from] = start + 1;
  }
}
