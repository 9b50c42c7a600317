import type { Piece } from '../board';
import type { Placed } from '../events';
import { cellOf } from '../field/codes';
import { MOSS } from '../field/pieces';
import { Recorder } from '../recorder';
import { toAttempt, type Attempt } from './attempt';
import type { Boosters } from './level';
import type { LevelEvent } from './level-events';
import type { LevelPlay, LevelTracker } from './level-play';
import { Ways } from './ways';

type Peeled = Extract<LevelEvent, { type: 'jelly' }>['cells'][number];

/** Writes down the events of an action in a level. */
export class LevelRecorder extends Recorder<Piece, LevelEvent> implements LevelTracker {
  readonly #attempt: Attempt;
  readonly #state: LevelPlay;
  readonly #ways: Ways;
  #boosters: Boosters;
  #damaged: Placed<Piece>[] = [];
  #peeled = { jelly: [] as Peeled[], locks: [] as Peeled[] };
  // As last told.
  #score: number;
  readonly #left: number[];

  constructor(attempt: Attempt, state: LevelPlay) {
    super(state.play, attempt.board, attempt.nextId);
    this.#attempt = attempt;
    this.#state = state;
    this.#ways = new Ways(state.plan.course);
    this.#boosters = attempt.boosters;
    this.#score = state.score;
    this.#left = state.plan.gauges.map((gauge) => gauge(state));
    state.tracker = this;
  }

  spent(cost: 'move' | keyof Boosters): void {
    const left = (cost === 'move' ? this.#state.movesLeft : this.#boosters[cost]) - 1;
    if (cost !== 'move') this.#boosters = { ...this.#boosters, [cost]: left };
    this.events.push({ type: 'spend', cost, left });
  }

  struck(type: 'tap' | 'hammer', place: number): void {
    this.events.push({ type, cell: cellOf(place) });
  }

  peeled(layer: 'jelly' | 'locks', place: number): void {
    this.#peeled[layer].push({ cell: cellOf(place), left: this.#state[layer].counts[place]! });
  }

  damaged(place: number): void {
    this.#damaged.push({ tile: this.make(place, this.take(place).id), cell: cellOf(place) });
  }

  fell(from: number, to: number): void {
    this.#ways.fell(this.move(from, to), from, to);
  }

  spawned(place: number): void {
    this.#ways.spawned(this.make(place, this.nextId++), place);
  }

  slid(from: number, to: number): void {
    this.#ways.slid(this.move(from, to), from, to);
  }

  collected(place: number): void {
    this.events.push({ type: 'collect', tile: this.take(place), cell: cellOf(place) });
  }

  overgrown(place: number): void {
    const { field } = this.#state;
    const from = cellOf(field.neighbours(place).find((each) => field.codes[each] === MOSS)!);
    const replaced = this.take(place);
    this.events.push({ type: 'spread', from, replaced, tile: this.make(place, this.nextId++), cell: cellOf(place) });
  }

  flush(): void {
    const { jelly, locks } = this.#peeled;
    this.#peeled = { jelly: [], locks: [] };
    if (locks.length > 0) this.events.push({ type: 'unlock', cells: locks });
    this.#damaged = this.emit('damage', this.#damaged);
    this.brokenPieces = this.emit('break', this.brokenPieces);
    this.clearedTiles = this.emit('clear', this.clearedTiles);
    if (jelly.length > 0) this.events.push({ type: 'jelly', cells: jelly });
    this.createdTiles = this.emit('create', this.createdTiles);
    this.#tellProgress();
    const { fallen, spawned } = this.#ways.take();
    this.emit('fall', fallen);
    this.emit('spawn', spawned);
  }

  finish(): { attempt: Attempt; events: LevelEvent[] } {
    this.flush();
    const { seed, index } = this.#attempt;
    const attempt = toAttempt(this.#state, {
      seed,
      index,
      boosters: this.#boosters,
      board: this.board,
      nextId: this.nextId,
    });
    if (attempt.status !== 'playing') this.events.push({ type: 'end', status: attempt.status, stars: attempt.stars });
    return { attempt, events: this.events };
  }

  #tellProgress(): void {
    const state = this.#state;
    const { score } = state;
    if (score !== this.#score) this.events.push({ type: 'score', points: score - this.#score, score });
    this.#score = score;
    state.plan.gauges.forEach((gauge, index) => {
      const left = gauge(state);
      if (left !== this.#left[index]) this.events.push({ type: 'goal', index, left });
      this.#left[index] = left;
    });
  }
}
