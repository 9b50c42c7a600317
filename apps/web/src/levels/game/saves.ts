// What is saved of the game: the best result of each level, and the attempts.
import { plural } from '@campus/input';
import { isUnderWay, type Attempt } from '@campus/match3-engine';
import type { AttemptStore } from '@campus/match3-view';
import { ProgressStore } from '../../storage/progress-store';
import { SAVE_NAMES } from '../../storage/save-names';
import { check } from '../../storage/store.svelte';
import { hashOf } from '../../ui/links';
import { CATALOG, entryOf, type Entry } from '../catalog';
import { Attempts } from '../play/attempts';

/** The most stars and the highest score of a level's wins. */
interface Best {
  readonly stars: number;
  readonly score: number;
}

interface Progress {
  /** By id. */
  readonly levels: Readonly<Record<string, Best>>;
}

function read(stored: Readonly<Record<string, unknown>>): Progress {
  const ids = CATALOG.map(({ id }) => id);
  const levels = Object.entries(check.record('levels', stored.levels, ids)).map(([id, each]): [string, Best] => {
    const { stars, score } = check.record(id, each);
    return [id, { stars: check.integer('stars', stars, 1, 3), score: check.integer('score', score, 0) }];
  });
  return { levels: Object.fromEntries(levels) };
}

function merge({ levels }: Progress, more: Progress): Progress {
  const better = Object.entries(more.levels).map(([id, { stars, score }]): [string, Best] => [
    id,
    { stars: Math.max(stars, levels[id]?.stars ?? 0), score: Math.max(score, levels[id]?.score ?? 0) },
  ]);
  return { levels: { ...levels, ...Object.fromEntries(better) } };
}

class LevelProgress extends ProgressStore<Progress> {
  constructor() {
    const format = { name: SAVE_NAMES.levelProgress, version: 1 };
    super({ format, title: 'progress in the levels', read, merge, none: { levels: {} } });
  }

  get total(): number {
    return this.starsIn(CATALOG);
  }

  /** The first that is not yet won. */
  get next(): Entry | undefined {
    return CATALOG.find((entry) => !this.bestOf(entry));
  }

  starsIn(entries: readonly Entry[]): number {
    return entries.reduce((sum, entry) => sum + (this.bestOf(entry)?.stars ?? 0), 0);
  }

  bestOf({ id }: Entry): Best | undefined {
    return this.current.levels[id];
  }

  isOpen(entry: Entry): boolean {
    const before = CATALOG[entry.number - 2];
    return !before || [before, entry].some((each) => this.bestOf(each));
  }
}

export const progress = new LevelProgress();

export const attempts = new Attempts({
  format: { name: SAVE_NAMES.attempts, version: 1 },
  title: 'attempts at the levels',
});

export const hashOfLevel = ({ id }: Entry): string => hashOf('/levels', { level: id });

export const storeOf = ({ id }: Entry): AttemptStore =>
  attempts.storeOf(id, ({ status, stars, score }) => {
    if (status === 'won') progress.add({ levels: { [id]: { stars, score } } });
  });

/** The levels that have been begun, the latest first, each with its attempt. */
export const underWay = (): { entry: Entry; attempt: Attempt }[] =>
  attempts.saved.flatMap(({ key, attempt }) => {
    const entry = entryOf(key);
    return entry && isUnderWay(attempt) ? [{ entry, attempt }] : [];
  });

export const budgetLeft = ({ movesLeft, secondsLeft }: Attempt): string =>
  secondsLeft === undefined ? plural(movesLeft, 'move') : plural(Math.ceil(secondsLeft), 'second');
