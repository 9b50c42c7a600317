// What is saved of the levels of the day: the results, and the attempts.
import { plural, shown } from '@campus/input';
import { isUnderWay, startLevel, type Attempt, type Level } from '@campus/match3-engine';
import type { AttemptStore } from '@campus/match3-view';
import { ProgressStore } from '../../storage/progress-store';
import { SAVE_NAMES } from '../../storage/save-names';
import { check } from '../../storage/store.svelte';
import { dayText } from '../../ui/calendar';
import { runInWorker } from '../../workers/pool';
import { Attempts } from '../play/attempts';
import { isDay, optionsOf, seedOf } from './days';

/** A win. */
export interface Best {
  readonly stars: number;
  readonly score: number;
  readonly movesLeft: number;
  /** From 1. */
  readonly tryNumber: number;
}

interface Day {
  /** How many of its deals have been played or passed over. */
  readonly tries: number;
  readonly best?: Best | undefined;
}

interface Results {
  readonly days: Readonly<Record<string, Day>>;
}

const readDay = (key: string): string => (isDay(key) ? key : check.fail(`${shown(key)} is no date.`));

function readBest(stored: unknown): Best {
  const { stars, score, movesLeft, tryNumber } = check.record('A result', stored);
  return {
    stars: check.integer('stars', stars, 1, 3),
    score: check.integer('score', score, 0),
    movesLeft: check.integer('movesLeft', movesLeft, 0),
    tryNumber: check.integer('tryNumber', tryNumber, 1),
  };
}

function read(stored: Readonly<Record<string, unknown>>): Results {
  const days = Object.entries(check.record('days', stored.days)).map(([day, each]): [string, Day] => {
    const { tries, best } = check.record(day, each);
    return [
      readDay(day),
      { tries: check.integer('tries', tries, 1), ...(best !== undefined && { best: readBest(best) }) },
    ];
  });
  return { days: Object.fromEntries(days) };
}

/** The higher score, and of equals the earlier try. */
const better = (a: Best | undefined, b: Best | undefined): Best | undefined =>
  !a || (b && (b.score - a.score || a.tryNumber - b.tryNumber) > 0) ? b : a;

function merge({ days }: Results, more: Results): Results {
  const merged = Object.entries(more.days).map(([day, { tries, best: other }]): [string, Day] => {
    const best = better(days[day]?.best, other);
    return [day, { tries: Math.max(tries, days[day]?.tries ?? 0), ...(best && { best }) }];
  });
  return { days: { ...days, ...Object.fromEntries(merged) } };
}

class DailyResults extends ProgressStore<Results> {
  constructor() {
    const format = { name: SAVE_NAMES.dailyResults, version: 1 };
    super({ format, title: 'results in the levels of the day', read, merge, none: { days: {} } });
  }

  get solved(): number {
    return Object.values(this.current.days).filter(({ best }) => best).length;
  }

  of(day: string): Day {
    return this.current.days[day] ?? { tries: 0 };
  }

  record(day: string, attempt: Attempt): void {
    const { status, index, stars, score, movesLeft } = attempt;
    const tries = status === 'playing' && !isUnderWay(attempt) ? index : index + 1;
    const best = status === 'won' ? { stars, score, movesLeft, tryNumber: tries } : undefined;
    if (best || tries > this.of(day).tries) this.add({ days: { [day]: { tries, best } } });
  }
}

export const results = new DailyResults();

/** To paste to a friend. It gives nothing of the level away. */
export const resultText = (day: string, { stars, score, movesLeft, tryNumber }: Best, link: string): string =>
  [
    `Level of the day, ${dayText(day)}`,
    `${'★'.repeat(stars).padEnd(3, '☆')} ${plural(score, 'point')}, ${movesLeft > 0 ? `${plural(movesLeft, 'move')} to spare` : 'on the last move'}, try ${tryNumber}`,
    link,
  ].join('\n');

const MOST_DAYS = 14;

/** By day. An attempt holds its level, which so need not be generated again. */
export const attempts = new Attempts(
  { format: { name: SAVE_NAMES.dailyAttempts, version: 1 }, title: 'attempts at the levels of the day' },
  MOST_DAYS,
  readDay,
);

export const storeOf = (day: string): AttemptStore => attempts.storeOf(day, (attempt) => results.record(day, attempt));

/** The days that have been begun, the latest played first. */
export const underWay = (): { day: string; attempt: Attempt }[] =>
  attempts.saved.flatMap(({ key, attempt }) => (isUnderWay(attempt) ? { day: key, attempt } : []));

/** Gives a day's level, and leaves an attempt at it in the day's store. `isNew` is true for the first look at it. */
export async function openDay(day: string, signal: AbortSignal): Promise<{ level: Level; isNew: boolean }> {
  const store = storeOf(day);
  const level = store.load()?.level ?? (await runInWorker('generateLevel', optionsOf(day), signal)).level;
  // Another tab may have begun meanwhile.
  const saved = store.load();
  const { tries } = results.of(day);
  if (!saved) store.save(startLevel(level, { seed: seedOf(day), index: tries }));
  return { level, isNew: !saved && tries === 0 };
}
