// What a move is worth to the bots. Each goal is worth 1, and so is that of a closed curtain. What only prepares one is worth
// less than its smallest share, and breaks ties; but a countdown that is about to run out is worth a whole goal.
import type { Random } from '@campus/random';
import { countOf, isCovered } from '../field/codes';
import { fromOf, toOf, writeMoves } from '../field/moves';
import { MAX_COUNT } from '../field/pieces';
import { mayLeaveSpecials, specialsLeftBy } from '../field/specials';
import type { CompiledLevel } from '../level/compile/compiled-level';
import { indexOfPiece } from '../level/compile/entities';
import type { CompiledCurtain } from '../level/compile/read-mechanics';
import type { LevelPlay } from '../level/rules/level-play';
import { tryMove } from '../play/cascade';
import type { ExitProgress } from './exit-progress';
import { GoalScorer } from './goal-scorer';
import { heuristicsOf, type Heuristic } from './heuristics';
import { sumOfStruck } from './progress';
import { UNKNOWN, UpperBounds } from './upper-bounds';

// In smallest shares.
const NEW_SPECIAL = 0.4;
const ANY_HIT = 0.04;
const ANY_TILE = 0.002;
/** A swap to each side, and a tap. */
const MOVES_PER_CELL = 5;
/** More than any error of rounding. */
const SLACK = 1e-9;
/** The chance that a move goes by with no way to remove a certain tile. */
const MISS = 0.7;

export class MoveScorer {
  /** The least that a goal can gain. */
  readonly smallestShare: number;
  /** For making a special tile, or keeping one. */
  readonly worthOfSpecial: number;
  readonly #goalScorer: GoalScorer;
  readonly #curtains: readonly { readonly curtain: CompiledCurtain; readonly scorer: GoalScorer }[];
  readonly #heuristics: readonly Heuristic[];
  /** For a piece, the chance that its countdown runs out if it is not removed now. */
  readonly #dangerOf: (code: number) => number;
  readonly #exitProgress: readonly ExitProgress[];
  readonly #bounds: UpperBounds;
  /** The moves of the latest board are the first so many. */
  readonly #moves: number[] = [];
  #count = 0;
  /** For each: its worth if it has been weighed, and else its upper bound. */
  readonly #worths: Float64Array;
  readonly #isWeighed: Uint8Array;

  constructor(compiled: CompiledLevel) {
    const { pieces, palette, rows, cols } = compiled.field;
    this.#goalScorer = new GoalScorer(compiled, compiled.goals);
    this.#curtains = compiled.curtains.map((curtain) => ({
      curtain,
      scorer: new GoalScorer(compiled, [curtain.goal]),
    }));
    const all = [this.#goalScorer, ...this.#curtains.map(({ scorer }) => scorer)];
    this.smallestShare = Math.min(...all.map(({ smallestShare }) => smallestShare));
    this.worthOfSpecial = NEW_SPECIAL * this.smallestShare;
    this.#exitProgress = all.flatMap(({ exitProgress }) => exitProgress);

    const dangers = [1, 1];
    while (dangers.length <= MAX_COUNT) dangers.push(MISS * dangers.at(-1)!);
    this.#dangerOf = (code) =>
      pieces.typeOf(code).counter === 'countdown' && !isCovered(code) ? dangers[countOf(code)]! : 0;
    this.#heuristics = heuristicsOf(compiled, this, this.#dangerOf);

    const sum = (mostOf: (scorer: GoalScorer) => number): number =>
      all.reduce((total, scorer) => total + mostOf(scorer), 0);
    this.#worths = new Float64Array(MOVES_PER_CELL * rows * cols);
    this.#isWeighed = new Uint8Array(this.#worths.length);
    const anyHit = ANY_HIT * this.smallestShare;
    this.#bounds = new UpperBounds(rows, {
      tiles: palette.map(
        (_, color) => sum((scorer) => scorer.mostForTile(compiled, color)) + ANY_TILE * this.smallestShare,
      ),
      layer: sum((scorer) => scorer.mostForLayer(compiled)) + anyHit,
      newSpecial: sum(({ madeShares }) => Math.max(...madeShares)) + this.worthOfSpecial,
      hitTo: (code) =>
        this.#heuristics.some((each) => each.appliesTo?.(code))
          ? UNKNOWN
          : sum((scorer) => scorer.mostForHit(compiled, code)) + this.#dangerOf(code) + anyHit,
    });
  }

  /** The worth of each move's first step, which no new tile can change. It leaves the board as it was. */
  weighAll(state: LevelPlay, moves: readonly number[]): Float64Array {
    this.#prepareHeuristics(state);
    return Float64Array.from(moves, (move) => this.#preview(state, move));
  }

  /** The best of the moves that `findMoves` found, by that measure; of equals, any one alike. */
  pickBest(state: LevelPlay, random: Random): number {
    const top = this.worthOfBest(state);
    const moves = this.#moves;
    const worths = this.#worths;
    let chosen = 0;
    let equals = 0;
    for (let i = 0; i < this.#count; i++) {
      if (worths[i] !== top) continue;
      chosen = i;
      equals++;
    }
    if (equals === 1) return moves[chosen]!;
    // A draw is made for every move that is as good as all before it, and seeds depend on each.
    for (let i = 0, best = -Infinity; i < this.#count; i++) {
      if (worths[i]! < best) continue;
      const worth = this.#isWeighed[i] ? worths[i]! : this.#preview(state, moves[i]!);
      if (worth < best) continue;
      equals = worth > best ? 1 : equals + 1;
      best = worth;
      if (i === 0 || random.below(equals) === 0) chosen = i;
    }
    return moves[chosen]!;
  }

  /** What that best is worth. Those with no bound go first, and then the highest, since they rule out the most. */
  worthOfBest(state: LevelPlay): number {
    const { field } = state;
    const base = this.#prepare(state);
    const moves = this.#moves;
    const worths = this.#worths;
    const count = (this.#count = writeMoves(field, state.compiled.rules, moves));
    let best = -Infinity;
    let highest = 0;
    for (let i = 0, most = -1; i < count; i++) {
      const bound = base < UNKNOWN ? base + this.#bounds.of(field, fromOf(moves[i]!), toOf(moves[i]!)) : UNKNOWN;
      worths[i] = bound;
      this.#isWeighed[i] = 0;
      if (bound >= UNKNOWN) best = Math.max(best, this.#weigh(state, i));
      else if (bound > most) {
        most = bound;
        highest = i;
      }
    }
    for (let turn = 0, i = highest; turn < count; turn++, i = i + 1 === count ? 0 : i + 1) {
      if (worths[i]! >= best && this.#isWeighed[i] === 0) best = Math.max(best, this.#weigh(state, i));
    }
    return best;
  }

  #weigh(state: LevelPlay, i: number): number {
    this.#isWeighed[i] = 1;
    return (this.#worths[i] = this.#preview(state, this.#moves[i]!));
  }

  /** Returns whether any could add to a move that strikes only plain tiles. */
  #prepareHeuristics(state: LevelPlay): boolean {
    let addsToAny = false;
    for (let i = 0; i < this.#heuristics.length; i++) if (this.#heuristics[i]!.prepare?.(state)) addsToAny = true;
    return addsToAny;
  }

  /** Comes before the moves of a board are weighed, and returns what must be added to each one's bound. */
  #prepare(state: LevelPlay): number {
    if (this.#prepareHeuristics(state) || state.play.mayHaveRuns) return UNKNOWN;
    this.#bounds.prepare(state);
    if (this.#exitProgress.length === 0) return SLACK;
    state.field.clearStruck();
    for (const progress of this.#exitProgress) progress.markPaths(state, this.#bounds.unbound);
    return this.worthOfStruck(state, 1) + SLACK;
  }

  #preview(state: LevelPlay, move: number): number {
    const { field } = state;
    const from = fromOf(move);
    const to = toOf(move);
    let worth = this.worthOfSwap(state, from, to);
    tryMove(state.play, from, to, null);
    worth += this.worthOfStruck(state, 1);
    for (let i = 0; i < this.#heuristics.length; i++) worth += this.#heuristics[i]!.worthOfMove(state);
    if (state.compiled.rules.specials && mayLeaveSpecials(field)) {
      const left = specialsLeftBy(field, from, to);
      worth += this.worthOfSpecial * left.length;
      for (let i = 0; i < left.length; i++) worth += this.#worthOfMaking(state, indexOfPiece(left[i]!.code));
    }
    field.swap(from, to);
    return worth;
  }

  #worthOfMaking({ field }: LevelPlay, index: number): number {
    let worth = this.#goalScorer.madeShares[index]!;
    for (const { curtain, scorer } of this.#curtains) if (curtain.isClosed(field)) worth += scorer.madeShares[index]!;
    return worth;
  }

  /** For the pieces that a swap is about to move towards an exit. */
  worthOfSwap(state: LevelPlay, from: number, to: number): number {
    let worth = this.#goalScorer.worthOfSwap(state, from, to);
    for (let i = 0; i < this.#curtains.length; i++) worth += this.#curtains[i]!.scorer.worthOfSwap(state, from, to);
    return worth;
  }

  /** For all that a step is about to strike. */
  worthOfStruck(state: LevelPlay, step: number): number {
    const scorer = this.#goalScorer;
    let worth = scorer.worthOfStruck(state, step);
    for (let i = 0; i < this.#curtains.length; i++) {
      const each = this.#curtains[i]!;
      if (each.curtain.isClosed(state.field)) worth += each.scorer.worthOfStruck(state, step);
    }
    if (state.compiled.hasCountdowns) worth += sumOfStruck(state.field, this.#dangerOf);
    return worth + this.smallestShare * (ANY_HIT * scorer.hits + ANY_TILE * scorer.tiles);
  }
}
