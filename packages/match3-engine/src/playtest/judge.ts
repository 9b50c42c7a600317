// What a step is worth to the bots. Each goal is worth 1, in equal shares for each layer, hit, tile, point or cell of a
// relic's way. All else is worth less than the smallest share, so it only breaks ties.
import { doomBeyondRuns, NO_PLACES } from '../field/cascade';
import { colorOf, firstPlaceIn, isLocked, NO_COLOR, NOWHERE, takesHits } from '../field/codes';
import { zeros } from '../field/field';
import { groupRuns } from '../field/groups';
import { isCrate, MOSS, STONE } from '../field/pieces';
import { findRuns } from '../field/runs';
import { mayLeaveSpecials, specialsLeftBy } from '../field/specials';
import { COLUMNS_WITH, countCells } from '../level/goals';
import type { Obstacle } from '../level/level';
import { POINTS, type LevelPlay } from '../level/level-play';
import type { Plan } from '../level/plan';
import { RelicWays } from './relic-ways';

// In smallest shares.
const NEW_SPECIAL = 0.4;
const ANY_HIT = 0.04;
const ANY_TILE = 0.002;

export class Judge {
  /** The least that a goal can gain. */
  readonly smallestShare: number;
  readonly #shares = { jelly: 0, locks: 0, crates: 0, stones: 0, moss: 0, point: 0, relicCell: 0 };
  readonly #colorShares = zeros(NO_COLOR + 1);
  readonly #colorCounts = zeros(NO_COLOR + 1);
  /** The tiles of each wanted colour that the step at hand removes. */
  readonly #taken = zeros(NO_COLOR + 1);
  readonly #wantedColors: number[] = [];
  #wantedScore = 0;
  #wantedRelics = 0;
  #relicWays: RelicWays | null = null;

  constructor(plan: Plan) {
    const shares = this.#shares;
    const smallest = plan.level.goals.map((goal) => {
      if ('clear' in goal) return (shares[goal.clear] = 1 / workOf(plan, goal.clear));
      if ('score' in goal) return POINTS.tile * (shares.point = 1 / (this.#wantedScore = goal.score));
      if (goal.collect === '$') {
        this.#wantedRelics = goal.count;
        this.#relicWays = new RelicWays(plan);
        return (shares.relicCell = 1 / (goal.count * this.#relicWays.length));
      }
      const color = plan.field.palette.indexOf(goal.collect);
      this.#wantedColors.push(color);
      this.#colorCounts[color] = goal.count;
      return (this.#colorShares[color] = 1 / goal.count);
    });
    this.smallestShare = Math.min(...smallest);
  }

  /** The worth of a move's first step, which no new tile can change. It leaves the board as it was. */
  preview(state: LevelPlay, from: number, to: number): number {
    const { field } = state;
    let worth = this.worthOfSwap(state, from, to);
    field.swap(from, to);
    findRuns(field);
    if (from === to) doomBeyondRuns(field, NOWHERE, NOWHERE, [from], false);
    else doomBeyondRuns(field, from, to, NO_PLACES, false);
    worth += this.worthOfDoomed(state, 1);
    if (state.plan.rules.specials && mayLeaveSpecials(field)) {
      worth += NEW_SPECIAL * this.smallestShare * specialsLeftBy(field, groupRuns(field), from, to).length;
    }
    field.swap(from, to);
    return worth;
  }

  /** For the relics that a swap is about to move. */
  worthOfSwap(state: LevelPlay, from: number, to: number): number {
    if (state.relicsCollected >= this.#wantedRelics) return 0;
    return this.#shares.relicCell * this.#relicWays!.gainOfSwap(state, from, to);
  }

  /** For all that a step is about to strike. */
  worthOfDoomed(state: LevelPlay, step: number): number {
    const { rows, codes, doomed } = state.field;
    const shares = this.#shares;
    let worth = 0;
    let tiles = 0;
    let hits = 0;
    for (let row = 0; row < rows; row++) {
      for (let rest = doomed[row]!; rest !== 0; rest &= rest - 1) {
        const place = firstPlaceIn(row, rest);
        const code = codes[place]!;
        if (isLocked(code)) worth += shares.locks;
        else if (takesHits(code)) worth += code === STONE ? shares.stones : code === MOSS ? shares.moss : shares.crates;
        else {
          tiles++;
          if (this.#colorCounts[colorOf(code)]! > 0) this.#taken[colorOf(code)]!++;
          if (state.jelly.counts[place] === 0) continue;
          worth += shares.jelly;
        }
        hits++;
      }
    }
    for (const color of this.#wantedColors) {
      const missing = Math.max(0, this.#colorCounts[color]! - state.removed[color]!);
      worth += this.#colorShares[color]! * Math.min(missing, this.#taken[color]!);
      this.#taken[color] = 0;
    }
    const points = POINTS.tile * step * tiles + POINTS.hit * hits;
    worth += shares.point * Math.min(points, Math.max(0, this.#wantedScore - state.score));
    if (state.relicsCollected < this.#wantedRelics) worth += shares.relicCell * this.#relicWays!.gainOfDoomed(state);
    return worth + this.smallestShare * (ANY_HIT * hits + ANY_TILE * tiles);
  }
}

/** How many layers or hits it takes to clear a level of something. */
function workOf(plan: Plan, obstacle: Obstacle): number {
  const { codes, pieces } = plan.field;
  if (obstacle === 'jelly' || obstacle === 'locks') return plan[obstacle].total;
  if (obstacle === 'crates') return codes.filter(isCrate).reduce((sum, code) => sum + pieces.typeOf(code).hits!, 0);
  return countCells(plan, COLUMNS_WITH[obstacle]);
}
