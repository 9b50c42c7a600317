import type { Random } from '@campus/random';
import {
  bitOf,
  colorOf,
  countBits,
  EMPTY,
  firstPlaceIn,
  isBlank,
  isLocked,
  NO_COLOR,
  rowOf,
  withColor,
  withLock,
} from '../field/codes';
import { zeros, type Field } from '../field/field';
import { enter } from '../field/gravity';
import { MOSS, RELIC } from '../field/pieces';
import { Play, type Hooks, type Tracker } from '../field/play';
import { COLUMNS_WITH, countCells, type Ground } from './goals';
import type { Layer } from './layer';
import type { Plan } from './plan';
import { breakUp } from './shuffles';
import { slideOne, Trails } from './slides';

/** A tile's are multiplied by the number of its step. A hit is also a layer of jelly or lock. */
export const POINTS = { tile: 10, hit: 20, relic: 100 } as const;

type Status = 'playing' | 'won' | 'lost';

/** Follows what happens to the pieces and layers of a level. Each call comes after the change. */
export interface LevelTracker extends Tracker {
  peeled(layer: 'jelly' | 'locks', place: number): void;
  damaged(place: number): void;
  slid(from: number, to: number): void;
  collected(place: number): void;
  overgrown(place: number): void;
  /** All that has happened so far comes before what happens next. */
  flush(): void;
}

/** An attempt while it is played. It changes in place, and adds a level's rules to each step of the cascade. */
export class LevelPlay implements Ground, Hooks {
  readonly plan: Plan;
  readonly play: Play;
  readonly field: Field;
  readonly jelly: Layer;
  readonly locks: Layer;
  readonly trails: Trails | null;
  tracker: LevelTracker | null = null;

  status: Status = 'playing';
  score = 0;
  movesLeft: number;
  movesPlayed = 0;
  /** How many tiles of each colour have been removed. */
  removed = zeros(NO_COLOR + 1);
  relicsCollected = 0;
  relicsWaiting: number;
  /** How many pieces of each queue have entered. */
  queued: number[];
  /** Those that the player did not ask for. */
  shuffles = 0;

  // Of the action under way.
  step = 0;
  hasCutMoss = false;
  #isRelicDue = false;

  /** Takes the board and layers as its own. The rest is as at the level's start. */
  constructor(plan: Plan, { field, jelly, locks }: Ground, random: Random) {
    this.plan = plan;
    this.play = new Play(field, plan.rules, random);
    this.field = field;
    this.jelly = jelly;
    this.locks = locks;
    this.play.hooks = this;
    this.play.trails = this.trails = plan.course.mayCircle ? new Trails(plan.rules.paths) : null;
    this.movesLeft = plan.level.moves;
    this.relicsWaiting = plan.level.relics?.count ?? 0;
    this.queued = zeros(plan.course.queues.length);
  }

  static start(plan: Plan, random: Random): LevelPlay {
    return new LevelPlay(
      plan,
      { field: plan.deal(random), jelly: plan.jelly.copy(), locks: plan.locks.copy() },
      random,
    );
  }

  /** Between actions. It goes on with another generator. */
  copy(random: Random): LevelPlay {
    const ground = { field: this.field.copy(), jelly: this.jelly.copy(), locks: this.locks.copy() };
    const copy = new LevelPlay(this.plan, ground, random);
    copy.status = this.status;
    copy.score = this.score;
    copy.movesLeft = this.movesLeft;
    copy.movesPlayed = this.movesPlayed;
    copy.removed = this.removed.slice();
    copy.relicsCollected = this.relicsCollected;
    copy.relicsWaiting = this.relicsWaiting;
    copy.queued = this.queued.slice();
    return copy;
  }

  beginStep(): void {
    this.step++;
    this.trails?.forget();
    this.#isRelicDue = this.relicsWaiting > 0 && countCells(this, COLUMNS_WITH.relics) < this.plan.level.relics!.atOnce;
  }

  strike(row: number, columns: number): number {
    const { field, jelly, removed } = this;
    let tiles = columns;
    let broken = 0;
    for (let rest = columns & field.stuck[row]!; rest !== 0; rest &= rest - 1) {
      const place = firstPlaceIn(row, rest);
      const code = field.codes[place]!;
      if (isLocked(code)) this.#loosen(place, code);
      else if (this.#hit(place, code)) broken |= bitOf(place);
      this.plan.rules.paths.openToEnd(place);
      tiles &= ~bitOf(place);
      this.score += POINTS.hit;
    }
    for (let rest = tiles; rest !== 0; rest &= rest - 1) removed[colorOf(field.codes[firstPlaceIn(row, rest)]!)]!++;
    this.score += POINTS.tile * this.step * countBits(tiles);
    for (let rest = tiles & jelly.masks[row]!; rest !== 0; rest &= rest - 1) {
      jelly.peel(firstPlaceIn(row, rest));
      this.score += POINTS.hit;
      this.tracker?.peeled('jelly', firstPlaceIn(row, rest));
    }
    return tiles | broken;
  }

  #loosen(place: number, code: number): void {
    if (this.locks.peel(place) === 0) this.field.put(place, withLock(code, false));
    this.tracker?.peeled('locks', place);
  }

  /** Returns whether the piece breaks. */
  #hit(place: number, code: number): boolean {
    const left = this.field.pieces.afterHit(code);
    if (code === MOSS) this.hasCutMoss = true;
    if (left === null) return true;
    this.field.put(place, left);
    this.tracker?.damaged(place);
    return false;
  }

  feed(): void {
    const { play, queued } = this;
    const { codes } = this.field;
    const { queues } = this.plan.course;
    if (this.#isRelicDue) this.#admitRelic();
    for (let i = 0; i < queues.length; i++) {
      const queue = queues[i]!;
      while (queued[i]! < queue.codes.length && codes[queue.head] === EMPTY) {
        const code = queue.codes[queued[i]!++]!;
        enter(play, queue.head, isBlank(code) ? withColor(code, play.drawColor()) : code);
      }
    }
  }

  #admitRelic(): void {
    const open = this.plan.course.entries.filter((head) => this.field.codes[head] === EMPTY);
    if (open.length === 0) return;
    enter(this.play, open[this.play.random.below(open.length)]!, RELIC);
    this.relicsWaiting--;
    this.#isRelicDue = false;
  }

  disturb(): boolean {
    const { exits, diagonals } = this.plan.course;
    let isDisturbed = false;
    for (let i = 0; i < exits.length; i++) {
      if (this.field.codes[exits[i]!] !== RELIC) continue;
      this.#collect(exits[i]!);
      isDisturbed = true;
    }
    return isDisturbed || (diagonals !== null && slideOne(this, diagonals));
  }

  #collect(exit: number): void {
    this.tracker?.flush();
    this.field.clear(rowOf(exit), bitOf(exit), this.plan.rules.paths);
    this.relicsCollected++;
    this.score += POINTS.relic;
    this.tracker?.collected(exit);
  }

  endCascade(): void {
    breakUp(this.play);
    this.shuffles++;
  }
}
