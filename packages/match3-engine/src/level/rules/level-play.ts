import type { Random } from '@campus/random';
import type { Area } from '../../field/area';
import {
  bitOf,
  cellOf,
  coverCountOf,
  coverOf,
  EMPTY,
  firstPlaceIn,
  isCovered,
  isFirstPart,
  isPiece,
  isUnusual,
  lowestBit,
  rowOf,
  withColor,
} from '../../field/codes';
import { zeros, type Field } from '../../field/field';
import { findMoves } from '../../field/moves';
import { enter } from '../../play/gravity';
import { Play, type Hooks } from '../../play/play';
import type { Recorder } from '../../play/recorder';
import type { CompiledLevel } from '../compile/compiled-level';
import { paintCalmly, putStarters } from '../compile/deal';
import { indexOfPiece } from '../compile/entities';
import type { CompiledGoal } from '../compile/goals';
import { LayerGrid } from '../compile/layers';
import type { CompiledCurtain } from '../compile/read-mechanics';
import { isBlank } from '../compile/read-tiles';
import { afterDamage, applyDamage, digUp } from './damage';
import { DropFeeder } from './drops';
import { endAction, endAttempt } from './ending';
import type { EndReason } from './events';
import { seekerOf } from './seeker';
import { shuffleTiles, stopCascade } from './shuffle';
import { slideOne, Visits } from './slides';
import type { LevelState } from './state';

/** An attempt while it is played. It changes in place, and adds a level's rules to each action. */
export class LevelPlay implements LevelState, Hooks {
  readonly compiled: CompiledLevel;
  readonly play: Play<LevelPlay>;
  readonly field: Field;
  readonly layerGrid: LayerGrid;
  readonly visits: Visits | null;
  /** Is told each step, while all that it strikes still stands. */
  beforeDamage: ((state: LevelPlay) => void) | null = null;

  status: 'playing' | 'won' | 'lost' = 'playing';
  endReason: EndReason | null = null;
  score = 0;
  movesLeft: number;
  movesPlayed = 0;
  secondsLeft: number;
  isImagined = false;
  readonly collected: number[];
  /** How many pieces of the supply have yet to enter. */
  supplyLeft: number;
  readonly queued: number[];
  /** Those that the player did not ask for. */
  shuffles = 0;

  readonly broken: number[] = [];
  readonly successors: LevelState['successors'] = [];
  readonly #dropFeeder: DropFeeder | null;
  #isSupplyDue = false;

  /** Takes the grid and its field as its own. The rest is as at the level's start. */
  constructor(compiled: CompiledLevel, layerGrid: LayerGrid, random: Random) {
    this.compiled = compiled;
    this.play = new Play(layerGrid.field, compiled.rules, random, this);
    this.field = layerGrid.field;
    this.layerGrid = layerGrid;
    this.play.visits = this.visits = compiled.routes.mayCircle ? new Visits(compiled.rules.paths) : null;
    if (layerGrid.carpets.length > 0) this.play.reaches = [];
    this.movesLeft = compiled.level.moves;
    this.collected = zeros(compiled.entities.count);
    this.supplyLeft = compiled.supply?.count ?? 0;
    this.queued = zeros(compiled.routes.queues.length);
    this.secondsLeft = compiled.level.seconds ?? 0;
    this.#dropFeeder = compiled.drops.length > 0 ? new DropFeeder(this) : null;
  }

  static start(compiled: CompiledLevel, random: Random): LevelPlay {
    const state = new LevelPlay(compiled, new LayerGrid(compiled.dealStart(random), compiled.layerGrid), random);
    state.play.mayHaveRuns = false;
    putStarters(state.play, compiled.starters);
    return state;
  }

  copy(random: Random): LevelPlay {
    const copy = new LevelPlay(this.compiled, new LayerGrid(this.field.copy(), this.layerGrid), random);
    copy.#copyCounts(this);
    return copy;
  }

  /** Makes a copy the same as another attempt at its level, between actions. It keeps its generator and its listener. */
  reset(original: LevelPlay): void {
    this.layerGrid.reset(original.layerGrid);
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

  colored(code: number): number {
    return isBlank(this.field.pieces, code) ? withColor(code, this.play.drawColor()) : code;
  }

  leavesAt(exit: number): boolean {
    const code = this.field.codes[exit]!;
    return isUnusual(code) && !isCovered(code) && this.field.pieces.typeOf(code).exits;
  }

  beginAction(costsMove: boolean): void {
    if (this.broken.length > 0) this.broken.length = 0;
    if (!costsMove) return;
    if (this.compiled.countsMoves) this.movesLeft--;
    this.movesPlayed++;
  }

  seek(from: number, area: Area | null, random: Random | null): number {
    return seekerOf(this.compiled).seek(this, from, area, random);
  }

  applyDamage(): void {
    const { supply, entities } = this.compiled;
    this.visits?.forget();
    this.#dropFeeder?.beginStep();
    this.#isSupplyDue = this.supplyLeft > 0 && entities.shown.countIn(this.layerGrid, supply!.entity) < supply!.atOnce;
    this.beforeDamage?.(this);
    applyDamage(this);
  }

  afterDamage(): void {
    afterDamage(this);
  }

  beforeRefill(): void {
    const { play, queued } = this;
    const { codes } = this.field;
    const { queues } = this.compiled.routes;
    if (this.#isSupplyDue) this.#admitSupply();
    for (let i = 0; i < queues.length; i++) {
      const queue = queues[i]!;
      while (queued[i]! < queue.codes.length && codes[queue.head] === EMPTY) {
        enter(play, queue.head, this.colored(queue.codes[queued[i]!++]!));
      }
    }
    this.#dropFeeder?.admitLeast();
  }

  drop(path: number, color: number): number {
    return this.#dropFeeder!.draw(path, color);
  }

  #admitSupply(): void {
    const open = this.compiled.routes.entries.filter((head) => this.field.codes[head] === EMPTY);
    if (open.length === 0) return;
    enter(this.play, open[this.play.random.below(open.length)]!, this.compiled.supply!.code);
    this.supplyLeft--;
    this.#isSupplyDue = false;
  }

  afterFall(): boolean {
    const { diagonals } = this.compiled.routes;
    if (this.#letOut()) return true;
    return (
      (diagonals !== null && this.field.mayHaveEmpties && slideOne(this, diagonals, this.visits)) ||
      this.#openCurtains()
    );
  }

  /** Returns whether any piece left. */
  #letOut(): boolean {
    const { codes, unusual } = this.field;
    const { exits, exitRows, exitColumns } = this.compiled.routes;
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
    const { curtains } = this.compiled;
    if (curtains.length === 0) return false;
    const due = curtains.filter((curtain) => curtain.isDue(this));
    if (due.length === 0) return false;
    this.play.recorder?.flush();
    for (const curtain of due) openCurtain(this, curtain);
    digUp(this);
    return true;
  }

  /** What is left of a goal. A finale cannot undo one. */
  leftOf({ leftIn }: CompiledGoal): number {
    return this.status === 'won' ? 0 : leftIn(this);
  }

  #leave(exit: number): void {
    const { recorder, step } = this.play;
    recorder?.flush();
    this.collected[indexOfPiece(this.field.codes[exit]!)]!++;
    this.score += this.compiled.points.exit;
    this.field.clear(rowOf(exit), bitOf(exit), this.compiled.rules.paths);
    recorder?.emit({ type: 'collect', step, tile: recorder.take(exit), cell: cellOf(exit) });
  }

  endCascade(): void {
    stopCascade(this.play);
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
    endAttempt(this, 'stuck');
    return -1;
  }
}

/** Its random tiles get colours that make no match, where there are any. Pieces must then fall. */
function openCurtain({ field, compiled, play }: LevelState, { index, places }: CompiledCurtain): void {
  for (const place of places) field.put(place, compiled.field.codes[place]!);
  for (const place of places) {
    if (isBlank(field.pieces, field.codes[place]!)) paintCalmly(play, place);
    compiled.rules.paths.openToEnd(place);
  }
  play.recorder?.emit({ type: 'open', step: play.step, index, ...recordOpening(field, play.recorder, places) });
}

function recordOpening({ codes, pieces }: Field, recorder: Recorder, places: readonly number[]): object {
  const replaced = places.map((place) => ({ tile: recorder.take(place), cell: cellOf(place) }));
  const firsts = places.filter((place) => isPiece(codes[place]!) && isFirstPart(codes[place]!));
  const tiles = firsts.map((place) => ({ tile: recorder.make(place), cell: cellOf(place) }));
  const covers = pieces.layers.flatMap(({ name, index, role }) => {
    const covered = firsts.filter((place) => role === 'cover' && coverOf(codes[place]!) === index);
    const cells = covered.map((place) => ({ cell: cellOf(place), left: coverCountOf(codes[place]!) }));
    return cells.length > 0 ? { layer: name, cells } : [];
  });
  return { replaced, tiles, covers };
}
