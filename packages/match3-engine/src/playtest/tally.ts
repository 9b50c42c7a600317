import { rate } from '@campus/statistics';
import type { Pace, Player } from '../bots/players';
import { firstPlaceIn, placeOf } from '../field/codes';
import { zeros } from '../field/field';
import type { CompiledLevel } from '../level/compile/compiled-level';
import type { Boosters } from '../level/format/level';
import type { LevelPlay } from '../level/rules/level-play';
import { checker } from '../model/errors';
import { budgetsOf, distributionOf, leading, PLAYTEST_FORMAT, type Playtest } from './report';
import { rewardsSpeed, starsFor } from './stars';

/** This bounds a histogram, however many attempts it counts. */
const KEPT_DIGITS = 4;
const BOOSTERS = ['hammer', 'swap', 'shuffle'] as const;

type Counts = Map<number, number>;

const increase = (counts: Counts, value: number, by = 1): void => {
  const bin = leading(value, KEPT_DIGITS);
  counts.set(bin, (counts.get(bin) ?? 0) + by);
};

function mark(counts: number[], row: number, columns: number): number {
  for (let rest = columns; rest !== 0; rest &= rest - 1) counts[firstPlaceIn(row, rest)]!++;
  return columns;
}

/** The counts behind a playtest. */
export class Tally {
  readonly #compiled: CompiledLevel;
  readonly #totals = {
    movesPlayed: 0,
    shuffles: 0,
    shuffledAttempts: 0,
    stuckAttempts: 0,
    countdownLosses: 0,
    scoreTimesMovesLeft: 0,
  };
  readonly #boostersUsed = { hammer: 0, swap: 0, shuffle: 0 };
  readonly #winsByBudget: number[];
  readonly #scores: Counts = new Map();
  readonly #winningScores: Counts = new Map();
  readonly #left: Counts[];
  /** By key, and then by place. */
  readonly #leftovers: Map<string, number[]>;

  constructor(compiled: CompiledLevel) {
    this.#compiled = compiled;
    this.#winsByBudget = new Array<number>(compiled.level.seconds ?? compiled.level.moves).fill(0);
    this.#left = compiled.goals.map((): Counts => new Map());
    this.#leftovers = new Map(
      ['any', ...compiled.entities.leftovers.keys()].map((key) => [key, zeros(compiled.field.codes.length)]),
    );
  }

  /** Counts an attempt that has ended, with these boosters left. */
  add(state: LevelPlay, stock: Boosters, endedByMove: boolean): void {
    const totals = this.#totals;
    const { level } = this.#compiled;
    if (stock !== level.boosters) {
      for (const key of BOOSTERS) this.#boostersUsed[key] += level.boosters[key] - stock[key];
    }
    totals.movesPlayed += state.movesPlayed;
    totals.shuffles += state.shuffles;
    totals.shuffledAttempts += Math.sign(state.shuffles);
    increase(this.#scores, state.score);
    if (state.status === 'won') {
      // A booster can be used only while a move is left.
      const spare =
        level.seconds === undefined ? state.movesLeft - Number(!endedByMove) : Math.ceil(state.secondsLeft) - 1;
      this.#winsByBudget[this.#winsByBudget.length - 1 - spare]!++;
      increase(this.#winningScores, state.score);
      if (rewardsSpeed(level)) totals.scoreTimesMovesLeft += leading(state.score, KEPT_DIGITS) * spare;
      return;
    }
    if (state.endReason === 'stuck') totals.stuckAttempts++;
    if (state.endReason === 'countdown') totals.countdownLosses++;
    this.#compiled.goals.forEach(({ leftIn }, i) => {
      const left = leftIn(state);
      if (left > 0) increase(this.#left[i]!, left);
    });
    const any = zeros(state.field.rows);
    for (const [key, columnsIn] of this.#compiled.entities.leftovers) {
      const counts = this.#leftovers.get(key)!;
      for (let row = 0; row < any.length; row++) any[row]! |= mark(counts, row, columnsIn(state.layerGrid, row));
    }
    any.forEach((columns, row) => mark(this.#leftovers.get('any')!, row, columns));
  }

  /** Adds the counts of a playtest of the same level, which may have come from storage. */
  merge(part: Playtest<unknown>): void {
    const check = checker('invalid-playtest');
    const count = (name: string, value: unknown): number => check.integer(`A playtest's ${name}`, value, 0);
    const list = (name: string, value: unknown, length?: number): readonly unknown[] =>
      check.list(`A playtest's ${name}`, value, length);
    const member = (name: string, value: unknown, key: string): unknown =>
      check.record(`A playtest's ${name}`, value)[key];
    const mergeDistribution = (name: string, distribution: unknown, counts: Counts): void => {
      for (const bin of list(name, member(name, distribution, 'histogram'))) {
        const [value, times] = list(name, bin, 2);
        increase(counts, count(name, value), check.integer(`A count in a playtest's ${name}`, times, 1));
      }
    };

    const totals = this.#totals;
    for (const key of Object.keys(totals) as (keyof typeof totals)[]) totals[key] += count(key, part[key]);
    for (const key of part.boosters ? BOOSTERS : []) {
      this.#boostersUsed[key] += count('boostersUsed', member('boostersUsed', part.boostersUsed, key));
    }
    const attempts = check.integer("A playtest's attempts", part.attempts, 1);
    let before = 0;
    list('budgets', part.budgets, this.#winsByBudget.length).forEach((budget, i) => {
      const wins = check.integer("A playtest's wins", member('budgets', budget, 'wins'), before, attempts);
      this.#winsByBudget[i]! += wins - before;
      before = wins;
    });
    mergeDistribution('scores', part.scores, this.#scores);
    mergeDistribution('winningScores', part.winningScores, this.#winningScores);
    list('goals', part.goals, this.#left.length).forEach((goal, i) =>
      mergeDistribution('goals', member('goals', goal, 'left'), this.#left[i]!),
    );
    const { rows, cols } = this.#compiled.field;
    for (const [key, counts] of this.#leftovers) {
      list('leftovers', member('leftovers', part.leftovers, key), rows).forEach((line, row) =>
        list('leftovers', line, cols).forEach((each, col) => (counts[placeOf(row, col)]! += count('leftovers', each))),
      );
    }
  }

  report<Name>(seed: string, player: Player<Name>, pace: Pace | null, ranges: Playtest['ranges']): Playtest<Name> {
    const { level, field } = this.#compiled;
    const attempts = ranges.reduce((sum, range) => sum + range[1], 0);
    const budgets = budgetsOf(level, this.#winsByBudget, attempts);
    const { wins } = budgets.at(-1)!;
    const grids = [...this.#leftovers].map(([key, counts]) => [key, field.mapCells((place) => counts[place]!)]);
    const counts = {
      level,
      seed,
      ...player,
      ...(pace && { pace }),
      ranges,
      attempts,
      wins,
      winRate: rate(wins, attempts),
      ...this.#totals,
      ...(player.boosters && { boostersUsed: { ...this.#boostersUsed } }),
      budgets,
      scores: distributionOf(this.#scores),
      winningScores: distributionOf(this.#winningScores),
    };
    return {
      format: PLAYTEST_FORMAT,
      ...counts,
      ...starsFor(counts),
      goals: this.#left.map(distributionOf).map((left, i) => ({ goal: level.goals[i]!, missed: left.count, left })),
      leftovers: Object.fromEntries(grids) as Playtest['leftovers'],
    };
  }
}
