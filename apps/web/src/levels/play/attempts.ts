import { legalActions, parseLevel, type Attempt } from '@campus/match3-engine';
import { check, Store, type Layout } from '../../storage/store.svelte';

/** Where a session keeps its attempt. */
export interface Keeper {
  /** With all that other tabs have played. */
  readonly latest: () => Attempt | undefined;
  readonly keep: (attempt: Attempt) => void;
  /** Calls `watcher` when another tab may have played. Returns a function that stops it. */
  readonly watch: (watcher: () => void) => () => void;
}

interface Saved {
  readonly key: string;
  readonly attempt: Attempt;
}

/** A finished attempt stays among the latest few, for Back to return to its result. */
const RECENT = 3;

/** Whether to give it up would lose anything. */
export const isUnderWay = ({ status, movesPlayed, boosters, level }: Attempt): boolean =>
  status === 'playing' && (movesPlayed > 0 || JSON.stringify(boosters) !== JSON.stringify(level.boosters));

function readAttempt(stored: unknown): Attempt {
  const given = check.record('An attempt', stored);
  const attempt = { ...given, level: parseLevel(given.level) } as Attempt;
  // The engine checks all that its rules read, which the goals, the curtains and the stars are not.
  if (legalActions(attempt).length === 0 && attempt.status === 'playing') check.fail('A board has no move.');
  const goals = check.list('goals', attempt.goals, attempt.level.goals.length).map((goal, i) => ({
    ...attempt.level.goals[i]!,
    left: check.integer('What is left of a goal', check.record('A goal', goal).left, 0),
  }));
  const { curtains = [] } = attempt.level;
  for (const curtain of check.list('curtains', attempt.curtains ?? [], curtains.length)) {
    const { left, open } = check.record('A curtain', curtain);
    check.integer('What is left of a curtain', left, 0);
    check.boolean('Whether a curtain is open', open);
  }
  return { ...attempt, goals, stars: check.integer('stars', attempt.stars, 0, 3) };
}

/** An attempt for each level, so that looking at one never costs another. The latest comes first. */
export class Attempts {
  readonly store: Store<{ saved: readonly Saved[] }>;
  readonly #most: number;

  constructor(layout: Omit<Layout<never>, 'read'>, most = Infinity) {
    this.#most = most;
    this.store = new Store({
      ...layout,
      read: (stored) => ({
        saved: check.list('saved', stored.saved).map((each) => {
          const { key, attempt } = check.record('An entry', each);
          return { key: check.text('A key', key), attempt: readAttempt(attempt) };
        }),
      }),
    });
  }

  get saved(): readonly Saved[] {
    return this.store.current?.saved ?? [];
  }

  keeperOf(key: string): Keeper {
    return {
      latest: () => {
        this.store.catchUp();
        return this.saved.find((each) => each.key === key)?.attempt;
      },
      keep: (attempt) => {
        this.store.update((latest) => {
          const isWanted = (each: Saved, i: number) => each.attempt.status === 'playing' || i < RECENT;
          const others = latest?.saved.filter((each, i) => each.key !== key && isWanted(each, i)) ?? [];
          return { saved: [{ key, attempt }, ...others].slice(0, this.#most) };
        });
      },
      watch: (watcher) => this.store.watch(watcher),
    };
  }
}
