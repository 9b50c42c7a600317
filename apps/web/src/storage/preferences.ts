import { SAVE_NAMES } from './save-names';
import { check, Store } from './store.svelte';

const SPEEDS = [1, 2, 4, 0.5];

const DEFAULTS = { speed: 1, isMuted: false, hasSeenHelp: false, bestScore: 0 };
type Values = Readonly<typeof DEFAULTS>;

/** A choice that was made beats the default, and `here` beats `other`. */
export const mergePreferences = (here: Values, other: Values): Values => ({
  speed: here.speed === DEFAULTS.speed ? other.speed : here.speed,
  isMuted: here.isMuted || other.isMuted,
  hasSeenHelp: here.hasSeenHelp || other.hasSeenHelp,
  bestScore: Math.max(here.bestScore, other.bestScore),
});

/** What lasts from one game to the next. */
class Preferences {
  readonly store = new Store<Values>({
    format: { name: SAVE_NAMES.preferences, version: 1 },
    title: 'preferences',
    read: (stored) => ({
      speed: SPEEDS.find((speed) => speed === stored.speed) ?? check.fail('The speed is unknown.'),
      isMuted: check.boolean('isMuted', stored.isMuted),
      hasSeenHelp: check.boolean('hasSeenHelp', stored.hasSeenHelp),
      bestScore: check.integer('bestScore', stored.bestScore, 0),
    }),
  });

  get current(): Values {
    return this.store.current ?? DEFAULTS;
  }

  /** The best score only ever grows. */
  update(changes: Partial<Values>): void {
    this.store.update((stored) => {
      const latest = stored ?? DEFAULTS;
      return { ...latest, ...changes, bestScore: Math.max(latest.bestScore, changes.bestScore ?? 0) };
    });
  }

  cycleSpeed(): void {
    this.update({ speed: SPEEDS[(SPEEDS.indexOf(this.current.speed) + 1) % SPEEDS.length]! });
  }
}

export const preferences = new Preferences();
