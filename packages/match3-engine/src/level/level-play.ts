import type { Random } from '@campus/random';
import type { Area } from '../field/area';
import { bitOf, cellOf, EMPTY, firstPlaceIn, isCovered, isUnusual, lowestBit, rowOf, withColor } from '../field/codes';
import { zeros, type Field } from '../field/field';
import { enter } from '../field/gravity';
import { findMoves } from '../field/moves';
import { Play, type Hooks } from '../field/play';
import { Drops } from './drops';
import { end, endAction } from './ending';
import { putStarters } from './free-specials';
import type { Target } from './goals';
import { Ground } from './ground';
import type { EndReason } from './level-events';
import type { Plan } from './plan';
import { isBlank } from './read-tiles';
import { breakUp, shuffleTiles } from './shuffles';
import { slideOne, Trails } from './slides';
import { digUp, endStrike, strike } from './strikes';
import { indexOfPiece } from './things';

/** An attempt while it is played. It changes in place, and adds a level's rules to each action. */
export class LevelPlay implements Hooks {
  readonly plan: Plan;
  readonly play: Play<LevelPlay>;
  readonly field: Field;
  readonly ground: Ground;
  readonly trails: Trails | null;
  /** Is told each step, while all that it strikes still stands. */
  onStrike: ((state: LevelPlay) => void) | null = null;

  status: 'playing' | 'won' | 'lost' = 'playing';
  /** Null unless it has ended since it was opened. */
  endReason: EndReason | null = null;
  score = 0;
  movesLeft: number;
  movesPlayed = 0;
  /** 0 if there is no time limit. */
  secondsLeft: number;
  /** Whether it is a bot's picture of the future, which needs no finale. */
  isImagined = false;
  /** By the index of each thing. */
  readonly collected: number[];
  /** How many pieces of the supply have yet to enter. */
  supplyLeft: number;
  /** How many pieces of each queue have entered. */
  readonly queued: number[];
  /** Those that the player did not ask for. */
  shuffles = 0;

  /** The indexes of the pieces that broke in this action. */
  readonly broken: number[] = [];
  /** What the pieces that broke in this step may become. */
  readonly successors: { readonly place: number; readonly codes: readonly number[] }[] = [];
  readonly #drops: Drops | null;
  #isSupplyDue = false;

  /** Takes the ground as its own. The rest is as at the level's start. */
  constructor(plan: Plan, ground: Ground, random: Random) {
    this.plan = plan;
    this.play = new Play(ground.field, plan.rules, random, this);
    this.field = ground.field;
    this.ground = ground;
    this.play.trails = this.trails = plan.course.mayCircle ? new Trails(plan.rules.paths) : null;
    if (ground.carpets.length > 0) this.play.reaches = [];
    this.movesLeft = plan.level.moves;
    this.collected = zeros(plan.things.count);
    this.supplyLeft = plan.supply?.count ?? 0;
    this.queued = zeros(plan.course.queues.length);
    this.secondsLeft = plan.level.seconds ?? 0;
    this.#drops = plan.chutes.length > 0 ? new Drops(this) : null;
  }

  static start(plan: Plan, random: Random): LevelPlay {
    const state = new LevelPlay(plan, new Ground(plan.deal(random), plan.ground), random);
    state.play.mayHaveRuns = false;
    putStarters(state.play, plan.starters);
    return state;
  }

  copy(random: Random): LevelPlay {
    const copy = new LevelPlay(this.plan, new Ground(this.field.copy(), this.ground), random);
    copy.#copyCounts(this);
    return copy;
  }

  /** Makes a copy the same as another attempt at its level, between actions. It keeps its generator and its listener. */
  reset(original: LevelPlay): void {
    this.ground.reset(original.ground);
    this.#copyCounts(original);
  }

  #copyCounts(original: LevelPlay): void {
    const { collected, queued } = this;
    for (let i = 0; i < collected.length; i++) collected[i] = original.collected[i]!;
    for (let i = 0; i < queued.length; i++) queued[i] = original.queued[i]!;
    this.status = original.status;
    this.score = original.score;
    this.movesLeft = original.movesLeft;
    this.movesPlayed = original.movesPlayed;
    this.secondsLeft = original.secondsLeft;
    this.supplyLeft = original.supplyLeft;
    this.play.mayHaveRuns = original.play.mayHaveRuns;
  }

  /** Gives a random tile its colour. */
  colored(code: number): number {
    return isBlank(this.field.pieces, code) ? withColor(code, this.play.drawColor()) : code;
  }

  /** Whether a piece leaves the board from this exit. */
  leavesAt(exit: number): boolean {
    const code = this.field.codes[exit]!;
    return isUnusual(code) && !isCovered(code) && this.field.pieces.typeOf(code).exits;
  }

  beginAction(costsMove: boolean): void {
    if (this.broken.length > 0) this.broken.length = 0;
    if (!costsMove) return;
    if (this.plan.countsMoves) this.movesLeft--;
    this.movesPlayed++;
  }

  seek(from: number, area: Area | null, random: Random | null): number {
    return this.plan.seeker!.seek(this, from, area, random);
  }

  strike(): void {
    const { supply, things } = this.plan;
    this.trails?.forget();
    this.#drops?.beginStep();
    this.#isSupplyDue = this.supplyLeft > 0 && things.shown.countIn(this.ground, supply!.thing) < supply!.atOnce;
    this.onStrike?.(this);
    strike(this);
  }

  endStrike(): void {
    endStrike(this);
  }

  feed(): void {
    const { play, queued } = this;
    const { codes } = this.field;
    const { queues } = this.plan.course;
    if (this.#isSupplyDue) this.#admitSupply();
    for (let i = 0; i < queues.length; i++) {
      const queue = queues[i]!;
      while (queued[i]! < queue.codes.length && codes[queue.head] === EMPTY) {
        enter(play, queue.head, this.colored(queue.codes[queued[i]!++]!));
      }
    }
    this.#drops?.admitLeast();
  }

  drop(path: number, color: number): number {
    return this.#drops!.draw(path, color);
  }

  #admitSupply(): void {
    const open = this.plan.course.entries.filter((head) => this.field.codes[head] === EMPTY);
    if (open.length === 0) return;
    enter(this.play, open[this.play.random.below(open.length)]!, this.plan.supply!.code);
    this.supplyLeft--;
    this.#isSupplyDue = false;
  }

  disturb(): boolean {
    const { diagonals } = this.plan.course;
    if (this.#letOut()) return true;
    return (diagonals !== null && this.field.mayHaveEmpties && slideOne(this, diagonals)) || this.#openCurtains();
  }

  /** Returns whether any piece left. */
  #letOut(): boolean {
    const { codes, unusual } = this.field;
    const { exits, exitRows, exitColumns } = this.plan.course;
    let isAnyDue = false;
    for (let rows = exitRows; rows !== 0; rows &= rows - 1) {
      const row = lowestBit(rows);
      for (let rest = unusual[row]! & exitColumns[row]!; rest !== 0; rest &= rest - 1) {
        isAnyDue ||= this.field.pieces.typeOf(codes[firstPlaceIn(row, rest)]!).exits;
      }
    }
    if (!isAnyDue) return false;
    const due = exits.filter((exit) => this.leavesAt(exit));
    for (const exit of due) this.#leave(exit);
    return due.length > 0;
  }

  /** Returns whether any opened. All that are due do, whatever the first of them brings to light. */
  #openCurtains(): boolean {
    const { curtains } = this.plan;
    if (curtains.length === 0) return false;
    const due = curtains.filter((curtain) => curtain.isDue(this));
    if (due.length === 0) return false;
    this.play.recorder?.flush();
    for (const curtain of due) curtain.open(this);
    digUp(this);
    return true;
  }

  /** What is left of a goal. A finale cannot undo one. */
  leftOf({ leftIn }: Target): number {
    return this.status === 'won' ? 0 : leftIn(this);
  }

  #leave(exit: number): void {
    const { recorder, step } = this.play;
    recorder?.flush();
    this.collected[indexOfPiece(this.field.codes[exit]!)]!++;
    this.score += this.plan.points.exit;
    this.field.clear(rowOf(exit), bitOf(exit), this.plan.rules.paths);
    recorder?.tell({ type: 'collect', step, tile: recorder.take(exit), cell: cellOf(exit) });
  }

  endCascade(): void {
    breakUp(this.play);
    this.shuffles++;
  }

  endAction(costsMove: boolean): void {
    endAction(this, costsMove);
  }

  ensureMove(): number {
    if (this.status !== 'playing') return -1;
    const { field, play } = this;
    const count = findMoves(field);
    if (count > 0 || (play.rules.tap && field.hasSpecials)) return count;
    if (play.rules.refill !== 'none' && shuffleTiles(play, 'no-moves')) {
      this.shuffles++;
      return findMoves(field);
    }
    end(this, 'stuck');
    return -1;
  }
}
