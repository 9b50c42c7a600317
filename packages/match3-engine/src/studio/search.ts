// The tuner's search. No bot looks at its budget, so one playtest tells the win rate of every smaller budget as well.
// It uses no function of `Math` whose last digit could differ between JavaScript engines.
import type { Level } from '../level/format/level';
import { isValidLevel, parseLevel } from '../level/parse-level';
import { playtest, type PlaytestOptions } from '../playtest/playtest';
import type { Playtest } from '../playtest/report';
import { ADJUSTMENTS, withChanges, type LevelChange } from './adjustments';

// In standard errors of the confirming playtest: how near it must come, and how near the search aims.
export const TOLERANCE = 2.7;
const AIM = 1.8;
// As shares of its attempts: the first look at a setting, and the most that the search spends on one.
const FIRST_LOOK = 0.1;
const FULL_LOOK = 0.7;
/** In standard errors of its own: a rate that is so far off needs no more attempts. */
const CLEAR = 2;
const MAX_ROUNDS = 60;
const MAX_AMOUNTS = 5;
const SHIFTS = [-0.3, 0.3, -0.65, 0.65, -1, 1];

/** The counts of one variant of the level, by budget. */
interface Variant {
  readonly changes: readonly LevelChange[];
  readonly tries: number[];
  readonly wins: number[];
}

interface Setting {
  readonly variant: Variant;
  readonly budget: number;
}

export interface Task {
  readonly level: Level;
  readonly wanted: number;
  /** Of the confirming playtest. */
  readonly attempts: number;
  readonly leastBudget: number;
  readonly mostBudget: number;
  readonly play: Omit<PlaytestOptions, 'level' | 'attempts' | 'firstIndex'>;
}

export const unitOf = ({ seconds }: Level): 'moves' | 'seconds' => (seconds === undefined ? 'moves' : 'seconds');
export const budgetOf = ({ moves, seconds }: Level): number => seconds ?? moves;

export class Search {
  /** All that were played. No attempt is played twice. */
  attempts = 0;
  /** The standard error of the confirming playtest. */
  readonly error: number;
  readonly #task: Task;
  readonly #variants = new Map<string, Variant>();
  /** The settings that were looked at, those with the fewest changes first. */
  #seen: Setting[] = [];

  constructor(task: Task) {
    this.#task = task;
    const share = Math.max(0.005, Math.min(0.995, task.wanted));
    this.error = Math.sqrt((share * (1 - share)) / task.attempts);
  }

  /** The setting that seems right. Failing that, the least changed of those that come about nearest. */
  best(): { setting: Setting; seemsRight: boolean } {
    this.#seen = [];
    const nearest = this.#findBudget(this.#variantOf([]), budgetOf(this.#task.level));
    const found = this.#isNear(nearest) ? nearest : (this.#tryAdjustments(nearest) ?? this.#shiftSteps(nearest));
    if (found) return { setting: found, seemsRight: true };
    const least = Math.min(...this.#seen.map((each) => Math.abs(this.#missOf(each))));
    const setting = this.#seen.find((each) => Math.abs(this.#missOf(each)) <= least + Math.max(AIM / 2, least / 4))!;
    return { setting, seemsRight: false };
  }

  changesOf({ variant, budget }: Setting): LevelChange[] {
    const { level } = this.#task;
    const from = budgetOf(level);
    return [...(budget === from ? [] : [{ path: [unitOf(level)], from, to: budget }]), ...variant.changes];
  }

  /** Of the level with no other change. Null if the search had no need to try that budget. */
  rateAt(budget: number): number | null {
    const { tries, wins } = this.#variantOf([]);
    return tries[budget] ? wins[budget]! / tries[budget] : null;
  }

  /** Plays new attempts, and learns from them. */
  play(setting: Setting, attempts: number): Playtest {
    const level = parseLevel(withChanges(this.#task.level, this.changesOf(setting)));
    const played = playtest({ ...this.#task.play, level, attempts, firstIndex: this.attempts });
    this.attempts += attempts;
    const { tries, wins } = setting.variant;
    played.budgets.forEach((budget, i) => {
      tries[i + 1] = (tries[i + 1] ?? 0) + attempts;
      wins[i + 1] = (wins[i + 1] ?? 0) + budget.wins;
    });
    return played;
  }

  #variantOf(changes: readonly LevelChange[]): Variant {
    const key = JSON.stringify(changes);
    if (!this.#variants.has(key)) this.#variants.set(key, { changes, tries: [], wins: [] });
    return this.#variants.get(key)!;
  }

  /** By how many standard errors of the confirming playtest it is too easy. */
  #missOf({ variant: { tries, wins }, budget }: Setting): number {
    return (wins[budget]! / tries[budget]! - this.#task.wanted) / this.error;
  }

  /** How far off it could be by chance, in the same unit. */
  #doubtOf({ variant, budget }: Setting): number {
    return CLEAR * Math.sqrt(this.#task.attempts / variant.tries[budget]!);
  }

  /** A level that is within the tolerance is not changed for the sake of a better aim. */
  #isNear(setting: Setting): boolean {
    return Math.abs(this.#missOf(setting)) <= (this.changesOf(setting).length === 0 ? TOLERANCE : AIM);
  }

  /** The attempts that it takes next, which double those so far; 0 once it is known well enough. */
  #dueFor(setting: Setting): number {
    const { attempts } = this.#task;
    const tries = setting.variant.tries[setting.budget] ?? 0;
    if (tries === 0) return Math.ceil(FIRST_LOOK * attempts);
    if (Math.abs(this.#missOf(setting)) - this.#doubtOf(setting) > AIM) return 0;
    return Math.max(0, Math.min(tries, Math.ceil(FULL_LOOK * attempts) - tries));
  }

  /** `own` is where it starts, and what it keeps if that is near enough. */
  #findBudget(variant: Variant, own: number): Setting {
    const { leastBudget, mostBudget } = this.#task;
    const upTo = (last: number): Setting[] =>
      Array.from({ length: last - leastBudget + 1 }, (_, i) => ({ variant, budget: leastBudget + i }));
    const longer = (budget: number): Setting => ({
      variant,
      budget: Math.max(leastBudget, Math.min(mostBudget, Math.ceil(1.5 * budget))),
    });

    let top = longer(own);
    for (let round = 1; ; round++) {
      if (!variant.tries[top.budget]) this.play(top, this.#dueFor(top));
      if (this.#missOf(top) < -AIM / 2 && top.budget < mostBudget) {
        top = longer(top.budget);
        continue;
      }
      // Lost attempts take the whole budget, so none is played with one that is clearly too large.
      top = upTo(top.budget).find((each) => this.#missOf(each) > this.#doubtOf(each)) ?? top;
      const settings = upTo(top.budget);
      const least = Math.min(...settings.map((each) => Math.abs(this.#missOf(each))));
      // Where more moves hardly help, the fewest will do.
      const nearest =
        settings.find((each) => each.budget === own && this.#isNear(each)) ??
        settings.find((each) => Math.abs(this.#missOf(each)) <= least + AIM / 8)!;
      const due = this.#dueFor(nearest);
      if (due === 0 || round >= MAX_ROUNDS) {
        const closest = { variant, budget: Math.max(leastBudget, Math.min(mostBudget, own)) };
        this.#seen.push(...[closest, nearest].filter(({ budget }) => variant.tries[budget]));
        return nearest;
      }
      this.play(top, due);
    }
  }

  /** Every level can be eased, so this starts from the budget that is too small, if there is one. */
  #tryAdjustments(nearest: Setting): Setting | null {
    const isTooEasy = this.#missOf(nearest) > 0;
    const start = { ...nearest, budget: nearest.budget - Number(isTooEasy && nearest.budget > this.#task.leastBudget) };
    for (const adjust of ADJUSTMENTS) {
      const found = this.#findAmount(start, (amount) => adjust(this.#task.level, amount));
      if (found) return found;
    }
    return null;
  }

  /** Where no adjustment bridges a step of the budget, one still moves all the steps, and another budget may then fit. */
  #shiftSteps({ budget }: Setting): Setting | null {
    for (const amount of SHIFTS) {
      for (const adjust of ADJUSTMENTS) {
        const variant = this.#variantOf(adjust(this.#task.level, amount));
        const found = variant.changes.length > 0 && this.#isValid(variant) && this.#findBudget(variant, budget);
        if (found && this.#isNear(found)) return found;
      }
    }
    return null;
  }

  /** Adjusts by the whole amount, and then back by the rule of false position. */
  #findAmount(start: Setting, changesAt: (amount: number) => LevelChange[]): Setting | null {
    const side = Math.sign(this.#missOf(start));
    let short = { amount: 0, setting: start };
    let over: typeof short | undefined;
    for (let count = 0, amount = -side; count < MAX_AMOUNTS; count++) {
      const setting = { variant: this.#variantOf(changesAt(amount)), budget: start.budget };
      const isTried = [short, over].some((each) => each?.setting.variant === setting.variant);
      if (isTried || !this.#isValid(setting.variant)) return null;
      for (let due = this.#dueFor(setting); due > 0; due = this.#dueFor(setting)) this.play(setting, due);
      this.#seen.push(setting);
      if (this.#isNear(setting)) return setting;
      if (Math.sign(this.#missOf(setting)) === side) short = { amount, setting };
      else over = { amount, setting };
      if (!over) return null;
      const [before, after] = [this.#missOf(short.setting), this.#missOf(over.setting)];
      amount = short.amount + ((over.amount - short.amount) * before) / (before - after);
    }
    return null;
  }

  /** A count may be more than the board holds. */
  #isValid({ changes }: Variant): boolean {
    return isValidLevel(withChanges(this.#task.level, changes));
  }
}
