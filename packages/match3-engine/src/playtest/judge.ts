// What a move is worth to the bots. Each goal is worth 1, and so is that of a closed curtain. What only prepares one is worth
// less than its smallest share, and breaks ties; but a countdown that is about to run out is worth a whole goal.
import type { Random } from '@campus/random';
import { tryMove } from '../field/cascade';
import { countOf, isCovered } from '../field/codes';
import { fromOf, toOf, writeMoves } from '../field/moves';
import { MAX_COUNT } from '../field/pieces';
import { mayLeaveSpecials, specialsLeftBy } from '../field/specials';
import type { Drape } from '../level/curtains';
import type { LevelPlay } from '../level/level-play';
import type { Plan } from '../level/plan';
import { indexOfPiece } from '../level/things';
import { sumOfDoomed } from './aims';
import { Ceilings, UNKNOWN } from './ceilings';
import type { ExitWays } from './exit-ways';
import { GoalWorth } from './goal-worth';
import { aftermath, gathering, gatheringFor, stirring, thrift, type Prospect } from './prospects';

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

export class Judge {
  /** The least that a goal can gain. */
  readonly smallestShare: number;
  /** For making a special tile, or keeping one. */
  readonly worthOfSpecial: number;
  readonly #goals: GoalWorth;
  readonly #curtains: readonly { readonly curtain: Drape; readonly goals: GoalWorth }[];
  readonly #prospects: readonly Prospect[];
  /** For a piece, the chance that its countdown runs out if it is not removed now. */
  readonly #dangerOf: (code: number) => number;
  readonly #exitWays: readonly ExitWays[];
  readonly #ceilings: Ceilings;
  /** The moves of the latest board are the first so many. */
  readonly #moves: number[] = [];
  #count = 0;
  /** For each: its worth if it has been weighed, and else its ceiling. */
  readonly #worths: Float64Array;
  readonly #isWeighed: Uint8Array;

  constructor(plan: Plan) {
    const { pieces, palette, rows, cols } = plan.field;
    this.#goals = new GoalWorth(plan, plan.targets);
    this.#curtains = plan.curtains.map((curtain) => ({ curtain, goals: new GoalWorth(plan, [curtain.target]) }));
    const all = [this.#goals, ...this.#curtains.map(({ goals }) => goals)];
    this.smallestShare = Math.min(...all.map(({ smallestShare }) => smallestShare));
    this.worthOfSpecial = NEW_SPECIAL * this.smallestShare;
    this.#exitWays = all.flatMap(({ exitWays }) => exitWays);

    const dangers = [1, 1];
    while (dangers.length <= MAX_COUNT) dangers.push(MISS * dangers.at(-1)!);
    this.#dangerOf = (code) =>
      pieces.typeOf(code).counter === 'countdown' && !isCovered(code) ? dangers[countOf(code)]! : 0;
    const targets = [...plan.targets, ...plan.curtains.map(({ target }) => target)];
    this.#prospects = [
      aftermath(plan, this),
      thrift(plan, targets, this),
      plan.hasCountdowns ? gathering(this.#dangerOf) : null,
      ...targets.flatMap((target) => {
        const share = new GoalWorth(plan, [target]).smallestShare;
        return [gatheringFor(plan, target, share), stirring(plan, target, share)];
      }),
    ].filter((each) => each !== null);

    const sum = (mostOf: (goals: GoalWorth) => number): number =>
      all.reduce((total, goals) => total + mostOf(goals), 0);
    this.#worths = new Float64Array(MOVES_PER_CELL * rows * cols);
    this.#isWeighed = new Uint8Array(this.#worths.length);
    const anyHit = ANY_HIT * this.smallestShare;
    this.#ceilings = new Ceilings(rows, {
      tiles: palette.map((_, color) => sum((goals) => goals.mostForTile(plan, color)) + ANY_TILE * this.smallestShare),
      layer: sum((goals) => goals.mostForLayer(plan)) + anyHit,
      newSpecial: sum(({ madeShares }) => Math.max(...madeShares)) + this.worthOfSpecial,
      blowTo: (code) =>
        this.#prospects.some((each) => each.minds?.(code))
          ? UNKNOWN
          : sum((goals) => goals.mostForBlow(plan, code)) + this.#dangerOf(code) + anyHit,
    });
  }

  /** The worth of each move's first step, which no new tile can change. It leaves the board as it was. */
  weighAll(state: LevelPlay, moves: readonly number[]): Float64Array {
    this.#prepareProspects(state);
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

  /** What that best is worth. Those with no ceiling go first, and then the highest, since they rule out the most. */
  worthOfBest(state: LevelPlay): number {
    const { field } = state;
    const base = this.#prepare(state);
    const moves = this.#moves;
    const worths = this.#worths;
    const count = (this.#count = writeMoves(field, state.plan.rules, moves));
    let best = -Infinity;
    let highest = 0;
    for (let i = 0, most = -1; i < count; i++) {
      const ceiling = base < UNKNOWN ? base + this.#ceilings.of(field, fromOf(moves[i]!), toOf(moves[i]!)) : UNKNOWN;
      worths[i] = ceiling;
      this.#isWeighed[i] = 0;
      if (ceiling >= UNKNOWN) best = Math.max(best, this.#weigh(state, i));
      else if (ceiling > most) {
        most = ceiling;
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
  #prepareProspects(state: LevelPlay): boolean {
    let addsToAny = false;
    for (let i = 0; i < this.#prospects.length; i++) if (this.#prospects[i]!.prepare?.(state)) addsToAny = true;
    return addsToAny;
  }

  /** Comes before the moves of a board are weighed, and returns what must be added to each one's ceiling. */
  #prepare(state: LevelPlay): number {
    if (this.#prepareProspects(state) || state.play.mayHaveRuns) return UNKNOWN;
    this.#ceilings.prepare(state);
    if (this.#exitWays.length === 0) return SLACK;
    state.field.spare();
    for (const ways of this.#exitWays) ways.markWays(state, this.#ceilings.unbound);
    return this.worthOfDoomed(state, 1) + SLACK;
  }

  #preview(state: LevelPlay, move: number): number {
    const { field } = state;
    const from = fromOf(move);
    const to = toOf(move);
    let worth = this.worthOfSwap(state, from, to);
    tryMove(state.play, from, to, null);
    worth += this.worthOfDoomed(state, 1);
    for (let i = 0; i < this.#prospects.length; i++) worth += this.#prospects[i]!.worthOfMove(state);
    if (state.plan.rules.specials && mayLeaveSpecials(field)) {
      const left = specialsLeftBy(field, from, to);
      worth += this.worthOfSpecial * left.length;
      for (let i = 0; i < left.length; i++) worth += this.#worthOfMaking(state, indexOfPiece(left[i]!.code));
    }
    field.swap(from, to);
    return worth;
  }

  #worthOfMaking({ field }: LevelPlay, index: number): number {
    let worth = this.#goals.madeShares[index]!;
    for (const { curtain, goals } of this.#curtains) if (curtain.isClosed(field)) worth += goals.madeShares[index]!;
    return worth;
  }

  /** For the pieces that a swap is about to move towards an exit. */
  worthOfSwap(state: LevelPlay, from: number, to: number): number {
    let worth = this.#goals.worthOfSwap(state, from, to);
    for (let i = 0; i < this.#curtains.length; i++) worth += this.#curtains[i]!.goals.worthOfSwap(state, from, to);
    return worth;
  }

  /** For all that a step is about to strike. */
  worthOfDoomed(state: LevelPlay, step: number): number {
    const goals = this.#goals;
    let worth = goals.worthOfDoomed(state, step);
    for (let i = 0; i < this.#curtains.length; i++) {
      const each = this.#curtains[i]!;
      if (each.curtain.isClosed(state.field)) worth += each.goals.worthOfDoomed(state, step);
    }
    if (state.plan.hasCountdowns) worth += sumOfDoomed(state.field, this.#dangerOf);
    return worth + this.smallestShare * (ANY_HIT * goals.hits + ANY_TILE * goals.tiles);
  }
}
